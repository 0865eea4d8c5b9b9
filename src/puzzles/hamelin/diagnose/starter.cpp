#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Angelstep draws these lines. No answer needs them.
template <class... Values>
void trace(Values... values) {
  ((cerr << values << ' '), ...) << '\n';
}

int solve(int row, int column,    // his start, from 0
          const string& path,     // of S, L and R
          int rows, int columns,  // of the city
          vector<string> city)    // '*' is a child
{
  for (size_t move = 1; move <= path.size(); move++) {
    // To see your run, remove the // from any.
    // They belong after the move:
    // trace("@head", move, row, column);
    // trace("@tail", move, tail_row, tail_column);
    // trace("@length", move, line.size());
  }
  return 0;
}

int main() {
  int row, column, rows, columns;
  string path;
  cin >> row >> column >> path >> rows >> columns;
  vector<string> city(rows);
  for (string& street : city) cin >> street;
  cout << solve(row, column, path, rows, columns, city) << '\n';
}
