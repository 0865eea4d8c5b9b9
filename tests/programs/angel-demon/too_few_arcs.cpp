#include <cstdio>

const int N = 55, M = 4 * N;
int tail[M], head[M], room[M], price[M], arcs, dist[N], last[N];
char g[N][N];

void link(int u, int v, int capacity, int cost) {
  tail[arcs] = u;
  head[arcs] = v, room[arcs] = capacity, price[arcs++] = cost;
}

int main() {
  int n, A, D;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%54s", g[i]);
  scanf("%d%d", &A, &D);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (i != j) link(i, j, 1, g[i][j] == 'N'), link(j, i, 0, -(g[i][j] == 'N'));
  if (D >= n - 1) return puts("Demon"), 0;
  for (int k = 0; k <= D; k++) {
    for (int v = 1; v < n; v++) dist[v] = 1000;
    for (int round = 0; round < n; round++)
      for (int e = 0; e < arcs; e++)
        if (room[e] && dist[tail[e]] + price[e] < dist[head[e]])
          dist[head[e]] = dist[tail[e]] + price[e], last[head[e]] = e;
    A -= dist[n - 1];
    for (int v = n - 1; v; v = tail[last[v]]) room[last[v]]--, room[last[v] ^ 1]++;
  }
  puts(A >= 0 ? "Angel" : "Unknown");
}
