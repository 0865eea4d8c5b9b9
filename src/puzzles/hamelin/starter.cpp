#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Judges ignore this, and Angelstep draws it.
template <class... Values>
void trace(Values... values) {
  ((cerr << values << ' '), ...) << '\n';
}

int solve(int row, int column, const string& path, vector<string> city) {
  for (size_t move = 1; move <= path.size(); move++) {
    // After the move, trace what you know:
    // trace("@head", move, row, column);
    // trace("@tail", move, line.front().row, line.front().column);
    // trace("@length", move, line.size());  // with Donovan
  }
  return 0;
}

int main() {
  int row, column, rows, columns;  // from 0
  string path;
  cin >> row >> column >> path >> rows >> columns;
  vector<string> city(rows);  // '*' is a child
  for (string& street : city) cin >> street;
  cout << solve(row, column, path, city) << '\n';
}
