#include <string>
#include <vector>
using namespace std;

class AngelDemonGame {
  struct Edge {
    int from, to, cap, cost;
  };
  vector<Edge> edges;

  void add(int from, int to, int cost) {
    edges.push_back({from, to, 1, cost});
    edges.push_back({to, from, 0, -cost});
  }

  int sendOne(int n) {
    vector<int> dist(n, 1000000), via(n, -1);
    dist[0] = 0;
    bool improved = true;
    while (improved) {
      improved = false;
      for (int i = 0; i < (int)edges.size(); i++) {
        const Edge& e = edges[i];
        if (e.cap > 0 && dist[e.from] + e.cost < dist[e.to]) {
          dist[e.to] = dist[e.from] + e.cost;
          via[e.to] = i;
          improved = true;
        }
      }
    }
    int v = n - 1;
    while (v != 0) {
      edges[via[v]].cap--;
      edges[via[v] ^ 1].cap++;
      v = edges[via[v]].from;
    }
    return dist[n - 1];
  }

 public:
  string winner(vector<string> g, int A, int D) {
    int n = g.size();
    if (D >= n - 1) return "Demon";
    edges.clear();
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        if (i != j) add(i, j, g[i][j] == 'N');
      }
    }
    int total = 0;
    for (int unit = 0; unit <= D; unit++) total += sendOne(n);
    return total <= A ? "Angel" : "Unknown";
  }
};
