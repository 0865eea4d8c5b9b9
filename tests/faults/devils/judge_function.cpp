#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

int secondAt(int n, const vector<int>& a, int r, int c) {
  if (r < 1 || c < 1 || r > n || c > n) return 0;
  if (a[0] == 1) return c == a[1] ? r : 0;
  if (a[0] == n) return c == a[1] ? n + 1 - r : 0;
  if (a[1] == 1) return r == a[0] ? c : 0;
  return r == a[0] ? n + 1 - c : 0;
}

vector<int> cellAt(int n, const vector<int>& a, int t) {
  if (a[0] == 1) return {t, a[1]};
  if (a[0] == n) return {n + 1 - t, a[1]};
  if (a[1] == 1) return {a[0], t};
  return {a[0], n + 1 - t};
}

vector<int> angelVsDevils(int n, vector<int> a, vector<int> o, vector<int> x, vector<int> z) {
  int best = n + 1;
  for (int i = -1; i <= 1; i++) {
    for (int j = -1; j <= 1; j++) {
      int t = secondAt(n, a, o[0] + i, o[1] + j);
      if (t % 4 == 2) best = min(best, t);
      if (t % 2 == 1 && i == 0 && j == 0) best = min(best, t);
    }
  }

  vector<int> p = cellAt(n, a, x[0]);
  if ((p[0] + p[1]) % 2 == (x[0] + x[1]) % 2) {
    best = min(best, x[0]);
  }

  int way[2] = {1, 1};
  for (int s = 1; s <= n; s++) {
    int t = secondAt(n, a, z[0], z[1]);
    if (t >= s) best = min(best, t);
    int axis = (s + 1) % 2;
    if (z[axis] == n) way[axis] = -1;
    if (z[axis] == 1) way[axis] = 1;
    z[axis] += way[axis];
  }

  if (best > n) return {-1, -1};
  return cellAt(n, a, best);
}
