#include <bits/stdc++.h>
using namespace std;
using ull = unsigned long long;
ull g[64], used[64];
int n, a, d, p[64], q[64];
bool bfs(int t) {
  ull vis = 1;
  int h = 0, e = 0;
  q[e++] = 0;
  while (h < e) {
    int u = q[h++];
    ull m = g[u] & ~used[u] & ~vis;
    vis |= m;
    for (; m; m &= m - 1) {
      int v = __builtin_ctzll(m);
      p[v] = u;
      q[e++] = v;
    }
  }
  return vis >> t & 1;
}
int main() {
  for (string w; cin >> w;) {
    int j = 0;
    for (char c : w)
      if (isalpha(c)) g[n] |= ull(c == 'Y') << j++;
    if (j) n++;
    if (isdigit(w[0])) a = d, d = stoi(w);
  }
  int t = n - 1, k = d + 1, f = 0;
  for (; bfs(t); f++)
    for (int v = t; v; v = p[v]) {
      int u = p[v];
      if (used[v] >> u & 1)
        used[v] ^= 1ULL << u;
      else
        used[u] |= 1ULL << v;
    }
  int x = __builtin_popcountll(g[0]), y = __builtin_popcountll(g[t]);
  int m = !(g[0] >> t & 1);
  int r = max(k - f, 2 * k - x - y - m);
  puts(k > t ? "Demon" : r > a ? "Unknown" : "Angel");
}
