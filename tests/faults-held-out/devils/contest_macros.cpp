#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i <= (b); i++)
#define F first
#define S second
#define mp make_pair
#define pb push_back
#define par(p) (((p).F + (p).S) & 1)
#define inside(v) ((v) >= 1 && (v) <= n)
typedef pair<int, int> pii;

int n;
map<pii, int> vis;
vector<pii> path;

void solve() {
  pii a, o, x, z;
  cin >> n >> a.F >> a.S >> o.F >> o.S >> x.F >> x.S >> z.F >> z.S;
  vis.clear();
  path.clear();
  rep(i, 1, n) {
    if (a.F == 1)
      path.pb(mp(i, a.S));
    else if (a.F == n)
      path.pb(mp(n - i + 1, a.S));
    else if (a.S == 1)
      path.pb(mp(a.F, i));
    else
      path.pb(mp(a.F, n - i + 1));
  }
  int d[2] = {1, 1}, c[2] = {z.F, z.S};
  vis[z] = 1;
  rep(t, 2, n) {
    int k = t & 1;
    if (!inside(c[k] + d[k])) d[k] *= -1;
    c[k] += d[k];
    pii q = mp(c[0], c[1]);
    if (!vis.count(q)) vis[q] = t;
  }
  rep(t, 1, n) {
    pii p = path[t - 1];
    int far = max(abs(p.F - o.F), abs(p.S - o.S)), bad = 0;
    if (t % 2 == 1 && far == 0) bad = 1;
    if (t % 4 == 2 && far <= 1) bad = 1;
    if (t == x.F && par(p) == par(x)) bad = 1;
    if (vis.count(p) && vis[p] <= t) bad = 1;
    if (bad) {
      cout << p.F << ' ' << p.S << '\n';
      return;
    }
  }
  cout << "-1 -1\n";
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int tc;
  cin >> tc;
  while (tc--) solve();
}
