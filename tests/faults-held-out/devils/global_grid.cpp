#include <cstdio>
#include <cstring>

int n, ar, ac, orow, ocol, xr, xc, zr, zc;
int dr, dc;
bool goingDown, goingRight;
bool poisoned[505][505];

void moveZahhak(int second) {
  if (second % 2 == 0) {
    if (zr == n) goingDown = false;
    if (zr == 1) goingDown = true;
    zr += goingDown ? 1 : -1;
  } else {
    if (zc == n) goingRight = false;
    if (zc == 1) goingRight = true;
    zc += goingRight ? 1 : -1;
  }
}

bool isDead(int second) {
  int phase = second % 4;
  if (phase != 0 && ar == orow && ac == ocol) return true;
  if (phase == 2) {
    for (int i = -1; i <= 1; i++) {
      for (int j = -1; j <= 1; j++) {
        if (orow + i == ar && ocol + j == ac) return true;
      }
    }
  }
  if (second == xr && (ar + ac) % 2 == (xr + xc) % 2) return true;
  return poisoned[ar][ac];
}

int main() {
  int T;
  scanf("%d", &T);
  for (int tc = 0; tc < T; tc++) {
    scanf("%d %d %d %d %d", &n, &ar, &ac, &orow, &ocol);
    scanf("%d %d %d %d", &xr, &xc, &zr, &zc);
    memset(poisoned, 0, sizeof(poisoned));
    goingDown = true;
    goingRight = true;
    dr = 0;
    dc = 0;
    if (ar == 1) dr = 1;
    if (ar == n) dr = -1;
    if (ac == 1) dc = 1;
    if (ac == n) dc = -1;
    bool died = false;
    for (int s = 1; s <= n; s++) {
      if (s > 1) moveZahhak(s);
      poisoned[zr][zc] = true;
      if (isDead(s)) {
        died = true;
        break;
      }
      ar += dr;
      ac += dc;
    }
    if (died) {
      printf("%d %d\n", ar, ac);
    } else {
      printf("-1 -1\n");
    }
  }
  return 0;
}
