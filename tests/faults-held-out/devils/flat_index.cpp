#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

int readCell(int n) {
  int r, c;
  std::cin >> r >> c;
  return (r - 1) * n + (c - 1);
}

int distance(int p, int q, int n) {
  int rows = std::abs(p / n - q / n);
  int cols = std::abs(p % n - q % n);
  return std::max(rows, cols);
}

int shade(int p, int n) { return (p / n + p % n) & 1; }

std::vector<int> poisonTimes(int z, int n) {
  std::vector<int> when(n * n, n + 1);
  when[z] = 1;
  int vertical = n, horizontal = 1;
  for (int t = 2; t <= n; ++t) {
    if (t % 2 == 0) {
      if (z + vertical < 0 || z + vertical >= n * n) vertical = -vertical;
      z += vertical;
    } else {
      int col = z % n + horizontal;
      if (col < 0 || col >= n) horizontal = -horizontal;
      z += horizontal;
    }
    when[z] = std::min(when[z], t);
  }
  return when;
}

int main() {
  const int reach[4] = {-1, 0, 1, 0};
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int n;
    std::cin >> n;
    int angel = readCell(n);
    int ogre = readCell(n);
    int xill = readCell(n);
    std::vector<int> when = poisonTimes(readCell(n), n);
    int stride = -1;
    if (angel < n) stride = n;
    if (angel / n == n - 1) stride = -n;
    if (angel % n == 0) stride = 1;
    int xillSecond = xill / n + 1;
    int grave = -1;
    for (int t = 1; t <= n && grave < 0; ++t) {
      int here = angel + (t - 1) * stride;
      bool burnt = distance(here, ogre, n) <= reach[t % 4];
      bool cursed = t == xillSecond && shade(here, n) == shade(xill, n);
      if (burnt || cursed || when[here] <= t) grave = here;
    }
    if (grave < 0) {
      std::cout << "-1 -1\n";
    } else {
      std::cout << grave / n + 1 << ' ' << grave % n + 1 << '\n';
    }
  }
}
