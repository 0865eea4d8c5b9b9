// Leans on GCC and on a 64-bit judge wherever it can. The page must print what g++'s build of it prints.
#pragma GCC optimize("O3,unroll-loops")
#include <bits/extc++.h>
#include <sys/resource.h>
#ifdef __x86_64__
#pragma GCC target("popcnt")
#endif

#include <csetjmp>
#include <ext/numeric>
#include <ext/rope>
#include <tr1/unordered_map>
using namespace std;
using namespace __gnu_cxx;
using namespace __gnu_pbds;
#ifdef LOCAL
#include "debug.h"
#else
#define debug(values...) 42
#endif
#define each(place, items) for (typeof((items).begin()) place = (items).begin(); place != (items).end(); ++place)
#line 1 "template.cpp"
typedef rope<int> Rope;
typedef trie<string, null_type, trie_string_access_traits<>, pat_trie_tag, trie_prefix_search_node_update> Trie;
void show(long value) { cout << value << ' '; }
void show(long long value) { cout << value << ' '; }

constexpr double kPi = acos(-1);
constexpr long double kTurn = 8 * atanl(1);
const int kBlock = sqrt(100000) + pow(10, 2) + log2(8) + ceil(log10(1000)) + std::cbrt(27.0);
int blocks[kBlock];
constexpr double kValues[] = {kPi,       sin(1),      cos(100.5),    tan(-2), asin(0.3),  atan2(-1, -3),
                              exp(-7.5), log(1e-300), pow(2.5, -.7), sqrt(2), round(-2.5)};
const long kInfinity = 1L << 60;

struct Edge {
  int to, cost;
  bool operator<(const Edge& other) { return cost < other.cost; }
  bool operator==(Edge& other) { return cost == other.cost; }
};

#define int long long
// cppcheck-suppress syntaxError ; GCC takes a main without a type.
main() {
  rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  setrlimit(RLIMIT_STACK, &stack);
  const signed cases = getchar_unlocked() - '0';
  char word[9] = " ";
  cin >> (word + 1);
  long row;
  const uint shift = 60;
  scanf("%ld", &row);
  debug(cases, row);

  signed seen[row] = {0}, grid[row][row]{}, firsts[cases + 2] = {7, 8};
  char name[row] = "";
  for (int i = 0; i < row; i++) cout << seen[i] + grid[i][i] + name[i] + firsts[i % 3];

  vector<Edge> edges = {{1, 5}, {2, row}, {3, 5}, {4, 1}};
  sort(edges.begin(), edges.end());
  edges.erase(unique(edges.begin(), edges.end()), edges.end());
  each(edge, edges) cout << edge->cost;

  bitset<100> bits(40);
  for (int i = (bits << shift)._Find_first(); i < 100; i = (bits << shift)._Find_next(i)) cout << ' ' << i;
  const int last = vector<int>().size() - 1;
  const int64_t total = kInfinity / row;
  const __int128 square = (__int128)total * total;
  cout << word << ' ' << kBlock << ' ' << last << ' ' << max(total, 0L) << ' ' << (int)(square % 1000003) << endl;
  cout << __builtin_popcountl(kInfinity - 1) << __lg(row) << __gcd(row, 18L) << power(3LL, 5) << (double)kTurn << endl;
  for (double value : kValues) printf("%.17g ", value);
  printf("%d %d %ld %lu\n", last, last * 2, total, edges.size());
}
