#include <cstdio>
#include <vector>

struct Arc {
  int from, to, room, cost;
};
std::vector<Arc> arcs;

void add(int u, int v, int cost) {
  arcs.push_back({u, v, 1, cost});
  arcs.push_back({v, u, 0, -cost});
}

int main() {
  int n, A, D, total = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    char row[64];
    scanf("%63s", row);
    for (int j = 0; j < n; j++)
      if (i != j) add(i, j, row[j] == 'N');
  }
  scanf("%d %d", &A, &D);
  if (D >= n - 1) return puts("Demon"), 0;
  for (int k = 0; k <= D + 1; k++) {
    std::vector<int> dist(n, 1000), by(n);
    dist[0] = 0;
    for (bool again = true; again;) {
      again = false;
      for (int i = 0; i < (int)arcs.size(); i++) {
        const Arc& a = arcs[i];
        if (a.room && dist[a.from] + a.cost < dist[a.to])
          dist[a.to] = dist[a.from] + a.cost, by[a.to] = i, again = true;
      }
    }
    if (dist[n - 1] == 1000) return puts("Unknown"), 0;
    for (int v = n - 1; v; v = arcs[by[v]].from) arcs[by[v]].room--, arcs[by[v] ^ 1].room++;
    total += dist[n - 1];
  }
  puts(total <= A ? "Angel" : "Unknown");
}
