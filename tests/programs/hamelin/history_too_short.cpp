#include <iostream>
#include <string>

const int MOST_MOVES = 100;
int rowAt[MOST_MOVES + 1], colAt[MOST_MOVES + 1];
std::string path, city[1000];

int main() {
  int rows, cols, tail = 0, dr = 0, dc = 1;
  std::cin >> rowAt[0] >> colAt[0] >> path >> rows >> cols;
  for (int i = 0; i < rows; i++) std::cin >> city[i];
  int moves = path.size();
  for (int m = 1; m <= moves; m++) {
    int old = dr;
    if (path[m - 1] == 'L') dr = -dc, dc = old;
    if (path[m - 1] == 'R') dr = dc, dc = -old;
    rowAt[m] = (rowAt[m - 1] + dr + rows) % rows;
    colAt[m] = (colAt[m - 1] + dc + cols) % cols;
  }
  for (int m = 1; m <= moves; m++) {
    int hit = m - 1;
    while (hit >= tail && (rowAt[hit] != rowAt[m] || colAt[hit] != colAt[m])) hit--;
    if (hit > tail) {
      std::cout << m - 1 - hit << "\n";
      return 0;
    }
    char& cell = city[rowAt[m]][colAt[m]];
    if (hit < tail && cell == '*')
      cell = '-';
    else
      tail++;
  }
  std::cout << "0\n";
}
