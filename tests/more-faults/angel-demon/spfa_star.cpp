#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); i++)
#define CLR(a, x) memset(a, x, sizeof(a))
const int N = 60, M = 10010, INF = 0x3f3f3f3f;

int head[N], nxt[M], to[M], cap[M], cost[M], tot;
int dis[N], pre[N];
bool inq[N];
int S, T;

void link1(int u, int v, int c, int w) {
  to[tot] = v, cap[tot] = c, cost[tot] = w;
  nxt[tot] = head[u];
  head[u] = tot++;
}

void add(int u, int v, int c, int w) {
  link1(u, v, c, w);
  link1(v, u, 0, -w);
}

bool spfa() {
  CLR(dis, 0x3f);
  queue<int> q;
  q.push(S);
  dis[S] = 0;
  while (q.size()) {
    int u = q.front();
    q.pop();
    inq[u] = false;
    for (int e = head[u]; ~e; e = nxt[e]) {
      int v = to[e];
      if (cap[e] && dis[v] > dis[u] + cost[e]) {
        dis[v] = dis[u] + cost[e];
        pre[v] = e;
        if (!inq[v]) inq[v] = true, q.push(v);
      }
    }
  }
  return dis[T] < INF;
}

int main() {
  int n, A, D;
  cin >> n;
  CLR(head, -1);
  REP(i, n) {
    string s;
    cin >> s;
    REP(j, n) if (i != j) add(i, j, 1, s[j] == 'N');
  }
  cin >> A >> D;
  S = n, T = n - 1;
  add(S, 0, D + 1, 0);
  int mf = 0, mc = 0;
  while (spfa()) {
    for (int v = T; v != S; v = to[pre[v] ^ 1]) {
      cap[pre[v]]--;
      cap[pre[v] ^ 1]++;
    }
    mf++;
    mc += dis[T];
  }
  if (mf <= D)
    puts("Demon");
  else
    puts(mc <= A ? "Angel" : "Unknown");
}
