#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>

struct Cell {
  int row, col;
};

bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
bool operator<(Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.col < b.col; }

class Snake {
  std::deque<Cell> body;  // the head is in front
  std::set<Cell> covered;

 public:
  Cell head() const { return body.front(); }
  Cell tail() const { return body.back(); }
  bool covers(Cell cell) const { return covered.count(cell) > 0; }
  void grow(Cell cell) {
    body.push_front(cell);
    covered.insert(cell);
  }
  void slide(Cell cell) {
    covered.erase(body.back());
    body.pop_back();
    grow(cell);
  }
  int distanceTo(Cell cell) const {
    int index = 0;
    while (!(body[index] == cell)) ++index;
    return index;
  }
};

Cell turned(Cell facing, char letter) {
  if (letter == 'L') return {-facing.col, facing.row};
  if (letter == 'R') return {facing.col, -facing.row};
  return facing;
}

int wrap(int value, int size) { return (value % size + size) % size; }

int main() {
  Cell start{0, 0};
  std::string path;
  int rows, cols;
  std::cin >> start.row >> start.col >> path >> rows >> cols;
  std::vector<std::string> city(rows);
  for (int i = 0; i < rows; ++i) std::cin >> city[i];

  Snake snake;
  snake.grow(start);
  Cell facing{0, 1};
  int freed = 0;
  for (char letter : path) {
    facing = turned(facing, letter);
    Cell next{wrap(snake.head().row + facing.row, rows), wrap(snake.head().col + facing.col, cols)};
    char& ground = city[next.row][next.col];
    if (next == snake.tail()) {
      snake.slide(next);
    } else if (snake.covers(next)) {
      freed = snake.distanceTo(next);
      break;
    } else if (ground == '*') {
      ground = '-';
      snake.grow(next);
    } else {
      snake.slide(next);
    }
  }
  std::cout << freed << std::endl;
}
