#include <iostream>
using namespace std;

struct Cell {
  int row = -1, column = -1;  // from 1
};

// Judges ignore this, and Angelstep draws it.
template <class... Values>
void trace(Values... values) {
  ((cerr << values << ' '), ...) << '\n';
}

Cell solve(int n, Cell angel, Cell ogre, Cell xill, Cell zahhak) {
  for (int second = 1; second <= n; second++) {
    // Trace those that your program knows:
    // trace("@angel", second, angel.row, angel.column);
    // trace("@zahhak", second, zahhak.row, zahhak.column);
    // trace("@ogre", second, ogre_strikes);
    // trace("@xill", second, xill_strikes);
    // trace("@poison", second, is_poisoned);
  }
  return {-1, -1};
}

int main() {
  int cases;
  cin >> cases;
  for (int k = 1; k <= cases; k++) {
    int n;
    Cell pieces[4];
    cin >> n;
    for (Cell& piece : pieces) cin >> piece.row >> piece.column;
    trace("@case", k);
    Cell end = solve(n, pieces[0], pieces[1], pieces[2], pieces[3]);
    cout << end.row << ' ' << end.column << '\n';
  }
}
