#include <stdio.h>
#include <string.h>

char s[2000005];
char g[2005][2005];
int id[2005][2005];
int qx[2000005], qy[2000005];
int R, C, x, y, dx, dy, front, back;

void turn(char c) {
  int old = dx;
  if (c == 'L') {
    dx = -dy;
    dy = old;
  } else if (c == 'R') {
    dx = dy;
    dy = -old;
  }
}

void walk() {
  x += dx;
  y += dy;
  if (x < 0) x = R - 1;
  if (x == R) x = 0;
  if (y < 0) y = C - 1;
  if (y == C) y = 0;
}

void push() {
  front++;
  qx[front] = x;
  qy[front] = y;
  id[x][y] = front;
}

void pop() {
  id[qx[back]][qy[back]] = 0;
  back++;
}

int main() {
  scanf("%d %d", &x, &y);
  scanf("%2000000s", s);
  scanf("%d %d", &R, &C);
  for (int i = 0; i < R; i++) scanf("%2000s", g[i]);
  dy = 1;
  back = 1;
  push();
  int len = strlen(s), ans = 0;
  for (int i = 0; i < len; i++) {
    turn(s[i]);
    walk();
    if (id[x][y] == back) {
      pop();
    } else if (id[x][y]) {
      ans = front - id[x][y];
      break;
    } else if (g[x][y] == '*') {
      g[x][y] = '.';
    } else {
      pop();
    }
    push();
  }
  printf("%d\n", ans);
  return 0;
}
