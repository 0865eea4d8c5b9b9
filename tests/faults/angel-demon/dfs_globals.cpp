#include <cstdio>
#include <cstring>

int n, A, D;
char s[55][55];
int f[55][55], deg[55];
bool vis[55];

bool dfs(int u) {
  if (u == n) return true;
  vis[u] = true;
  for (int v = 1; v <= n; v++) {
    if (vis[v] || s[u][v] != 'Y' || f[u][v] == 1) continue;
    if (dfs(v)) {
      f[u][v]++;
      f[v][u]--;
      return true;
    }
  }
  return false;
}

int main() {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) {
    scanf("%52s", s[i] + 1);
    for (int j = 1; j <= n; j++) deg[i] += s[i][j] == 'Y';
  }
  scanf("%d%d", &A, &D);
  int cut = 0;
  for (;;) {
    memset(vis, 0, sizeof vis);
    if (!dfs(1)) break;
    cut++;
  }
  int cost = 2 * (D + 1) - deg[1] - deg[n];
  if (s[1][n] == 'N') cost--;
  if (cost < D + 1 - cut) cost = D + 1 - cut;
  if (D >= n - 1)
    puts("Demon");
  else if (cost <= A)
    puts("Angel");
  else
    puts("Unknown");
  return 0;
}
