#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, ar, ac, orow, ocol, xr, xc, zr, zc;
int zdr, zdc;
char poison[505][505];

void moveZahhak(int t) {
  if (t % 2 == 0) {
    if (zr == n) zdr = -1;
    zr += zdr;
  } else {
    if (zc == n) zdc = -1;
    zc += zdc;
  }
  poison[zr][zc] = 1;
}

int isDead(int t) {
  switch (t % 4) {
    case 1:
    case 3:
      if (ar == orow && ac == ocol) return 1;
      break;
    case 2:
      if (abs(ar - orow) <= 1 && abs(ac - ocol) <= 1) return 1;
      break;
  }
  if (t == xr && (ar + ac) % 2 == (xr + xc) % 2) return 1;
  return poison[ar][ac];
}

int main() {
  int T;
  scanf("%d", &T);
  while (T--) {
    scanf("%d", &n);
    scanf("%d %d %d %d", &ar, &ac, &orow, &ocol);
    scanf("%d %d %d %d", &xr, &xc, &zr, &zc);
    memset(poison, 0, sizeof(poison));
    poison[zr][zc] = 1;
    zdr = zdc = 1;
    int dr = 0, dc = 0;
    if (ar == 1)
      dr = 1;
    else if (ar == n)
      dr = -1;
    else if (ac == 1)
      dc = 1;
    else
      dc = -1;
    int t = 1;
    while (t <= n && !isDead(t)) {
      t++;
      ar += dr;
      ac += dc;
      moveZahhak(t);
    }
    if (t > n)
      printf("-1 -1\n");
    else
      printf("%d %d\n", ar, ac);
  }
  return 0;
}
