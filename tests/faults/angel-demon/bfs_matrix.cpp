#include <bits/stdc++.h>
using namespace std;

int maxFlow(vector<vector<int>> cap, int s, int t) {
  int n = cap.size();
  int flow = 0;
  while (true) {
    vector<int> from(n, -1);
    from[s] = s;
    queue<int> q;
    q.push(s);
    while (!q.empty()) {
      int u = q.front();
      q.pop();
      for (int v = 0; v < n; v++) {
        if (from[v] < 0 && cap[u][v] > 0) {
          from[v] = u;
          q.push(v);
        }
      }
    }
    if (from[t] < 0) return flow;
    for (int v = t; v != s; v = from[v]) {
      cap[from[v]][v]--;
      cap[v][from[v]]++;
    }
    flow++;
  }
}

int main() {
  int n, a, d;
  cin >> n;
  vector<vector<int>> edge(n, vector<int>(n));
  for (int i = 0; i < n; i++) {
    string row;
    cin >> row;
    for (int j = 0; j < n; j++) edge[i][j] = row[j] == 'Y';
  }
  cin >> a >> d;
  if (d >= n - 1) {
    cout << "Demon" << endl;
    return 0;
  }
  int k = d + 1;
  int first = accumulate(edge[0].begin(), edge[0].end(), 0);
  int last = accumulate(edge[n - 1].begin(), edge[n - 1].end(), 0);
  int need = k - maxFlow(edge, 0, n - 1);
  need = max(need, 2 * k - first - last - !edge[0][n - 1]);
  cout << (need <= a ? "Angel" : "Unknown") << endl;
  return 0;
}
