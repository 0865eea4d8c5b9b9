#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
  int x, y, n, m;
  string s;
  cin >> x >> y >> s >> n >> m;
  vector<string> g(n);
  for (auto& row : g) cin >> row;
  vector<vector<bool>> used(n, vector<bool>(m, false));
  queue<pair<int, int>> q;
  q.push({x, y});
  used[x][y] = true;
  int dir = 0;
  for (char ch : s) {
    if (ch == 'R') dir = (dir + 1) % 4;
    if (ch == 'L') dir = (dir + 3) % 4;
    x = (x + dx[dir] + n) % n;
    y = (y + dy[dir] + m) % m;
    pair<int, int> cur = make_pair(x, y);
    bool onTail = cur == q.front();
    if (used[x][y] && !onTail) {
      while (q.front() != cur) q.pop();
      cout << q.size() - 1 << endl;
      return 0;
    }
    if (!onTail && g[x][y] == '*') {
      g[x][y] = '-';
    } else {
      used[q.front().first][q.front().second] = false;
      q.pop();
    }
    q.push(cur);
    used[x][y] = true;
  }
  cout << 0 << endl;
  return 0;
}
