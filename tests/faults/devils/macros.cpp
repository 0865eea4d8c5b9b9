#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define ll long long
#define vi vector<int>
#define IN(v) (0 <= (v) && (v) < n)
#define PAR(k) ((x[k] + y[k]) & 1)

const int dx[] = {1, -1, 0, 0};
const int dy[] = {0, 0, 1, -1};

void solve() {
  ll n;
  cin >> n;
  vi x(4), y(4);
  rep(i, 4) {
    cin >> x[i] >> y[i];
    x[i]--;
    y[i]--;
  }
  int d = 0;
  rep(k, 4) {
    if (!IN(x[0] - dx[k]) || !IN(y[0] - dy[k])) d = k;
  }
  vector<vi> g(n, vi(n));
  int z[2] = {0, 2};
  rep(t, n) {
    g[x[3]][y[3]] = 1;
    int die = g[x[0]][y[0]];
    int far = max(abs(x[0] - x[1]), abs(y[0] - y[1]));
    if (t % 4 != 3 && far <= t % 2) die = 1;
    if (t == x[2] && PAR(0) == PAR(2)) die = 1;
    if (die) {
      cout << x[0] + 1 << ' ' << y[0] + 1 << '\n';
      return;
    }
    x[0] += dx[d];
    y[0] += dy[d];
    int k = z[t & 1];
    if (!IN(x[3] + dx[k]) || !IN(y[3] + dy[k])) k ^= 1;
    z[t & 1] = k;
    x[3] += dx[k];
    y[3] += dy[k];
  }
  cout << "-1 -1\n";
}

signed main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int tc;
  cin >> tc;
  while (tc--) solve();
}
