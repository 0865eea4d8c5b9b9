#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<string> g(n);
  for (auto& s : g) cin >> s;
  long long a, d;
  cin >> a >> d;

  vector<vector<int>> flow(n, vector<int>(n, 0));
  vector<int> pot(n, 0);
  auto weight = [&](int u, int v) {
    int base = g[u][v] == 'Y' ? 0 : 1;
    return flow[u][v] < 0 ? -base : base;
  };

  vector<int> price = {0};
  for (int k = 1; k < n; k++) {
    vector<int> dist(n, 1e6), par(n, -1);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> pq;
    dist[0] = 0;
    pq.emplace(0, 0);
    while (!pq.empty()) {
      auto [du, u] = pq.top();
      pq.pop();
      if (du > dist[u]) continue;
      for (int v = 0; v < n; v++) {
        if (v == u || flow[u][v] == 1) continue;
        int nd = du + weight(u, v) + pot[u] - pot[v];
        if (nd < dist[v]) {
          dist[v] = nd;
          par[v] = u;
          pq.emplace(nd, v);
        }
      }
    }
    for (int v = 0; v < n; v++) pot[v] += dist[v];
    price.push_back(price.back() + pot[n - 1]);
    for (int v = n - 1; v != 0; v = par[v]) {
      flow[par[v]][v]++;
      flow[v][par[v]]--;
    }
  }

  if (d + 1 >= n) {
    cout << "Demon\n";
  } else if (price[d + 1] <= a) {
    cout << "Angel\n";
  } else {
    cout << "Unknown\n";
  }
}
