#include <cstdlib>
#include <iostream>
#include <optional>
#include <vector>

struct Point {
  int r = 0, c = 0;
  Point operator+(const Point& o) const { return {r + o.r, c + o.c}; }
  bool operator==(const Point& o) const { return r == o.r && c == o.c; }
  int colour() const { return (r + c) % 2; }
};

std::istream& operator>>(std::istream& in, Point& p) { return in >> p.r >> p.c; }

struct Walker {
  Point at;
  Point next{1, 0};
  Point later{0, 1};
  std::vector<Point> trail;

  void move(int size) {
    Point to = at + next;
    if (to.r < 1 || to.r > size || to.c < 1 || to.c > size) {
      next = {-next.r, -next.c};
      to = at + next;
    }
    at = to;
    std::swap(next, later);
  }

  bool visited(const Point& p) const {
    for (const Point& q : trail) {
      if (q == p) return true;
    }
    return false;
  }
};

struct Game {
  int size = 0;
  Point angel, ogre, xill;
  Walker zahhak;

  Point forward() const {
    if (angel.c == 1) return {0, 1};
    if (angel.c == size) return {0, -1};
    if (angel.r == 1) return {1, 0};
    return {-1, 0};
  }

  bool burnt(int time) const {
    if (time % 4 == 0) return false;
    if (time % 4 != 2) return angel == ogre;
    return std::abs(angel.r - ogre.r) < 2 && std::abs(angel.c - ogre.c) < 2;
  }

  std::optional<Point> run() {
    const Point step = forward();
    for (int time = 1; time <= size; ++time) {
      zahhak.trail.push_back(zahhak.at);
      if (burnt(time) || zahhak.visited(angel)) return angel;
      if (time == xill.r && angel.colour() == xill.colour()) return angel;
      angel = angel + step;
      zahhak.move(size);
    }
    return std::nullopt;
  }
};

int main() {
  int count;
  std::cin >> count;
  for (int i = 0; i < count; ++i) {
    Game game;
    std::cin >> game.size >> game.angel >> game.ogre >> game.xill >> game.zahhak.at;
    Point end = game.run().value_or(Point{-1, -1});
    std::cout << end.r << ' ' << end.c << '\n';
  }
}
