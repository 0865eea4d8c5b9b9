#include <bits/stdc++.h>
using namespace std;

int main() {
  int q;
  cin >> q;
  vector<int> when;
  for (int tc = 0; tc < q; tc++) {
    int n;
    cin >> n;
    auto read = [&]() {
      int r, c;
      cin >> r >> c;
      return (r - 1) * n + (c - 1);
    };
    int a = read();
    int o = read();
    int x = read();
    int z = read();

    when.assign(n * n, INT_MAX);
    int dv = n, dh = 1;
    for (int t = 1; t <= n; t++) {
      when[z] = min(when[z], t);
      if (t & 1) {
        if (z + dv < 0 || z + dv >= n * n) dv = -dv;
        z += dv;
      } else {
        if (z % n + dh < 0 || z % n + dh >= n) dh = -dh;
        z += dh;
      }
    }

    int step = a < n ? n : a >= n * (n - 1) ? -n : a % n == 0 ? 1 : -1;
    int res = -1;
    int t = 0;
    while (t < n && res < 0) {
      int cur = a + t * step;
      t++;
      int dist = max(abs(cur / n - o / n), abs(cur % n - o % n));
      if (when[cur] <= t) res = cur;
      if (t % 2 == 1 && dist == 0) res = cur;
      if (t % 4 == 2 && dist <= 1) res = cur;
      if (t == x / n + 1 && (cur / n + cur % n) % 2 == (x / n + x % n) % 2) res = cur;
    }
    if (res < 0) {
      puts("-1 -1");
    } else {
      printf("%d %d\n", res / n + 1, res % n + 1);
    }
  }
}
