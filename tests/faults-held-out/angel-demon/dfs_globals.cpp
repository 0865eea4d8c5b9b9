#include <cstdio>
#include <cstdlib>
#include <cstring>

const int MAXN = 55;
int n, A, D;
char g[MAXN][MAXN];
int cap[MAXN][MAXN];
int deg[MAXN];
bool seen[MAXN];

bool dfs(int u) {
  if (u == n - 1) return true;
  seen[u] = true;
  for (int v = 0; v < n; v++) {
    if (!seen[v] && cap[u][v] > 0 && dfs(v)) {
      cap[u][v]--;
      cap[v][u]++;
      return true;
    }
  }
  return false;
}

int main() {
  char word[100];
  while (scanf("%99s", word) == 1) {
    const char* letters = strpbrk(word, "YN");
    if (letters) {
      memcpy(g[n++], letters, strspn(letters, "YN"));
    } else {
      A = D;
      D = atoi(word);
    }
  }
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      if (g[i][j] == 'Y') {
        cap[i][j] = 1;
        deg[i]++;
      }
    }
  }
  if (D >= n - 1) {
    puts("Demon");
    return 0;
  }
  int flow = 0;
  while (dfs(0)) {
    flow++;
    memset(seen, 0, sizeof(seen));
  }
  int k = D + 1;
  int lackStart = k - deg[0];
  int lackEnd = k - deg[n - 1];
  int shared = g[0][n - 1] == 'N' ? 1 : 0;
  int price = k - flow;
  if (lackStart + lackEnd - shared > price) price = lackStart + lackEnd - shared;
  puts(price <= A ? "Angel" : "Unknown");
  return 0;
}
