#include <iostream>
#include <string>
using namespace std;

struct Cell {
  int row, column;  // from 1
};

// These two print a step for Angelstep to draw.
void trace_cell(string name, int second, Cell cell) {
  cerr << name << " " << second << " ";
  cerr << cell.row << " " << cell.column << "\n";
}

void trace_kill(string name, int second, bool kills) {
  // A judge ignores what goes to cerr.
  cerr << name << " " << second << " " << kills << "\n";
}

// Returns the cell where the angel dies, or {-1, -1}.
Cell solve(int n,        // at most 500
           Cell angel,   // where she starts
           Cell ogre,    // where he stands
           Cell xill,    // where he stands
           Cell zahhak)  // where he starts
{
  for (int second = 1; second <= n; second++) {
    // Your code goes here.

    // To see your run, remove the // from any:
    // trace_cell("@angel", second, angel);
    // trace_cell("@zahhak", second, zahhak);
    // trace_kill("@ogre", second, ogre_kills);
    // trace_kill("@xill", second, xill_kills);
    // trace_kill("@poison", second, poison_kills);
  }
  return {-1, -1};
}

int main() {
  int cases;
  cin >> cases;
  for (int k = 1; k <= cases; k++) {
    cerr << "@case " << k << "\n";
    int n;
    Cell angel, ogre, xill, zahhak;
    cin >> n;
    cin >> angel.row >> angel.column;
    cin >> ogre.row >> ogre.column;
    cin >> xill.row >> xill.column;
    cin >> zahhak.row >> zahhak.column;
    Cell end = solve(n, angel, ogre, xill, zahhak);
    cout << end.row << " " << end.column << "\n";
  }
}
