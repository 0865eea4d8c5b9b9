#include <cstdio>
#include <cstdlib>
#include <cstring>

const int MAXN = 505;
bool bad[MAXN][MAXN];
int n, ar, ac, gr, gc, xr, xc, zr, zc;
int sr, sc, vr = 1, vc = 1;

void init() {
  memset(bad, 0, sizeof(bad));
  vr = vc = 1;
  sr = sc = 0;
  if (ar == 1)
    sr = 1;
  else if (ar == n)
    sr = -1;
  else if (ac == 1)
    sc = 1;
  else
    sc = -1;
  bad[zr][zc] = true;
}

void tick(int t) {
  ar += sr;
  ac += sc;
  if (t % 2 == 0) {
    if (zr + vr > n || zr + vr < 1) vr *= -1;
    zr += vr;
  } else {
    if (zc + vc > n || zc + vc < 1) vc *= -1;
    zc += vc;
  }
  bad[zr][zc] = true;
}

bool dies(int t) {
  switch (t % 4) {
    case 1:
    case 3:
      if (ar == gr && ac == gc) return true;
      break;
    case 2:
      if (abs(ar - gr) <= 1 && abs(ac - gc) <= 1) return true;
      break;
  }
  if (t == xr && ((ar + ac) & 1) == ((xr + xc) & 1)) return true;
  return bad[ar][ac];
}

int main() {
  int T;
  scanf("%d", &T);
  while (T--) {
    scanf("%d", &n);
    scanf("%d %d %d %d", &ar, &ac, &gr, &gc);
    scanf("%d %d %d %d", &xr, &xc, &zr, &zc);
    init();
    int t = 1;
    while (t <= n && !dies(t)) {
      t++;
      tick(t);
    }
    if (t > n)
      printf("-1 -1\n");
    else
      printf("%d %d\n", ar, ac);
  }
  return 0;
}
