#include <bits/stdc++.h>
using namespace std;
#define F first
#define S second
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
typedef pair<int, int> pii;

void solve() {
  int n;
  pii a, o, x, z;
  cin >> n >> a.F >> a.S >> o.F >> o.S >> x.F >> x.S >> z.F >> z.S;
  pii d = {0, -1}, v = {1, 1};
  if (a.S == 1) d = {0, 1};
  if (a.F == 1) d = {1, 0};
  if (a.F == n) d = {-1, 0};
  set<pii> st;
  FOR(t, 1, n) {
    st.insert(z);
    bool die = st.count(a);
    if (t & 1) die |= a == o;
    if (t % 4 == 2) die |= max(abs(a.F - o.F), abs(a.S - o.S)) <= 1;
    if (t == x.F) die |= (a.F + a.S + x.F + x.S) % 2 == 0;
    if (die) {
      cout << a.F << " " << a.S << "\n";
      return;
    }
    a.F += d.F, a.S += d.S;
    if (t & 1) {
      if (z.F + v.F < 1 || z.F + v.F > n) v.F = -v.F;
      z.F += v.F;
    } else {
      if (z.S + v.S < 1 || z.S + v.S > n) v.S = -v.S;
      z.S += v.S;
    }
  }
  cout << "-1 -1\n";
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int tc;
  cin >> tc;
  while (tc--) solve();
}
