// What contest code expects of GCC's <bits/stdc++.h>, for a compiler whose library is another.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

namespace std {
template <class Number>
constexpr Number bridged_gcd(Number a, Number b) {
  return b == 0 ? a : bridged_gcd<Number>(b, a % b);
}

constexpr int bridged_lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}  // namespace std

// The library may have functions of these names, for its own use and with other demands.
#define __gcd bridged_gcd
#define __lg bridged_lg
