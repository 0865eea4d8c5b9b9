#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Arc {
  int from, to, cap, cost;
};

const int INF = 1e9;
vector<Arc> arcs;
vector<vector<int>> out;

void addArc(int u, int v, int cost) {
  out[u].push_back(arcs.size());
  arcs.push_back({u, v, 1, cost});
  out[v].push_back(arcs.size());
  arcs.push_back({v, u, 0, -cost});
}

pair<int, int> minCostFlow(int s, int t, int want) {
  int n = out.size(), sent = 0, paid = 0;
  vector<int> pot(n, 0);
  while (sent < want) {
    vector<int> dist(n, INF), by(n, -1);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> pq;
    dist[s] = 0;
    pq.push({0, s});
    while (!pq.empty()) {
      auto [d, u] = pq.top();
      pq.pop();
      if (d != dist[u]) continue;
      for (int id : out[u]) {
        const Arc& e = arcs[id];
        int through = d + e.cost + pot[u] - pot[e.to];
        if (e.cap > 0 && through < dist[e.to]) {
          dist[e.to] = through;
          by[e.to] = id;
          pq.push({through, e.to});
        }
      }
    }
    if (dist[t] == INF) break;
    for (int v = 0; v < n; v++)
      if (dist[v] < INF) pot[v] += dist[v];
    for (int v = t; v != s; v = arcs[by[v]].from) {
      arcs[by[v]].cap -= 1;
      arcs[by[v] ^ 1].cap += 1;
      paid += arcs[by[v]].cost;
    }
    sent++;
  }
  return {sent, paid};
}

int main() {
  int n;
  cin >> n;
  out.resize(n);
  for (int i = 0; i < n; i++) {
    string line;
    cin >> line;
    for (int j = 0; j < i; j++) {
      int cost = line[j] == 'Y' ? 0 : 1;
      addArc(i, j, cost);
      addArc(j, i, cost);
    }
  }
  int A, D;
  cin >> A >> D;
  auto [routes, pairs] = minCostFlow(0, n - 1, D + 1);
  if (routes < D + 1) {
    cout << "Demon" << endl;
  } else if (pairs <= A) {
    cout << "Angel" << endl;
  } else {
    cout << "Unknown" << endl;
  }
}
