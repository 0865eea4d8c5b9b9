#include <iostream>
#include <queue>
#include <string>
using namespace std;

int n, cap[50][50], cost[50][50];

int augment() {
  int dist[50], from[50];
  for (int i = 0; i < n; i++) dist[i] = i ? 1000 : 0;
  queue<int> q;
  for (q.push(0); !q.empty(); q.pop())
    for (int u = q.front(), v = 0; v < n; v++)
      if (cap[u][v] && dist[u] + cost[u][v] < dist[v]) {
        dist[v] = dist[u] + cost[u][v];
        from[v] = u;
        q.push(v);
      }
  for (int v = n - 1; v; v = from[v]) cap[from[v]][v]--, cap[v][from[v]]++;
  return dist[n - 1];
}

int main() {
  cin >> n;
  for (int i = 0; i < n; i++) {
    string row;
    cin >> row;
    for (int j = i + 1; j < n; j++) {
      cap[i][j] = 1;
      cost[i][j] = row[j] == 'N';
      cost[j][i] = -cost[i][j];
    }
  }
  int A, D, total = 0;
  cin >> A >> D;
  for (int k = 1; k <= D + 1 && k < n; k++) {
    total += augment();
    cerr << "@cost " << k << ' ' << total << '\n';
  }
  cout << (D >= n - 1 ? "Demon" : total <= A ? "Angel" : "Unknown") << endl;
}
