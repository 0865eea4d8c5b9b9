#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); i++)
#define EACH(e, u) for (int e = hd[u]; e; e = nx[e])
#define CLR(a, v) memset(a, v, sizeof(a))
const int N = 52, M = 10010, INF = 0x3f3f3f3f;

int hd[N], nx[M], to[M], w[M], c[M], tot = 1;
int dis[N], pre[N], inq[N];
int n, A, D;

void arc(int u, int v, int cap, int cost) {
  to[++tot] = v;
  w[tot] = cap;
  c[tot] = cost;
  nx[tot] = hd[u];
  hd[u] = tot;
}

bool spfa(int S, int T) {
  CLR(dis, 0x3f);
  queue<int> q;
  q.push(S);
  dis[S] = 0;
  while (q.size()) {
    int u = q.front();
    q.pop();
    inq[u] = 0;
    EACH(e, u) {
      int v = to[e];
      if (w[e] && dis[v] > dis[u] + c[e]) {
        dis[v] = dis[u] + c[e];
        pre[v] = e;
        if (!inq[v]) inq[v] = 1, q.push(v);
      }
    }
  }
  return dis[T] < INF;
}

int main() {
  cin >> n;
  REP(i, n) {
    REP(j, n) {
      char ch;
      cin >> ch;
      if (i == j) continue;
      int p = ch == 'Y' ? 0 : 1;
      arc(i, j, 1, p);
      arc(j, i, 0, -p);
    }
  }
  cin >> A >> D;
  int mf = 0, mc = 0;
  while (mf <= D && spfa(0, n - 1)) {
    for (int v = n - 1; v; v = to[pre[v] ^ 1]) {
      w[pre[v]]--;
      w[pre[v] ^ 1]++;
    }
    mf++;
    mc += dis[n - 1];
  }
  puts(mf <= D ? "Demon" : mc <= A ? "Angel" : "Unknown");
}
