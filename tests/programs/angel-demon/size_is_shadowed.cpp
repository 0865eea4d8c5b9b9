#include <string>
#include <vector>
using namespace std;

int n;
vector<vector<int>> c;
vector<bool> vis;

bool go(int u) {
  if (u == n - 1) return true;
  vis[u] = true;
  for (int v = 0; v < n; v++)
    if (c[u][v] && !vis[v] && go(v)) return c[u][v]--, c[v][u]++, true;
  return false;
}

string decide(int A, int D) {
  if (D >= n - 1) return "Demon";
  int ends = !c[0][n - 1], cut = 0;
  for (int v = 0; v < n; v++) ends += c[0][v] + c[n - 1][v];
  while (vis.assign(n, false), go(0)) cut++;
  return cut + A > D && ends + A >= 2 * D + 2 ? "Angel" : "Unknown";
}

class AngelDemonGame {
 public:
  string winner(vector<string> g, int A, int D) {
    int n = g.size();
    c.assign(n, vector<int>(n));
    for (int i = 0; i < n * n; i++) c[i / n][i % n] = g[i / n][i % n] == 'Y';
    return decide(A, D);
  }
};
