#include <algorithm>
#include <cstdio>
#include <cstdlib>

const int MAXN = 13;
int since[MAXN][MAXN];

int main() {
  int tests;
  scanf("%d", &tests);
  while (tests--) {
    int n, p[4][2], d[2] = {1, 1};
    scanf("%d", &n);
    for (auto& cell : p) scanf("%d %d", &cell[0], &cell[1]);
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++) since[i][j] = n + 1;
    for (int t = 1; t <= n; t++) {
      int *z = p[3], k = (t + 1) % 2;
      since[z[0]][z[1]] = std::min(since[z[0]][z[1]], t);
      if (z[k] + d[k] == 0 || z[k] + d[k] > n) d[k] = -d[k];
      z[k] += d[k];
    }
    int row = -1, col = -1;
    for (int t = n; t >= 1; t--) {
      int r = p[0][0] == 1 ? t : p[0][0] == n ? n + 1 - t : p[0][0];
      int c = p[0][1] == 1 ? t : p[0][1] == n ? n + 1 - t : p[0][1];
      int away = std::max(abs(r - p[1][0]), abs(c - p[1][1]));
      bool xill = t == p[2][0] && (r + c + p[2][0] + p[2][1]) % 2 == 0;
      if (since[r][c] <= t || xill || (t % 4 && away <= 1 - t % 2)) row = r, col = c;
    }
    printf("%d %d\n", row, col);
  }
}
