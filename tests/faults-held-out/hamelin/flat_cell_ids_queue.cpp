#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int neighbour(int id, int dir, int n, int m) {
  switch (dir) {
    case 0:
      return id % m == m - 1 ? id - m + 1 : id + 1;
    case 1:
      return (id + m) % (n * m);
    case 2:
      return id % m == 0 ? id + m - 1 : id - 1;
    default:
      return (id - m + n * m) % (n * m);
  }
}

int main() {
  int sr, sc, n, m;
  string route, board;
  cin >> sr >> sc >> route >> n >> m;
  for (int i = 0; i < n; i++) {
    string row;
    cin >> row;
    board += row;
  }
  int cur = sr * m + sc;
  int dir = 0;
  vector<bool> busy(n * m, false);
  queue<int> q;
  q.push(cur);
  busy[cur] = true;
  for (char ch : route) {
    if (ch == 'R') dir = (dir + 1) & 3;
    if (ch == 'L') dir = (dir + 3) & 3;
    cur = neighbour(cur, dir, n, m);
    if (busy[cur] && cur != q.front()) {
      while (q.front() != cur) q.pop();
      cout << q.size() - 1 << '\n';
      return 0;
    }
    if (board[cur] == '*' && !busy[cur]) {
      board[cur] = '-';
    } else {
      busy[q.front()] = false;
      q.pop();
    }
    busy[cur] = true;
    q.push(cur);
  }
  cout << "0\n";
  return 0;
}
