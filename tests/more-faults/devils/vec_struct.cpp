#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

struct Vec {
  int r = 0, c = 0;
  Vec operator+(const Vec& o) const { return {r + o.r, c + o.c}; }
  bool operator==(const Vec& o) const { return r == o.r && c == o.c; }
  int colour() const { return (r + c) % 2; }
};

std::istream& operator>>(std::istream& in, Vec& v) { return in >> v.r >> v.c; }

bool inside(Vec p, int n) { return p.r >= 1 && p.r <= n && p.c >= 1 && p.c <= n; }

Vec inward(Vec p, int n) {
  if (p.r == 1) return {1, 0};
  if (p.r == n) return {-1, 0};
  return {0, p.c == 1 ? 1 : -1};
}

bool breathReaches(Vec ogre, Vec p, int time) {
  if (time % 4 == 0) return false;
  if (p == ogre) return true;
  return time % 4 == 2 && std::abs(p.r - ogre.r) <= 1 && std::abs(p.c - ogre.c) <= 1;
}

Vec simulate(int n, Vec angel, Vec ogre, Vec xill, Vec zahhak) {
  const Vec forward = inward(angel, n);
  Vec next{1, 0}, later{0, 1};
  std::vector<Vec> trail{zahhak};
  for (int time = 1; inside(angel, n); ++time) {
    if (breathReaches(ogre, angel, time)) return angel;
    if (time == xill.r && angel.colour() == xill.colour()) return angel;
    if (std::find(trail.begin(), trail.end(), angel) != trail.end()) return angel;
    if (!inside(zahhak + next, n)) next = {-next.r, -next.c};
    zahhak = zahhak + next;
    trail.push_back(zahhak);
    std::swap(next, later);
    angel = angel + forward;
  }
  return {-1, -1};
}

int main() {
  int cases;
  std::cin >> cases;
  for (int i = 0; i < cases; ++i) {
    int n;
    Vec angel, ogre, xill, zahhak;
    std::cin >> n >> angel >> ogre >> xill >> zahhak;
    Vec end = simulate(n, angel, ogre, xill, zahhak);
    std::cout << end.r << ' ' << end.c << '\n';
  }
}
