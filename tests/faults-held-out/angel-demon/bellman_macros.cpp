#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (int)(n); i++)
#define SZ(x) ((int)(x).size())
#define PB push_back
#define INF 0x3f3f3f3f
typedef vector<int> vi;

vi U, V, C, W;

void arc(int u, int v, int c, int w) {
  U.PB(u);
  V.PB(v);
  C.PB(c);
  W.PB(w);
}

int main() {
  string all, s;
  getline(cin, all, '\0');
  REP(i, SZ(all)) if (isalpha(all[i])) s.PB(all[i]);
  int n = 0, a, d;
  while (n * n < SZ(s)) n++;
  stringstream rest(all.substr(all.find_last_of("N}") + 1));
  rest >> a >> d;
  REP(i, n) REP(j, n) {
    if (i == j) continue;
    int w = s[i * n + j] == 'N';
    arc(i, j, 1, w);
    arc(j, i, 0, -w);
  }
  int f = 0;
  while (true) {
    vi ds(n, INF), p(n, -1);
    ds[0] = 0;
    REP(it, n) REP(e, SZ(U)) {
      if (C[e] && ds[U[e]] < INF && ds[U[e]] + W[e] < ds[V[e]]) {
        ds[V[e]] = ds[U[e]] + W[e];
        p[V[e]] = e;
      }
    }
    if (ds[n - 1] > a) break;
    a -= ds[n - 1];
    f++;
    for (int v = n - 1; v; v = U[p[v]]) {
      C[p[v]]--;
      C[p[v] ^ 1]++;
    }
  }
  cout << (f > d ? "Angel" : d > n - 2 ? "Demon" : "Unknown") << endl;
}
