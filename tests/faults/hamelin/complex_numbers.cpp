#include <bits/stdc++.h>
using namespace std;
using P = complex<int>;

int H, W;

P wrap(P p) {
  int y = (p.real() + H) % H;
  int x = (p.imag() + W) % W;
  return P(y, x);
}

vector<P> trace(P p, const string& cmd) {
  vector<P> way = {p};
  P v(0, 1);
  for (char c : cmd) {
    if (c == 'L') v *= P(0, 1);
    if (c == 'R') v *= P(0, -1);
    p = wrap(p + v);
    way.push_back(p);
  }
  return way;
}

int main() {
  int sy, sx;
  string cmd;
  cin >> sy >> sx >> cmd >> H >> W;
  vector<vector<int>> state(H, vector<int>(W));
  for (auto& row : state) {
    for (int& cell : row) {
      char c;
      cin >> c;
      cell = c == '*';
    }
  }
  auto at = [&](P p) -> int& { return state[p.real()][p.imag()]; };
  const int CHILD = 1, BODY = 2;
  vector<P> way = trace(P(sy, sx), cmd);
  int total = way.size();
  int rear = 0;
  at(way[0]) |= BODY;
  for (int i = 1; i < total; i++) {
    if (at(way[i]) == CHILD) {
      at(way[i]) = BODY;
      continue;
    }
    at(way[rear]) &= ~BODY;
    rear++;
    if (at(way[i]) & BODY) {
      int j = i - 1;
      while (way[j] != way[i]) j--;
      cout << i - j - 1 << '\n';
      return 0;
    }
    at(way[i]) |= BODY;
  }
  cout << "0\n";
}
