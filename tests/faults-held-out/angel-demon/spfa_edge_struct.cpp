#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Edge {
  int to, cap, cost, rev;
};
const int INF = 1000000000;
vector<vector<Edge>> graph;

void addEdge(int from, int to, int cost) {
  graph[from].push_back({to, 1, cost, (int)graph[to].size()});
  graph[to].push_back({from, 0, -cost, (int)graph[from].size() - 1});
}

int minCostFlow(int n, int need) {
  int total = 0;
  while (need > 0) {
    vector<int> dist(n, INF), prevNode(n), prevEdge(n);
    vector<bool> queued(n, false);
    queue<int> q;
    dist[0] = 0;
    q.push(0);
    while (!q.empty()) {
      int u = q.front();
      q.pop();
      queued[u] = false;
      for (int i = 0; i < (int)graph[u].size(); i++) {
        const Edge& e = graph[u][i];
        if (e.cap > 0 && dist[u] + e.cost < dist[e.to]) {
          dist[e.to] = dist[u] + e.cost;
          prevNode[e.to] = u;
          prevEdge[e.to] = i;
          if (!queued[e.to]) {
            queued[e.to] = true;
            q.push(e.to);
          }
        }
      }
    }
    if (dist[n - 1] == INF) return INF;
    for (int v = n - 1; v != 0; v = prevNode[v]) {
      Edge& e = graph[prevNode[v]][prevEdge[v]];
      e.cap--;
      graph[v][e.rev].cap++;
    }
    total += dist[n - 1];
    need--;
  }
  return total;
}

int main() {
  vector<string> rows;
  while (rows.empty() || rows.size() < rows[0].size()) {
    string word, row;
    if (!(cin >> word)) return 1;
    for (char c : word)
      if (c == 'Y' || c == 'N') row.push_back(c);
    if (!row.empty()) rows.push_back(row);
  }
  int n = (int)rows.size(), angel, demon;
  graph.resize(n);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      if (i != j) addEdge(i, j, rows[i][j] == 'Y' ? 0 : 1);
  }
  cin >> angel >> demon;
  if (demon >= n - 1)
    cout << "Demon\n";
  else if (minCostFlow(n, demon + 1) <= angel)
    cout << "Angel\n";
  else
    cout << "Unknown\n";
  return 0;
}
