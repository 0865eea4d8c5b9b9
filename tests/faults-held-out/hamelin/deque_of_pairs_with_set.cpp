#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int main() {
  pair<int, int> head;
  string path;
  int rows, cols;
  cin >> head.first >> head.second >> path >> rows >> cols;
  vector<string> city(rows);
  for (auto& row : city) {
    cin >> row;
  }
  deque<pair<int, int>> line = {head};
  set<pair<int, int>> taken = {head};
  pair<int, int> dir = {0, 1};
  for (char letter : path) {
    if (letter == 'L') {
      dir = make_pair(-dir.second, dir.first);
    } else if (letter == 'R') {
      dir = make_pair(dir.second, -dir.first);
    }
    head.first = (head.first + dir.first + rows) % rows;
    head.second = (head.second + dir.second + cols) % cols;
    if (head == line.front()) {
      line.pop_front();
      line.push_back(head);
      continue;
    }
    if (taken.count(head)) {
      int freed = 0;
      while (line.back() != head) {
        line.pop_back();
        freed++;
      }
      cout << freed << endl;
      return 0;
    }
    if (city[head.first][head.second] == '*') {
      city[head.first][head.second] = '.';
    } else {
      taken.erase(line.front());
      line.pop_front();
    }
    line.push_back(head);
    taken.insert(head);
  }
  cout << 0 << endl;
  return 0;
}
