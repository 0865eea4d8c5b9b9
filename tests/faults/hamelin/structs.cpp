#include <iostream>
#include <list>
#include <string>
#include <vector>

enum Facing { UP, RIGHT, DOWN, LEFT };

struct Square {
  bool child = false;
  bool occupied = false;
};

struct Position {
  int row;
  int col;
};

class Town {
 public:
  Town(int rows, int cols) : rows_(rows), cols_(cols), squares_(rows, std::vector<Square>(cols)) {}

  Square& at(Position p) { return squares_[p.row][p.col]; }

  Position next(Position p, Facing facing) const {
    switch (facing) {
      case UP:
        p.row += rows_ - 1;
        break;
      case DOWN:
        p.row += 1;
        break;
      case LEFT:
        p.col += cols_ - 1;
        break;
      case RIGHT:
        p.col += 1;
        break;
    }
    return {p.row % rows_, p.col % cols_};
  }

 private:
  int rows_, cols_;
  std::vector<std::vector<Square>> squares_;
};

bool same(Position a, Position b) { return a.row == b.row && a.col == b.col; }

int lead(Town& town, Position start, const std::string& path) {
  std::list<Position> line{start};
  town.at(start).occupied = true;
  Facing facing = RIGHT;
  for (char letter : path) {
    if (letter == 'L') facing = Facing((facing + 3) % 4);
    if (letter == 'R') facing = Facing((facing + 1) % 4);
    Position target = town.next(line.back(), facing);
    Square& square = town.at(target);
    if (square.occupied && !same(target, line.front())) {
      int freed = 0;
      for (auto it = line.rbegin(); !same(*it, target); ++it) ++freed;
      return freed;
    }
    if (square.child && !square.occupied) {
      square.child = false;
    } else {
      town.at(line.front()).occupied = false;
      line.pop_front();
    }
    square.occupied = true;
    line.push_back(target);
  }
  return 0;
}

int main() {
  Position start;
  std::string path;
  int rows, cols;
  std::cin >> start.row >> start.col >> path >> rows >> cols;
  Town town(rows, cols);
  for (int r = 0; r < rows; ++r) {
    std::string text;
    std::cin >> text;
    for (int c = 0; c < cols; ++c) town.at({r, c}).child = text[c] == '*';
  }
  std::cout << lead(town, start, path) << "\n";
}
