#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Graph = vector<string>;
using Table = vector<vector<int>>;
const int FAR = 1e9;

vector<int> search(const Table& room, const Table& cost) {
  // Begin: only node 0 has a distance.
  int n = room.size();
  vector<int> distance(n, FAR);
  distance[0] = 0;
  vector<int> parent(n, -1);
  parent[0] = 0;

  bool changed = true;
  while (changed) {
    changed = false;
    for (int v = n - 1; v > 0; v--) {
      // Relax: take the cheapest arc into v.
      for (int u = 0; u < n; u++) {
        if (room[u][v] > 0 && distance[u] < FAR) {
          int offer = distance[u] + cost[u][v];
          if (offer < distance[v]) {
            distance[v] = offer;
            parent[v] = u;
            changed = true;
          }
        }
      }
    }
  }

  // Done: a whole round has changed nothing.
  return parent;
}

// Judges ignore this, and Angelstep draws it.
void trace(int flow, const vector<int>& parent) {
  string path;
  for (int v = parent.size() - 1; v != 0; v = parent[v]) {
    path = " " + to_string(v) + path;
  }
  cerr << "@path " << flow << " 0" << path << '\n';
}

int min_cost(const Graph& graph, int k) {
  // Network: any pair has room. A missing one costs 1.
  int n = graph.size();
  Table room(n, vector<int>(n, 1));
  Table cost(n, vector<int>(n));
  for (int u = 0; u < n; u++) {
    for (int v = 0; v < n; v++) {
      cost[u][v] = graph[u][v] == 'N';
    }
  }
  int flow = 0;
  int price = 0;

  while (flow < k) {
    vector<int> parent = search(room, cost);
    // Augment: send a unit, and pay for each arc.
    flow++;
    for (int v = n - 1; v != 0; v = parent[v]) {
      int u = parent[v];
      price += cost[u][v];
      room[u][v]--;
      room[v][u]++;
      // Refund: undoing a bought pair costs -1.
      if (graph[u][v] == 'N') {
        cost[u][v] = 1;
        cost[v][u] = room[v][u] == 2 ? -1 : 1;
      }
    }

    trace(flow, parent);
    cerr << "@cost " << flow << ' ' << price << '\n';
  }

  // Price: no flow of k units is cheaper.
  return price;
}

string winner(const Graph& graph, int angel, int demon) {
  // Demon: he can block every pair at node 0.
  int n = graph.size();
  if (demon >= n - 1) return "Demon";

  // Goal: one route more than he can block.
  int k = demon + 1;

  // Verdict: she is sure if she can pay.
  int price = min_cost(graph, k);
  return price <= angel ? "Angel" : "Unknown";
}

int main() {
  // Read: n, the n rows, A and D.
  int n, angel, demon;
  cin >> n;
  Graph graph(n);
  for (string& row : graph) cin >> row;
  cin >> angel >> demon;

  cout << winner(graph, angel, demon) << '\n';
}
