#include <bits/stdc++.h>
using namespace std;
#define int long long
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
#define sz(v) ((int)(v).size())
#define mp make_pair
#define MOD(a, b) (((a) % (b) + (b)) % (b))

int di[4] = {-1, 0, 1, 0};
int dj[4] = {0, 1, 0, -1};

int32_t main() {
  ios_base::sync_with_stdio(0);
  cin.tie(0);
  int i, j, n, m;
  string s;
  cin >> i >> j >> s;
  cin >> n >> m;
  vector<string> a(n);
  FOR(k, 0, n) cin >> a[k];
  map<pair<int, int>, int> vis;
  vis[mp(i, j)] = 0;
  int d = 1, cnt = 0, ans = 0;
  FOR(t, 0, sz(s)) {
    d += (s[t] == 'R') - (s[t] == 'L');
    d = MOD(d, 4);
    i = MOD(i + di[d], n);
    j = MOD(j + dj[d], m);
    int age = vis.count(mp(i, j)) ? t - vis[mp(i, j)] : 1e9;
    if (age < cnt) {
      ans = age;
      break;
    }
    if (age > cnt && a[i][j] == '*') {
      cnt++;
      a[i][j] = '#';
    }
    vis[mp(i, j)] = t + 1;
  }
  cout << ans << "\n";
}
