#include <cstdio>
#include <cstdlib>
#include <cstring>

bool poison[502][502];

int main() {
  int tests;
  scanf("%d", &tests);
  for (int test = 1; test <= tests; test++) {
    int n, r, c, gr, gc, xr, xc, z[2], d[2] = {1, 1}, t;
    scanf("%d %d %d %d %d %d %d %d %d", &n, &r, &c, &gr, &gc, &xr, &xc, &z[0], &z[1]);
    memset(poison, 0, sizeof poison);
    int dr = (r == 1) - (r == n), dc = (c == 1) - (c == n);
    fprintf(stderr, "@case %d\n", test);
    for (t = 1; t <= n; t++, r += dr, c += dc) {
      if (t > 1) {
        int k = t % 2;
        if (z[k] + d[k] < 1 || z[k] + d[k] > n)
          d[k] = -d[k];
        else
          z[k] += d[k];
      }
      poison[z[0]][z[1]] = true;
      fprintf(stderr, "@zahhak %d %d %d\n", t, z[0], z[1]);
      if (poison[r][c] || (t == xr && (r + c + xr + xc) % 2 == 0)) break;
      if (t % 2 && r == gr && c == gc) break;
      if (t % 4 == 2 && abs(r - gr) <= 1 && abs(c - gc) <= 1) break;
    }
    if (t > n) r = c = -1;
    printf("%d %d\n", r, c);
  }
}
