// GCC's <bits/stdc++.h>, and those of its library's extras that contestants lean on.
// The page's compiler uses it, and so does the command with a compiler that has none.
#ifndef ANGELSTEP_STDCXX_H
#define ANGELSTEP_STDCXX_H

#include <algorithm>
#include <any>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus > 201703L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// libc++ has a __gcd of its own, for unsigned numbers only.
#define __gcd __gcd_of_gcc

namespace std {

template <class Number>
constexpr Number __gcd(Number one, Number other) {
  return other == 0 ? one : std::__gcd(other, static_cast<Number>(one % other));
}

template <class Number>
constexpr Number __lg(Number number) {
  return 63 - __builtin_clzll(static_cast<make_unsigned_t<Number>>(number));
}

}  // namespace std

extern "C" char* gets(char* line);

#endif
