#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Dinic {
  struct Arc {
    int to, cap;
  };
  vector<Arc> arcs;
  vector<vector<int>> out;
  vector<int> level;
  vector<size_t> next;

  explicit Dinic(int n) : out(n), level(n), next(n) {}

  void addEdge(int u, int v, int cap) {
    out[u].push_back(arcs.size());
    arcs.push_back({v, cap});
    out[v].push_back(arcs.size());
    arcs.push_back({u, cap});
  }

  bool bfs(int s, int t) {
    fill(level.begin(), level.end(), 0);
    level[s] = 1;
    vector<int> q = {s};
    for (size_t i = 0; i < q.size(); i++) {
      for (int id : out[q[i]]) {
        auto [to, cap] = arcs[id];
        if (cap == 0 || level[to] != 0) continue;
        level[to] = level[q[i]] + 1;
        q.push_back(to);
      }
    }
    return level[t] != 0;
  }

  int dfs(int u, int t, int limit) {
    if (u == t) return limit;
    for (size_t& i = next[u]; i < out[u].size(); i++) {
      int id = out[u][i];
      if (arcs[id].cap == 0 || level[arcs[id].to] != level[u] + 1) continue;
      int pushed = dfs(arcs[id].to, t, min(limit, arcs[id].cap));
      if (pushed > 0) {
        arcs[id].cap -= pushed;
        arcs[id ^ 1].cap += pushed;
        return pushed;
      }
    }
    return 0;
  }

  int run(int s, int t) {
    int total = 0;
    while (bfs(s, t)) {
      fill(next.begin(), next.end(), 0);
      while (int pushed = dfs(s, t, 1 << 30)) total += pushed;
    }
    return total;
  }
};

int main() {
  int n;
  cin >> n;
  vector<string> g(n);
  for (string& row : g) cin >> row;
  int angel, demon;
  cin >> angel >> demon;
  Dinic net(n);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < i; j++) {
      if (g[i][j] == 'Y') net.addEdge(i, j, 1);
    }
  }
  int routes = demon + 1;
  int lambda = net.run(0, n - 1);
  int ends = net.out[0].size() + net.out[n - 1].size();
  int missing = g[0][n - 1] == 'N';
  int price = max({0, routes - lambda, 2 * routes - ends - missing});
  string answer = "Unknown";
  if (price <= angel) answer = "Angel";
  if (routes >= n) answer = "Demon";
  cout << answer << "\n";
}
