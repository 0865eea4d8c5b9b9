#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define sz(v) ((int)(v).size())
#define pb push_back
#define F first
#define S second
typedef pair<int, int> pii;

int dx[] = {0, -1, 0, 1}, dy[] = {1, 0, -1, 0};

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  pii p;
  string s;
  int n, m, d = 0, b = 0;
  cin >> p.F >> p.S >> s >> n >> m;
  set<pii> kids;
  rep(i, n) rep(j, m) {
    char c;
    cin >> c;
    if (c == '*') kids.insert({i, j});
  }
  vector<pii> v{p};
  map<pii, int> at;
  at[p] = 0;
  rep(i, sz(s)) {
    d = (d + (s[i] == 'L') + 3 * (s[i] == 'R')) % 4;
    p = {(p.F + dx[d] + n) % n, (p.S + dy[d] + m) % m};
    bool tl = p == v[b];
    if (!tl && at.count(p)) {
      cout << sz(v) - 1 - at[p] << '\n';
      return 0;
    }
    if (tl || !kids.erase(p)) at.erase(v[b++]);
    at[p] = sz(v);
    v.pb(p);
  }
  cout << 0 << '\n';
}
