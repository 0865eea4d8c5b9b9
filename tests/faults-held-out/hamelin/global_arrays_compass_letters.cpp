#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int MAXM = 400005;
int qx[MAXM], qy[MAXM];
int lo, hi;
int R, C, x, y;
char face = 'E';
string path;
vector<string> g;

void turnLeft() {
  if (face == 'E')
    face = 'N';
  else if (face == 'N')
    face = 'W';
  else if (face == 'W')
    face = 'S';
  else
    face = 'E';
}

void turnRight() {
  if (face == 'E')
    face = 'S';
  else if (face == 'S')
    face = 'W';
  else if (face == 'W')
    face = 'N';
  else
    face = 'E';
}

void walk() {
  if (face == 'N') x--;
  if (face == 'S') x++;
  if (face == 'W') y--;
  if (face == 'E') y++;
  x = (x + R) % R;
  y = (y + C) % C;
}

int simulate() {
  vector<string> body(R, string(C, '0'));
  qx[0] = x;
  qy[0] = y;
  body[x][y] = '1';
  for (size_t i = 0; i < path.size(); i++) {
    if (path[i] == 'L') turnLeft();
    if (path[i] == 'R') turnRight();
    walk();
    bool onTail = x == qx[lo] && y == qy[lo];
    if (!onTail && body[x][y] == '1') {
      int k = hi;
      while (qx[k] != x || qy[k] != y) k--;
      return hi - k;
    }
    if (onTail || g[x][y] != '*') {
      body[qx[lo]][qy[lo]] = '0';
      lo++;
    } else {
      g[x][y] = '.';
    }
    hi++;
    qx[hi] = x;
    qy[hi] = y;
    body[x][y] = '1';
  }
  return 0;
}

int main() {
  cin >> x >> y >> path >> R >> C;
  g.resize(R);
  for (int i = 0; i < R; i++) cin >> g[i];
  cout << simulate() << endl;
}
