#include <cstdio>

const int MAXL = 1000005, MAXN = 1005;
char path[MAXL], a[MAXN][MAXN];
int qr[MAXL], qc[MAXL], lo, hi;
bool in[MAXN][MAXN];
int R, C, r, c, d;

void go() {
  switch (d) {
    case 0:
      c++;
      break;
    case 1:
      r++;
      break;
    case 2:
      c--;
      break;
    default:
      r--;
  }
  if (r < 0) r = R - 1;
  if (r >= R) r = 0;
  if (c < 0) c = C - 1;
  if (c >= C) c = 0;
}

void push() {
  qr[hi] = r;
  qc[hi] = c;
  hi++;
  in[r][c] = true;
}

void pop() {
  in[qr[lo]][qc[lo]] = false;
  lo++;
}

int main() {
  scanf("%d %d %1000000s %d %d", &r, &c, path, &R, &C);
  for (int i = 0; i < R; i++) scanf("%1000s", a[i]);
  push();
  int ans = 0;
  for (int i = 0; path[i]; i++) {
    if (path[i] == 'L') d--;
    if (path[i] == 'R') d++;
    d = (d + 4) % 4;
    go();
    if (r == qr[lo] && c == qc[lo]) {
      pop();
    } else if (in[r][c]) {
      for (int j = hi - 1; qr[j] != r || qc[j] != c; j--) ans++;
      break;
    } else if (a[r][c] == '*') {
      a[r][c] = '.';
    } else {
      pop();
    }
    push();
  }
  printf("%d\n", ans);
}
