#include <algorithm>
#include <string>
#include <vector>
// BEGIN CUT HERE
#include "my_local_tests.h"
// END CUT HERE
using namespace std;

class AngelDemonGame {
  int n, room[50][50];
  bool seen[50];

  bool augment(int u) {
    if (u == n - 1) return true;
    seen[u] = true;
    for (int v = 0; v < n; v++)
      if (!seen[v] && room[u][v] > 0 && augment(v)) {
        room[u][v]--, room[v][u]++;
        return true;
      }
    return false;
  }

 public:
  string winner(vector<string> g, int A, int D) {
    n = g.size();
    if (D >= n - 1) return "Demon";
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) room[i][j] = g[i][j] == 'Y';
    int cut = 0, k = D + 1;
    while (fill(seen, seen + n, false), augment(0)) cut++;
    int ends = count(g[0].begin(), g[0].end(), 'Y') + count(g[n - 1].begin(), g[n - 1].end(), 'Y');
    return max(k - cut, 2 * k - ends - (g[0][n - 1] == 'N')) <= A ? "Angel" : "Unknown";
  }
};

// CUT begin
int main() { return run_local_tests(AngelDemonGame()); }
// CUT end
