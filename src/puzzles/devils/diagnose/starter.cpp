#include <iostream>
using namespace std;

struct Cell {
  int row = -1, column = -1;  // from 1
};

// Angelstep draws these lines. No answer needs them.
template <class... Values>
void trace(Values... values) {
  ((cerr << values << ' '), ...) << '\n';
}

Cell solve(int n,        // at most 500
           Cell angel,   // where she starts
           Cell ogre,    // where he stands
           Cell xill,    // the same
           Cell zahhak)  // where he starts
{
  for (int second = 1; second <= n; second++) {
    // To see your run, remove the // from any:
    // trace("@angel", second, angel.row, angel.column);
    // trace("@zahhak", second, zahhak.row, zahhak.column);
    // trace("@ogre", second, ogre_kills);
    // trace("@xill", second, xill_kills);
    // trace("@poison", second, poison_kills);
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
