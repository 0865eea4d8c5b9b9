// Stands in for the functions that GCC's library has beside the standard ones.
#ifndef ANGELSTEP_GCC_FUNCTIONS_H
#define ANGELSTEP_GCC_FUNCTIONS_H

#include <numeric>
#include <type_traits>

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

// Templates name it in `using namespace`.
namespace __gnu_cxx {}

#endif
