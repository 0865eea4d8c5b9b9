#include <iostream>
#include <string>
#include <vector>
using namespace std;

// These two print a move for Angelstep to draw.
// They stop after 1000 moves, since printing is slow.
void trace_cell(string name, int move, int row, int column) {
  if (move > 1000) return;
  cerr << name << " " << move << " ";
  cerr << row << " " << column << "\n";
}

void trace_length(int move, int length) {
  if (move > 1000) return;
  cerr << "@length " << move << " " << length << "\n";
}

// Returns the number of children who go free.
int solve(int row, int column,    // his start, from 0
          string path,            // of S, L and R
          int rows, int columns,  // of the city
          vector<string> city)    // '*' is a child
{
  int moves = path.size();
  for (int move = 1; move <= moves; move++) {
    // Your code goes here. The letter is path[move - 1].

    // To see your run, remove the // from any:
    // trace_cell("@head", move, row, column);
    // trace_cell("@tail", move, tail_row, tail_column);
    // trace_length(move, line.size());
  }
  return 0;
}

int main() {
  int row, column, rows, columns;
  string path;
  cin >> row >> column >> path >> rows >> columns;
  vector<string> city(rows);
  for (int r = 0; r < rows; r++) cin >> city[r];
  int freed = solve(row, column, path, rows, columns, city);
  cout << freed << "\n";
}
