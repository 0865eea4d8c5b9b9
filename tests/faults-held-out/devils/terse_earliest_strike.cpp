#include <bits/stdc++.h>
using namespace std;

int main() {
  int q;
  cin >> q;
  while (q--) {
    int n, a, b, c, d, e, f, g, h;
    cin >> n >> a >> b >> c >> d >> e >> f >> g >> h;
    int u = a == 1 ? 1 : a == n ? -1 : 0;
    int v = u ? 0 : b == 1 ? 1 : -1;
    auto R = [&](int t) { return a + u * (t - 1); };
    auto C = [&](int t) { return b + v * (t - 1); };
    auto fold = [&](int p) { return p > n ? 2 * n - p : p; };
    auto at = [&](int r, int s) {
      if (u) return s == b ? abs(r - a) + 1 : 0;
      return r == a ? abs(s - b) + 1 : 0;
    };
    int best = n + 1;
    for (int i = max(1, c - 1); i <= min(n, c + 1); i++) {
      for (int j = max(1, d - 1); j <= min(n, d + 1); j++) {
        int w = at(i, j);
        if (w % 4 == 2 || (w % 2 && i == c && j == d)) best = min(best, w);
      }
    }
    if ((R(e) + C(e) + e + f) % 2 == 0) best = min(best, e);
    for (int t = 1; t <= n; t++) {
      int r = fold(g + t / 2);
      int s = fold(h + (t - 1) / 2);
      int k = at(r, s);
      if (k >= t) best = min(best, k);
    }
    if (best > n)
      puts("-1 -1");
    else
      printf("%d %d\n", R(best), C(best));
  }
}
