#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Angelstep draws these lines. No answer needs them.
template <class... Values>
void trace(Values... values) {
  ((cerr << values << ' '), ...) << '\n';
}

string winner(vector<string> graph,  // 'Y' is an edge
              int angel,             // A
              int demon)             // D
{
  // The graph has at most 50 nodes.
  // To see your routes, number them from 1:
  // trace("@path", number, "0 3 9");
  // and give the new pairs that so many need:
  // trace("@cost", number, pairs);
  return "Unknown";  // or "Angel", or "Demon"
}

int main() {
  int n, angel, demon;
  cin >> n;
  vector<string> graph(n);
  for (string& row : graph) cin >> row;
  cin >> angel >> demon;
  cout << winner(graph, angel, demon) << '\n';
}
