#include <iostream>
#include <string>
#include <vector>
using namespace std;

class AngelDemonGame {
  static const int BIG = 1000000;
  int n = 0;
  vector<vector<int>> price, flow;

  int arcCost(int u, int v) const {
    if (flow[v][u] == 1) return -price[u][v];
    if (flow[u][v] == 0) return price[u][v];
    return BIG;
  }

  int addRoute() {
    vector<int> best(n, +BIG), from(n, -1);
    best[0] = 0;
    for (int round = 1; round < n; round++) {
      for (int u = 0; u < n; u++) {
        if (best[u] == BIG) continue;
        for (int v = 0; v < n; v++) {
          int c = arcCost(u, v);
          if (c != BIG && best[u] + c < best[v]) {
            best[v] = best[u] + c;
            from[v] = u;
          }
        }
      }
    }
    for (int v = n - 1; v != 0; v = from[v]) {
      int u = from[v];
      if (flow[v][u] == 1)
        flow[v][u] = 0;
      else
        flow[u][v] = 1;
    }
    return best[n - 1];
  }

 public:
  string winner(const vector<string>& g, int A, int D) {
    n = g.size();
    if (D >= n - 1) return "Demon";
    price.assign(n, vector<int>(n, 0));
    flow = price;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) price[i][j] = g[i][j] == 'Y' ? 0 : 1;
    int routes = 0;
    while (routes <= D) {
      A -= addRoute();
      if (A < 0) return "Unknown";
      routes++;
    }
    return "Angel";
  }
};

int main() {
  int n, A, D;
  cin >> n;
  vector<string> g(n);
  for (int i = 0; i < n; i++) cin >> g[i];
  cin >> A >> D;
  cout << AngelDemonGame().winner(g, A, D) << endl;
  return 0;
}
