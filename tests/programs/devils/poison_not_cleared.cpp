#include <cstdio>
#include <cstdlib>

int n, ar, ac, gr, gc, xr, xc, zr, zc;
char grid[505][505];

void solve() {
  int dr = 0, dc = 0, v = 1, h = 1;
  if (ar == 1) dr = 1;
  if (ar == n) dr = -1;
  if (ac == 1) dc = 1;
  if (ac == n) dc = -1;
  for (int t = 1; t <= n; t++) {
    grid[zr][zc] = 'Z';
    int reach = t % 4 == 2 ? 1 : t % 4 == 0 ? -1 : 0;
    bool ogre = abs(ar - gr) <= reach && abs(ac - gc) <= reach;
    if (ogre || grid[ar][ac] == 'Z' || (t == xr && (ar + ac) % 2 == (xr + xc) % 2)) {
      printf("%d %d\n", ar, ac);
      return;
    }
    ar += dr, ac += dc;
    if (t % 2 == 1 && (zr + v > n || zr + v < 1)) v = -v;
    if (t % 2 == 0 && (zc + h > n || zc + h < 1)) h = -h;
    t % 2 ? zr += v : zc += h;
  }
  puts("-1 -1");
}

int main() {
  int tests;
  scanf("%d", &tests);
  while (tests--) {
    scanf("%d%d%d%d%d%d%d%d%d", &n, &ar, &ac, &gr, &gc, &xr, &xc, &zr, &zc);
    solve();
  }
}
