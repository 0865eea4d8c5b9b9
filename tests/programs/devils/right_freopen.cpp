#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i <= (b); i++)
typedef pair<int, int> pii;

pii solve() {
  int n, r, c, orow, ocol, xrow, xcol, zr, zc;
  cin >> n >> r >> c >> orow >> ocol >> xrow >> xcol >> zr >> zc;
  int dr = (r == 1) - (r == n), dc = (c == 1) - (c == n), down = 1, across = 1;
  set<pii> trail;
  rep(t, 1, n) {
    trail.insert({zr, zc});
    int away = max(abs(r - orow), abs(c - ocol));
    if (t % 4 != 0 && away <= (t % 4 == 2)) return {r, c};
    if (t == xrow && (r + c) % 2 == (xrow + xcol) % 2) return {r, c};
    if (trail.count({r, c})) return {r, c};
    r += dr, c += dc;
    int &at = t % 2 ? zr : zc, &by = t % 2 ? down : across;
    if (at + by < 1 || at + by > n) by = -by;
    at += by;
  }
  return {-1, -1};
}

int main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
  freopen("output.txt", "w", stdout);
#endif
  ios::sync_with_stdio(false);
  int tests;
  cin >> tests;
  while (tests--) {
    pii cell = solve();
    cout << cell.first << " " << cell.second << "\n";
  }
}
