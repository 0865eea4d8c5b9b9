#include <string>
#include <vector>
using namespace std;

int cap[55][55], mark[55], stamp;

bool dfs(int u, int n) {
  mark[u] = stamp;
  for (int v = n - 1; v > 0; v--)
    if (cap[u][v] && mark[v] != stamp && (v == n - 1 || dfs(v, n))) return cap[u][v]--, cap[v][u]++, true;
  return false;
}

struct AngelDemonGame {
  string winner(vector<string> g, int A, int D) {
    int n = g.size(), flow = 0, degrees = g[0][n - 1] == 'N';
    if (D > n - 1) return "Demon";
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) cap[i][j] = g[i][j] == 'Y';
    for (int i = 0; i < n; i++) degrees += cap[0][i] + cap[n - 1][i];
    while (++stamp, dfs(0, n)) flow++;
    if (D + 1 - flow <= A && 2 * (D + 1) - degrees <= A) return "Angel";
    return "Unknown";
  }
};
