#include <cstdio>

char path[400005], city[1005][1005];
int seen[1005][1005];

int main() {
  int r, c, rows, columns, d = 0, length = 1;
  scanf("%d %d %400004s %d %d", &r, &c, path, &rows, &columns);
  for (int i = 0; i < rows; i++) scanf("%1004s", city[i]);
  seen[r][c] = 1;
  for (int m = 1; path[m - 1]; m++) {
    if (path[m - 1] == 'R') d = (d + 1) & 3;
    if (path[m - 1] == 'L') d = (d + 3) & 3;
    if (d & 1)
      r = (r + 2 - d + rows) % rows;
    else
      c = (c + 1 - d + columns) % columns;
    if (seen[r][c] && m - seen[r][c] < length - 1) {
      printf("%d\n", m - seen[r][c]);
      return 0;
    }
    if (city[r][c] == '*') {
      city[r][c] = '-';
      length++;
    }
    seen[r][c] = m + 1;
    fprintf(stderr, "@length %d %d\n", m, length);
  }
  printf("0\n");
}
