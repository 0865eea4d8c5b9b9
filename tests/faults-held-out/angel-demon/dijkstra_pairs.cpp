#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using pii = pair<int, int>;

class AngelDemonGame {
 public:
  static string winner(const vector<string>& g, int A, int D) {
    const int n = (int)g.size(), sink = n - 1, far = 1 << 28;
    if (D >= sink) return "Demon";
    vector<vector<int>> flow(n, vector<int>(n, 0));
    vector<int> potential(n, 0);
    int spent = 0;
    for (int route = 0; route <= D; route++) {
      vector<int> dist(n, far), parent(n, 0);
      priority_queue<pii, vector<pii>, greater<>> heap;
      dist[0] = 0;
      heap.emplace(0, 0);
      while (!heap.empty()) {
        auto [du, u] = heap.top();
        heap.pop();
        if (du > dist[u]) continue;
        for (int v = 0; v < n; v++) {
          if (v == u || flow[u][v] == 1) continue;
          int cost = g[u][v] == 'Y' ? 0 : 1;
          if (flow[u][v] < 0) cost = -cost;
          int dv = du + cost + potential[u] - potential[v];
          if (dv < dist[v]) {
            dist[v] = dv;
            parent[v] = u;
            heap.emplace(dv, v);
          }
        }
      }
      for (int v = 0; v < n; v++)
        if (dist[v] < far) potential[v] += dist[v];
      spent += potential[sink];
      for (int v = sink; v != 0; v = parent[v]) {
        flow[parent[v]][v]++;
        flow[v][parent[v]]--;
      }
    }
    return spent <= A ? "Angel" : "Unknown";
  }
};

int main() {
  vector<string> g;
  vector<int> numbers;
  string token;
  while (cin >> token) {
    string row;
    for (char c : token)
      if (c == 'Y' || c == 'N') row += c;
    if (row.empty())
      numbers.push_back(stoi(token));
    else
      g.push_back(row);
  }
  int A = numbers[numbers.size() - 2], D = numbers.back();
  cout << AngelDemonGame::winner(g, A, D) << "\n";
  return 0;
}
