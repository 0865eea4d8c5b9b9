#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Judges ignore this, and Angelstep draws it.
template <class... Values>
void trace(Values... values) {
  ((cerr << values << ' '), ...) << '\n';
}

string winner(const vector<string>& graph, int angel, int demon) {
  // For route k = 1, 2, ..., trace what you know:
  // trace("@path", k, "0 3 9");  // its nodes, from 0 to n - 1
  // trace("@cost", k, total);    // the new pairs that k routes need
  return "Unknown";  // or "Angel", or "Demon"
}

int main() {
  int n, angel, demon;
  cin >> n;
  vector<string> graph(n);  // 'Y' is an edge
  for (string& row : graph) cin >> row;
  cin >> angel >> demon;
  cout << winner(graph, angel, demon) << '\n';
}
