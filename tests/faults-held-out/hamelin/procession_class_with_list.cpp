#include <algorithm>
#include <iostream>
#include <iterator>
#include <list>
#include <string>
#include <vector>

struct Cell {
  int row, col;
  bool operator==(const Cell& other) const { return row == other.row && col == other.col; }
};

class Procession {
 public:
  Procession(int rows, int cols, Cell start) : occupied(rows, std::vector<bool>(cols)) { advance(start); }
  Cell leader() const { return cells.front(); }
  Cell tail() const { return cells.back(); }
  bool contains(Cell cell) const { return occupied[cell.row][cell.col]; }
  void advance(Cell cell) {
    cells.push_front(cell);
    occupied[cell.row][cell.col] = true;
  }
  void dropTail() {
    Cell last = tail();
    occupied[last.row][last.col] = false;
    cells.pop_back();
  }
  long loopSize(Cell cell) const {
    auto hit = std::find(cells.begin(), cells.end(), cell);
    return std::distance(cells.begin(), hit);
  }

 private:
  std::list<Cell> cells;
  std::vector<std::vector<bool>> occupied;
};

Cell turn(Cell heading, char order) {
  if (order == 'L') return {-heading.col, heading.row};
  if (order == 'R') return {heading.col, -heading.row};
  return heading;
}

int main() {
  Cell start{}, heading{0, 1};
  std::string orders;
  int rows, cols;
  std::cin >> start.row >> start.col >> orders >> rows >> cols;
  std::vector<std::string> town(rows);
  for (std::string& street : town) std::cin >> street;
  Procession line(rows, cols, start);
  long freed = 0;
  for (char order : orders) {
    heading = turn(heading, order);
    Cell next = line.leader();
    next.row = (next.row + heading.row + rows) % rows;
    next.col = (next.col + heading.col + cols) % cols;
    if (next == line.tail()) {
      line.dropTail();
    } else if (line.contains(next)) {
      freed = line.loopSize(next);
      break;
    } else if (town[next.row][next.col] == '*') {
      town[next.row][next.col] = '.';
    } else {
      line.dropTail();
    }
    line.advance(next);
  }
  std::cout << freed << std::endl;
  return 0;
}
