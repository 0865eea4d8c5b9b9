#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

string town[1005];

int main() {
  pair<int, int> at;
  string path;
  int rows, cols, dir = 1;
  cin >> at.first >> at.second >> path >> rows >> cols;
  for (int i = 0; i < rows; i++) cin >> town[i];
  int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
  deque<pair<int, int>> q(1, at);
  for (char ch : path) {
    dir = (dir + (ch == 'R' ? 1 : ch == 'L' ? 3 : 0)) % 4;
    at = {(at.first + dr[dir] + rows) % rows, (at.second + dc[dir] + cols) % cols};
    auto hit = find(q.begin(), q.end(), at);
    if (hit != q.end() && hit != q.begin()) {
      cout << hit - q.begin() << endl;
      return 0;
    }
    if (hit == q.end() && town[at.first][at.second] == '*')
      town[at.first][at.second] = '-';
    else
      q.pop_front();
    q.push_back(at);
  }
  cout << 0 << endl;
}
