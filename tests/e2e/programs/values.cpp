// Fills a variable of each kind, and prints each as the recording should show it, by the library's own means.
#include <bits/stdc++.h>
using namespace std;

#define PRINT(variable) cout << #variable << ' ' << text(variable) << '\n'

template <class T>
string text(const T& value) {
  ostringstream out;
  const char* gap = "";
  if constexpr (is_same_v<T, string>) {
    out << quoted(value);
  } else if constexpr (is_same_v<T, char>) {
    out << '"' << value << '"';
  } else if constexpr (requires { typename T::mapped_type; }) {
    for (const auto& [key, mapped] : value) out << exchange(gap, ", ") << text(key) << ": " << text(mapped);
    return "{" + out.str() + "}";
  } else if constexpr (requires { value.begin(); }) {
    for (typename T::value_type entry : value) out << exchange(gap, ", ") << text(entry);
    return requires { typename T::key_type; } ? "{" + out.str() + "}" : "[" + out.str() + "]";
  } else if constexpr (requires { get<0>(value); }) {
    apply([&](const auto&... parts) { ((out << exchange(gap, ", ") << text(parts)), ...); }, value);
    return "(" + out.str() + ")";
  } else {
    out << boolalpha << value;
  }
  return out.str();
}

int main() {
  unsigned long long largest = ULLONG_MAX;
  long double precise = -2.625;
  string word = "ten chars.", sentence = "too long to fit in the string itself";
  tuple<short, float, pair<char, bool>> nested{-3, 0.1f, {'x', true}};
  vector<bool> flags(34);
  deque<long long> line;
  list<string> names{"b"};
  set<char> letters;
  multiset<int> repeated;
  map<pair<int, int>, vector<int>> cells;
  unordered_map<int, double> halves;
  for (int i = 0; i < 20; i++) {
    flags[i * 7 % 34] = true;
    letters.insert('a' + i * 11 % 26);
    repeated.insert(i * i % 7);
    cells[{i % 2, i % 3}].push_back(i);
    halves[i * 5 % 13] = i + 0.5;
  }
  names.push_front("a");
  letters.erase('l');
  // The entries end up on both sides of a border between two of the deque's blocks.
  for (int i = 0; i < 5; i++) line.push_front(-i), line.push_back(1LL << (10 * i));

  PRINT(largest), PRINT(precise), PRINT(word), PRINT(sentence), PRINT(nested), PRINT(flags), PRINT(line);
  PRINT(names), PRINT(letters), PRINT(repeated), PRINT(cells), PRINT(halves);
}
