// Stands in for the headers of GCC's library under ext/, tr1/ and tr2/, pb_ds apart.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace __gnu_cxx {

// Templates name these in a typedef. A program that makes one is told that the page has none.
template <class Element, class Allocator = void>
class rope;
using crope = rope<char>;

template <class Value>
Value identity_element(std::multiplies<Value>) {
  return Value(1);
}

template <class Value, class Integer, class Multiply = std::multiplies<Value>>
Value power(Value base, Integer exponent, Multiply multiply = Multiply()) {
  if (exponent == 0) return identity_element(multiply);
  if (exponent == 1) return base;
  const Value half = __gnu_cxx::power(multiply(base, base), exponent / 2, multiply);
  return exponent % 2 ? multiply(half, base) : half;
}

}  // namespace __gnu_cxx

namespace std::tr1 {
using std::hash, std::unordered_map, std::unordered_multimap, std::unordered_multiset, std::unordered_set;
}

namespace std::tr2 {
template <class Word = unsigned long long, class Allocator = void>
class dynamic_bitset;
}
