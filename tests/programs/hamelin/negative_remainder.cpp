#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int x, y, n, m;
  string s;
  cin >> x >> y >> s >> n >> m;
  vector<string> g(n);
  for (auto& row : g) cin >> row;
  vector<vector<int>> last(n, vector<int>(m, -1000000000));
  int dx = 0, dy = 1, kids = 0;
  last[x][y] = 0;
  for (int i = 0; i < (int)s.size(); i++) {
    if (s[i] != 'S') swap(dx, dy);
    if (s[i] == 'L') dx = -dx;
    if (s[i] == 'R') dy = -dy;
    x = (x + dx) % n;
    y = (y + dy) % m;
    int ago = i - last[x][y];
    if (ago < kids) return cout << ago << endl, 0;
    if (ago > kids && g[x][y] == '*') g[x][y] = '-', kids++;
    last[x][y] = i + 1;
  }
  cout << 0 << endl;
}
