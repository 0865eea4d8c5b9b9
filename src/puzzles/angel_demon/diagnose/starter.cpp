#include <iostream>
#include <string>
#include <vector>
using namespace std;

string winner(vector<string> graph,  // 'Y' is an edge
              int angel,             // A
              int demon)             // D
{
  // The graph has at most 50 nodes.
  // To see your routes, number them from 1:
  // cerr << "@path " << number << " 0 3 9\n";
  // and give the new pairs that so many need:
  // cerr << "@cost " << number << " " << pairs << "\n";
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
