#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Square {
  bool child = false;
  bool occupied = false;
  Square* ahead = nullptr;  // the next square towards Donovan
};

enum Direction { UP, RIGHT, DOWN, LEFT };

int main() {
  int row, col, height, width;
  string moves;
  cin >> row >> col;
  cin >> moves;
  cin >> height >> width;
  vector<vector<Square>> city(height, vector<Square>(width));
  for (int i = 0; i < height; i++) {
    for (int j = 0; j < width; j++) {
      char symbol;
      cin >> symbol;
      city[i][j].child = symbol == '*';
    }
  }
  Square* head = &city[row][col];
  Square* tail = head;
  head->occupied = true;
  int facing = RIGHT;
  int saved = 0;
  for (size_t k = 0; k < moves.length(); k++) {
    if (moves[k] == 'L') facing = facing == UP ? LEFT : facing - 1;
    if (moves[k] == 'R') facing = facing == LEFT ? UP : facing + 1;
    if (facing == UP) row = (row + height - 1) % height;
    if (facing == DOWN) row = (row + 1) % height;
    if (facing == LEFT) col = (col + width - 1) % width;
    if (facing == RIGHT) col = (col + 1) % width;
    Square* target = &city[row][col];
    if (target->occupied && target != tail) {
      for (Square* p = target; p != head; p = p->ahead) saved++;
      break;
    }
    head->ahead = target;
    if (target->child && target != tail) {
      target->child = false;
    } else {
      tail->occupied = false;
      tail = tail->ahead;
    }
    head = target;
    head->occupied = true;
  }
  cout << saved << "\n";
  return 0;
}
