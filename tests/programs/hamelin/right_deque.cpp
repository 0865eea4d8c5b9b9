#include <cstdio>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

int main() {
  int r, c, rows, columns, facing = 0, move = 0;
  std::string path;
  std::cin >> r >> c >> path >> rows >> columns;
  // Never freed, as in most contest code.
  std::string* city = new std::string[rows];
  for (int i = 0; i < rows; i++) std::cin >> city[i];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  std::deque<int> line{r * columns + c};
  std::vector<bool> taken(rows * columns);
  taken[line[0]] = true;
  for (char letter : path) {
    facing = (facing + (letter == 'R') + 3 * (letter == 'L')) % 4;
    r = (r + dr[facing] + rows) % rows;
    c = (c + dc[facing] + columns) % columns;
    int cell = r * columns + c;
    if (taken[cell] && cell != line.front()) {
      int freed = 0;
      for (; line.back() != cell; line.pop_back()) freed++;
      std::cout << freed << "\n";
      return 0;
    }
    if (!taken[cell] && city[r][c] == '*') {
      city[r][c] = '-';
    } else {
      taken[line.front()] = false;
      line.pop_front();
    }
    taken[cell] = true;
    line.push_back(cell);
    move++;
    fprintf(stderr, "@head %d %d %d\n@tail %d %d %d\n@length %d %zu\n", move, r, c, move, line[0] / columns,
            line[0] % columns, move, line.size());
  }
  std::cout << "0\n";
}
