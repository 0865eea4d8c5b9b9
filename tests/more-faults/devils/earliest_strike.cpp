#include <bits/stdc++.h>
using namespace std;

int main() {
  int T;
  cin >> T;
  for (int tc = 0; tc < T; tc++) {
    int n;
    array<int, 2> A, O, X, Z;
    cin >> n >> A[0] >> A[1] >> O[0] >> O[1] >> X[0] >> X[1] >> Z[0] >> Z[1];
    // she moves along this axis
    int axis = (A[0] == 1 || A[0] == n) ? 0 : 1;
    auto angelAt = [&](int t) {
      auto p = A;
      p[axis] = A[axis] == 1 ? t : n + 1 - t;
      return p;
    };
    auto fold = [&](int v) { return v <= n ? v : 2 * n - v; };
    int best = n + 1;

    for (int t = 1; t <= n; t++) {
      auto [r, c] = angelAt(t);
      int d = max(abs(r - O[0]), abs(c - O[1]));
      if ((d == 0 && t % 4 != 0) || (d == 1 && t % 4 == 2)) best = min(best, t);
    }

    auto there = angelAt(X[0]);
    if ((there[0] + there[1]) % 2 == (X[0] + X[1]) % 2) best = min(best, X[0]);

    for (int t = 1; t <= n; t++) {
      array<int, 2> z = {fold(Z[0] + t / 2), fold(Z[1] + (t - 1) / 2)};
      if (z[1 - axis] != A[1 - axis]) continue;
      int arrives = abs(z[axis] - A[axis]) + 1;
      if (arrives >= t) best = min(best, arrives);
    }

    if (best > n) {
      cout << "-1 -1\n";
    } else {
      auto cell = angelAt(best);
      cout << cell[0] << ' ' << cell[1] << '\n';
    }
  }
}
