#include <bits/stdc++.h>
using namespace std;

typedef pair<int, int> pii;

pii readCell() {
  pii p;
  cin >> p.first >> p.second;
  return p;
}

pii solve() {
  int n;
  cin >> n;
  pii angel = readCell();
  pii ogre = readCell();
  pii xill = readCell();
  pii zahhak = readCell();
  pii dir = {0, -1};
  if (angel.first == 1) dir = {1, 0};
  if (angel.first == n) dir = {-1, 0};
  if (angel.second == 1) dir = {0, 1};
  pii zdir = {1, 1};
  set<pii> poison;
  for (int t = 1; t <= n; t++) {
    poison.insert(zahhak);
    if (poison.count(angel)) return angel;
    if (t % 2 == 1 && angel == ogre) return angel;
    int dr = abs(angel.first - ogre.first);
    int dc = abs(angel.second - ogre.second);
    if (t % 4 == 2 && dr <= 1 && dc <= 1) return angel;
    bool same = (angel.first + angel.second) % 2 == (xill.first + xill.second) % 2;
    if (t == xill.first && same) return angel;
    angel.first += dir.first;
    angel.second += dir.second;
    int& place = t % 2 ? zahhak.first : zahhak.second;
    int& speed = t % 2 ? zdir.first : zdir.second;
    if (place + speed < 1 || place + speed > n) speed = -speed;
    place += speed;
  }
  return {-1, -1};
}

int main() {
  int tests;
  cin >> tests;
  while (tests--) {
    pii answer = solve();
    cout << answer.first << " " << answer.second << endl;
  }
}
