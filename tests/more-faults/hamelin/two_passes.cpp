#include <bits/stdc++.h>
using namespace std;

using P = pair<int, int>;

vector<P> route(P start, const string& cmds, int H, int W) {
  vector<P> cells = {start};
  int vy = 0, vx = 1;
  for (char cmd : cmds) {
    if (cmd != 'S') {
      swap(vy, vx);
      if (cmd == 'L')
        vy = -vy;
      else
        vx = -vx;
    }
    auto [y, x] = cells.back();
    cells.emplace_back((y + vy + H) % H, (x + vx + W) % W);
  }
  return cells;
}

int rescued(const vector<P>& cells, vector<string>& field) {
  map<P, int> latest;
  latest[cells[0]] = 0;
  int left = 0;  // the line is cells[left .. right - 1]
  for (int right = 1; right < (int)cells.size(); right++) {
    P p = cells[right];
    auto it = latest.find(p);
    int before = it == latest.end() ? -1 : it->second;
    if (before > left) return right - before - 1;
    bool joins = before < left && field[p.first][p.second] == '*';
    if (joins)
      field[p.first][p.second] = '.';
    else
      left++;
    latest[p] = right;
  }
  return 0;
}

int main() {
  P start;
  string cmds;
  int H, W;
  cin >> start.first >> start.second >> cmds >> H >> W;
  vector<string> field(H);
  for (string& s : field) cin >> s;
  cout << rescued(route(start, cmds, H, W), field) << endl;
}
