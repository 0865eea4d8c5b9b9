#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); ++i)
#define sz(v) ((int)(v).size())
#define ID(i, j) ((i) * w + (j))
using ll = long long;
using vi = vector<int>;

const int di[] = {-1, 0, 1, 0}, dj[] = {0, -1, 0, 1};

int main() {
  cin.tie(0)->sync_with_stdio(0);
  int si, sj, h, w;
  string p, all;
  cin >> si >> sj >> p >> h >> w;
  rep(i, h) {
    string t;
    cin >> t;
    all += t;
  }
  vi when(h * w, -1e9);
  int v = ID(si, sj), k = 3, len = 1;
  when[v] = 0;
  ll res = 0;
  rep(t, sz(p)) {
    k = (k + (p[t] == 'L') + 3 * (p[t] == 'R')) & 3;
    int i = (v / w + di[k] + h) % h;
    int j = (v % w + dj[k] + w) % w;
    v = ID(i, j);
    int age = t - when[v];
    if (age < len - 1) {
      res = age;
      break;
    }
    if (age >= len && all[v] == '*') len++, all[v] = '#';
    when[v] = t + 1;
  }
  cout << res << '\n';
}
