#include <bits/stdc++.h>
using namespace std;

int main() {
  pair<int, int> cur;
  string path;
  int n, m;
  cin >> cur.first >> cur.second >> path >> n >> m;
  vector<string> city(n);
  for (auto& row : city) cin >> row;

  deque<pair<int, int>> snake;
  set<pair<int, int>> used;
  snake.push_front(cur);
  used.insert(cur);
  vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  int dir = 0;
  for (char ch : path) {
    if (ch == 'R') dir = (dir + 1) % 4;
    if (ch == 'L') dir = (dir + 3) % 4;
    cur.first = (cur.first + dirs[dir].first + n) % n;
    cur.second = (cur.second + dirs[dir].second + m) % m;
    bool tail = cur == snake.back();
    if (!tail && used.count(cur)) {
      cout << find(snake.begin(), snake.end(), cur) - snake.begin() << endl;
      return 0;
    }
    if (!tail && city[cur.first][cur.second] == '*') {
      city[cur.first][cur.second] = '.';
    } else {
      used.erase(snake.back());
      snake.pop_back();
    }
    snake.push_front(cur);
    used.insert(cur);
  }
  cout << 0 << endl;
  return 0;
}
