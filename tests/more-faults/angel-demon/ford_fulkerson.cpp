#include <cstdio>
#include <cstring>

int n, A, D;
char g[55][55];
int cap[55][55];
bool vis[55];

bool dfs(int u) {
  if (u == n - 1) return true;
  vis[u] = true;
  for (int v = 0; v < n; v++) {
    if (!vis[v] && cap[u][v] > 0 && dfs(v)) {
      cap[u][v]--;
      cap[v][u]++;
      return true;
    }
  }
  return false;
}

int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%54s", g[i]);
  scanf("%d %d", &A, &D);
  if (D >= n - 1) {
    puts("Demon");
    return 0;
  }
  int deg = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) cap[i][j] = g[i][j] == 'Y';
    deg += cap[i][0] + cap[i][n - 1];
  }
  int flow = 0;
  while (true) {
    memset(vis, 0, sizeof vis);
    if (!dfs(0)) break;
    flow++;
  }
  int need = D + 1 - flow;
  int ends = 2 * (D + 1) - deg;
  if (g[0][n - 1] == 'N') ends--;
  if (ends > need) need = ends;
  puts(need <= A ? "Angel" : "Unknown");
  return 0;
}
