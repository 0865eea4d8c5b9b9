#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>

using u64 = std::uint64_t;

int n;
u64 edges[64], full[64];  // full[u]: the arcs out of u that carry flow

u64 bit(int i) { return 1ULL << i; }

bool findRoute() {
  int queue[64], from[64] = {};
  int front = 0, back = 0;
  queue[back++] = 0;
  u64 reached = bit(0);
  while (front < back) {
    int u = queue[front++];
    u64 fresh = edges[u] & ~full[u] & ~reached;
    reached |= fresh;
    for (; fresh; fresh &= fresh - 1) {
      int v = __builtin_ctzll(fresh);
      from[v] = u;
      queue[back++] = v;
    }
  }
  if (!(reached & bit(n - 1))) return false;
  for (int v = n - 1; v > 0; v = from[v]) {
    int u = from[v];
    if (full[v] & bit(u))
      full[v] ^= bit(u);
    else
      full[u] |= bit(v);
  }
  return true;
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; ++i) {
    std::string row;
    std::cin >> row;
    for (int j = 0; j < n; ++j)
      if (row[j] == 'Y') edges[i] |= bit(j);
  }
  int angel, demon;
  std::cin >> angel >> demon;
  int cut = 0;
  while (findRoute()) ++cut;
  int degrees = __builtin_popcountll(edges[0]) + __builtin_popcountll(edges[n - 1]);
  int shared = (edges[0] & bit(n - 1)) ? 0 : 1;
  // The most routes that she can afford.
  int most = std::min(cut + angel, (angel + degrees + shared) / 2);
  const char* result = "Unknown";
  if (most > demon) result = "Angel";
  if (demon >= n - 1) result = "Demon";
  std::cout << result << '\n';
}
