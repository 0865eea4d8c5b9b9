#include <bits/stdc++.h>
using namespace std;

struct MaxFlow {
  struct Edge {
    int to, rev, cap;
  };
  vector<vector<Edge>> adj;
  vector<int> level, ptr;

  explicit MaxFlow(int n) : adj(n) {}

  void addEdge(int a, int b, int c) {
    adj[a].push_back({b, (int)adj[b].size(), c});
    adj[b].push_back({a, (int)adj[a].size() - 1, 0});
  }

  bool bfs(int s, int t) {
    level.assign(adj.size(), 0);
    level[s] = 1;
    queue<int> q;
    q.push(s);
    while (!q.empty()) {
      int v = q.front();
      q.pop();
      for (const Edge& e : adj[v]) {
        if (e.cap > 0 && !level[e.to]) {
          level[e.to] = level[v] + 1;
          q.push(e.to);
        }
      }
    }
    return level[t] != 0;
  }

  int dfs(int v, int t, int limit) {
    if (v == t) return limit;
    for (int& i = ptr[v]; i < (int)adj[v].size(); i++) {
      Edge& e = adj[v][i];
      if (e.cap == 0 || level[e.to] != level[v] + 1) continue;
      int got = dfs(e.to, t, min(limit, e.cap));
      if (got > 0) {
        e.cap -= got;
        adj[e.to][e.rev].cap += got;
        return got;
      }
    }
    return 0;
  }

  int run(int s, int t) {
    int total = 0;
    while (bfs(s, t)) {
      ptr.assign(adj.size(), 0);
      while (int got = dfs(s, t, INT_MAX)) total += got;
    }
    return total;
  }
};

int main() {
  int n, a, d;
  cin >> n;
  vector<string> g(n);
  for (auto& s : g) cin >> s;
  cin >> a >> d;
  MaxFlow mf(n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (g[i][j] == 'Y') mf.addEdge(i, j, 1);
  int lambda = mf.run(0, n - 1);
  int k = d + 1;
  int first = count(g[0].begin(), g[0].end(), 'Y');
  int last = count(g[n - 1].begin(), g[n - 1].end(), 'Y');
  int price = max({0, k - lambda, 2 * k - first - last - (g[0][n - 1] == 'N')});
  if (k >= n)
    cout << "Demon\n";
  else if (price <= a)
    cout << "Angel\n";
  else
    cout << "Unknown\n";
}
