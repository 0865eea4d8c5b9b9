#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Graph = vector<string>;
using Table = vector<vector<int>>;

vector<int> search(const Table& room) {
  // Begin: only node 0 is reached, and it waits.
  int n = room.size();
  vector<int> parent(n, -1);
  parent[0] = 0;
  deque<int> queue = {0};

  while (!queue.empty() && parent[n - 1] == -1) {
    // Take: the node that has waited longest.
    int u = queue.front();
    queue.pop_front();
    for (int v = 0; v < n; v++) {
      if (room[u][v] > 0 && parent[v] == -1) {
        // Reach: a new node joins the tree.
        parent[v] = u;
        queue.push_back(v);
      }
    }
  }

  // Done: parents lead from a reached node back to 0.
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

int max_flow(const Graph& graph) {
  // Network: an edge has room for 1 unit each way.
  int n = graph.size();
  Table room(n, vector<int>(n));
  for (int u = 0; u < n; u++) {
    for (int v = 0; v < n; v++) {
      room[u][v] = graph[u][v] == 'Y';
    }
  }
  int flow = 0;

  while (true) {
    vector<int> parent = search(room);
    // Cut: only full arcs leave the reached nodes.
    if (parent[n - 1] == -1) return flow;

    // Augment: send a unit, and make room to undo it.
    for (int v = n - 1; v != 0; v = parent[v]) {
      int u = parent[v];
      room[u][v]--;
      room[v][u]++;
    }
    flow++;

    trace(flow, parent);
  }
}

string winner(const Graph& graph, int angel, int demon) {
  // Demon: he can block every pair at node 0.
  int n = graph.size();
  if (demon >= n - 1) return "Demon";

  // Goal: one route more than he can block.
  int k = demon + 1;

  // Minimum: the largest flow is the smallest cut.
  int flow = max_flow(graph);
  // Across: each further route needs a pair across it.
  int across = k - flow;
  // Ends: each needs k edges, and one pair serves both.
  int degrees = 0;
  for (char c : graph[0] + graph[n - 1]) {
    degrees += c == 'Y';
  }
  int m = graph[0][n - 1] == 'N';
  int ends = 2 * k - degrees - m;
  // Price: the larger bound can always be met.
  int price = max({0, across, ends});

  cerr << "@cost " << k << ' ' << price << '\n';

  // Verdict: she is sure if she can pay.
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
