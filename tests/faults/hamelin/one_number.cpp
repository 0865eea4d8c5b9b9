#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int h, w;

int neighbour(int v, int dir) {
  int r = v / w, c = v % w;
  if (dir % 2 == 0) {
    c = (c + w + 1 - dir) % w;
  } else {
    r = (r + h + 2 - dir) % h;
  }
  return r * w + c;
}

int main() {
  int r0, c0;
  string moves, field;
  cin >> r0 >> c0 >> moves >> h >> w;
  for (int i = 0; i < h; i++) {
    string row;
    cin >> row;
    field += row;
  }
  vector<char> in(h * w, 0);
  queue<int> q;
  q.push(r0 * w + c0);
  in[q.back()] = 1;
  int dir = 0;
  size_t result = 0;
  for (size_t k = 0; k < moves.size(); k++) {
    if (moves[k] != 'S') dir = (dir + (moves[k] == 'R' ? 1 : 3)) % 4;
    int v = neighbour(q.back(), dir);
    if (v == q.front()) {
      q.pop();
      q.push(v);
      continue;
    }
    if (in[v]) {
      while (q.front() != v) q.pop();
      result = q.size() - 1;
      break;
    }
    q.push(v);
    in[v] = 1;
    if (field[v] == '*') {
      field[v] = '-';
      continue;
    }
    in[q.front()] = 0;
    q.pop();
  }
  cout << result << endl;
}
