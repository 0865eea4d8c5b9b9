#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

class Dinic {
 public:
  explicit Dinic(int n) : adj(n), level(n), next(n) {}
  void link(int u, int v) {
    adj[u].push_back((int)to.size());
    to.push_back(v);
    adj[v].push_back((int)to.size());
    to.push_back(u);
    cap.insert(cap.end(), 2, 1);
  }
  int degree(int u) const { return (int)adj[u].size(); }
  int maxFlow(int s, int t) {
    int flow = 0;
    while (layer(s, t)) {
      std::fill(next.begin(), next.end(), 0);
      while (push(s, t)) flow++;
    }
    return flow;
  }

 private:
  std::vector<std::vector<int>> adj;
  std::vector<int> level, next, to, cap;
  bool layer(int s, int t) {
    std::fill(level.begin(), level.end(), -1);
    std::queue<int> q;
    level[s] = 0;
    for (q.push(s); !q.empty(); q.pop()) {
      for (int id : adj[q.front()]) {
        if (cap[id] == 0 || level[to[id]] != -1) continue;
        level[to[id]] = level[q.front()] + 1;
        q.push(to[id]);
      }
    }
    return level[t] != -1;
  }
  bool push(int u, int t) {
    if (u == t) return true;
    for (; next[u] < degree(u); next[u]++) {
      int id = adj[u][next[u]];
      if (cap[id] > 0 && level[to[id]] == level[u] + 1 && push(to[id], t)) {
        cap[id]--;
        cap[id ^ 1]++;
        return true;
      }
    }
    return false;
  }
};

int main() {
  std::vector<std::string> rows;
  for (std::string word; std::cin >> word;) {
    auto at = word.find_first_of("YN");
    if (at == std::string::npos) continue;
    rows.push_back(word.substr(at, word.rfind('"') - at));
    if (rows.size() == rows[0].size()) break;
  }
  int n = (int)rows.size(), a, d;
  std::cin >> a >> d;
  Dinic net(n);
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      if (rows[i][j] == 'Y') net.link(i, j);
  int routes = d + 1;
  int cutPrice = routes - net.maxFlow(0, n - 1);
  int endsPrice = 2 * routes - net.degree(0) - net.degree(n - 1);
  if (rows[0][n - 1] == 'N') endsPrice--;
  std::string verdict = "Unknown";
  if (std::max(cutPrice, endsPrice) <= a) verdict = "Angel";
  if (routes > n - 1) verdict = "Demon";
  std::cout << verdict << '\n';
}
