#include <iostream>
#include <string>
#include <vector>

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

int wrap(int value, int size) {
  if (value < 0) {
    return size - 1;
  }
  if (value >= size) {
    return 0;
  }
  return value;
}

int main() {
  int r, c, height, width;
  std::string moves;
  std::cin >> r >> c >> moves >> height >> width;
  std::vector<std::string> grid(height);
  for (int i = 0; i < height; i++) {
    std::cin >> grid[i];
  }
  std::vector<std::vector<int>> seen(height, std::vector<int>(width, -1));
  seen[r][c] = 0;
  int facing = 1;
  int children = 0;
  int answer = 0;
  int total = moves.size();
  for (int t = 1; t <= total; t++) {
    if (moves[t - 1] == 'R') {
      facing = (facing + 1) % 4;
    } else if (moves[t - 1] == 'L') {
      facing = (facing + 3) % 4;
    }
    r = wrap(r + DR[facing], height);
    c = wrap(c + DC[facing], width);
    int tailTime = t - 1 - children;
    if (seen[r][c] > tailTime) {
      answer = t - 1 - seen[r][c];
      break;
    }
    if (seen[r][c] != tailTime && grid[r][c] == '*') {
      children++;
      grid[r][c] = '.';
    }
    seen[r][c] = t;
  }
  std::cout << answer << "\n";
  return 0;
}
