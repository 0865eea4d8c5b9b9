#include <algorithm>
#include <cstdio>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Cell = pair<int, int>;  // row and column

// A step's effect when he faces up, right, down, left.
const int DOWN[] = {-1, 0, 1, 0};
const int RIGHT[] = {0, 1, 0, -1};

// Judges ignore this, and Angelstep draws it.
void trace(int move, const deque<Cell>& line) {
  if (move > 1000) return;  // more would only cost time
  fprintf(stderr, "@head %d %d %d\n", move,
          line.back().first, line.back().second);
  fprintf(stderr, "@tail %d %d %d\n", move, line[0].first,
          line[0].second);
  fprintf(stderr, "@length %d %zu\n", move, line.size());
}

int solve() {
  int row, column, rows, columns;  // from 0
  string path;
  cin >> row >> column >> path >> rows >> columns;
  vector<string> city(rows);
  for (string& street : city) cin >> street;

  // Start: he is alone, and faces right.
  int heading = 1;
  deque<Cell> line = {{row, column}};  // the tail is first
  vector visited(rows, vector<bool>(columns, false));
  visited[row][column] = true;  // who is in the line

  for (int move = 1; move <= (int)path.size(); move++) {
    // Step: turn, go ahead, wrap at the edges.
    char letter = path[move - 1];
    int turn = letter == 'R' ? 1 : letter == 'L' ? 3 : 0;
    heading = (heading + turn) % 4;
    row = (row + DOWN[heading] + rows) % rows;
    column = (column + RIGHT[heading] + columns) % columns;

    if (Cell(row, column) == line[0]) {
      // Chase: the tail leaves this very cell.
      line.pop_front();
    } else if (visited[row][column]) {
      // Collide: the loop is from here up to him.
      Cell cell(row, column);
      auto found = find(line.begin(), line.end(), cell);
      int place = found - line.begin();
      return (int)line.size() - 1 - place;
    } else if (city[row][column] == '*') {
      // Join: the tail stays, so the line grows.
      city[row][column] = '-';
    } else {
      // Shift: the tail leaves its cell.
      auto [old_row, old_column] = line[0];
      line.pop_front();
      visited[old_row][old_column] = false;
    }
    // Enter: his new cell heads the line.
    line.push_back({row, column});
    visited[row][column] = true;

    trace(move, line);
  }

  // End: he has never run into the line.
  return 0;
}

int main() { cout << solve() << '\n'; }
