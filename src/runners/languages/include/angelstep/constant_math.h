// GCC works out the likes of `acos(-1)` while compiling. These overloads let Clang do the same. At run time they call
// the library.
#pragma once

#include <cmath>
#include <type_traits>

namespace angelstep::constant {

// Its spare digits make a result right as a `double`.
using Real = long double;

constexpr Real kPi = 3.14159265358979323846264338327950288L;
constexpr Real kLog2 = 0.69314718055994530941723212145817657L;
constexpr int kTerms = 80;

constexpr Real floor(Real x) {
  if (x > 9e18L || x < -9e18L) return x;
  const Real whole = static_cast<long long>(x);
  return whole > x ? whole - 1 : whole;
}
constexpr Real ceil(Real x) { return 0 - floor(-x); }
constexpr Real round(Real x) { return x < 0 ? -floor(0.5L - x) : floor(x + 0.5L); }

// A result that is a whole number but for the series' error, such as log10(1000), is that number.
constexpr Real snapped(Real x) {
  const Real error = (x - round(x)) / (x == 0 ? 1 : x);
  return error * error < 1e4L * __LDBL_EPSILON__ * __LDBL_EPSILON__ ? round(x) : x;
}

constexpr Real whole_power(Real base, long long exponent) {
  if (exponent <= 0) return exponent == 0 ? 1 : 1 / whole_power(base, -exponent);
  const Real half = whole_power(base, exponent / 2);
  return exponent % 2 ? half * half * base : half * half;
}

constexpr Real exp(Real x) {
  const Real doublings = round(x / kLog2);
  Real sum = 1;
  for (int n = kTerms; n > 0; n--) sum = 1 + sum * (x - doublings * kLog2) / n;
  return sum * whole_power(2, static_cast<long long>(doublings));
}

// x + sign x^3/3 + x^5/5 + sign x^7/7 + ..., which is atanh for a sign of 1 and atan for -1.
constexpr Real odd_series(Real x, int sign) {
  Real sum = 0;
  for (int n = kTerms; n >= 0; n--) sum = 1.0L / (2 * n + 1) + sign * x * x * sum;
  return x * sum;
}

constexpr Real log(Real x) {
  if (x <= 0) return x == 0 ? -__builtin_infl() : __builtin_nanl("");
  int doublings = 0;
  for (; x > 1.5L; x /= 2) doublings++;
  for (; x < 0.75L; x *= 2) doublings--;
  return doublings * kLog2 + 2 * odd_series((x - 1) / (x + 1), 1);
}
constexpr Real log2(Real x) { return snapped(log(x) / kLog2); }
constexpr Real log10(Real x) { return snapped(log(x) / log(10)); }

constexpr Real pow(Real base, Real exponent) {
  if (exponent == floor(exponent)) return whole_power(base, static_cast<long long>(exponent));
  return base == 0 ? 0 : snapped(exp(exponent * log(base)));
}
constexpr Real sqrt(Real x) { return pow(x, 0.5L); }
constexpr Real cbrt(Real x) { return x < 0 ? -cbrt(-x) : pow(x, 1.0L / 3); }

// The Taylor series of the cosine for a `power` of 0, and of the sine for 1.
constexpr Real wave(Real x, int power) {
  x -= 2 * kPi * round(x / (2 * kPi));
  Real sum = 1;
  for (int n = kTerms + power; n > power; n -= 2) sum = 1 - sum * x * x / (n * (n - 1));
  return power == 1 ? x * sum : sum;
}
constexpr Real cos(Real x) { return wave(x, 0); }
constexpr Real sin(Real x) { return wave(x, 1); }
constexpr Real tan(Real x) { return sin(x) / cos(x); }

constexpr Real atan(Real x) {
  if (x < 0) return -atan(-x);
  return x > 0.5L ? kPi / 4 + atan((x - 1) / (x + 1)) : odd_series(x, -1);
}
constexpr Real atan2(Real y, Real x) {
  if (x == 0) return y == 0 ? 0 : y > 0 ? kPi / 2 : -kPi / 2;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -kPi : kPi);
}
constexpr Real asin(Real x) { return atan2(x, sqrt(1 - x * x)); }
constexpr Real acos(Real x) { return atan2(sqrt(1 - x * x), x); }

}  // namespace angelstep::constant

// Clang prefers an overload with this attribute to the library's function of the same type.
#define ANGELSTEP_PREFERRED __attribute__((enable_if(true, "")))

#define ANGELSTEP_VALUE(name, builtin, ...) \
  (__builtin_is_constant_evaluated() ? angelstep::constant::name(__VA_ARGS__) : builtin(__VA_ARGS__))

#define ANGELSTEP_UNARY(name)                                                                                \
  constexpr double name(double x) ANGELSTEP_PREFERRED { return ANGELSTEP_VALUE(name, __builtin_##name, x); } \
  constexpr long double name##l(long double x) ANGELSTEP_PREFERRED {                                         \
    return ANGELSTEP_VALUE(name, __builtin_##name##l, x);                                                    \
  }                                                                                                          \
  constexpr long double name(long double x) ANGELSTEP_PREFERRED { return name##l(x); }                       \
  constexpr float name(float x) ANGELSTEP_PREFERRED { return name(static_cast<double>(x)); }                 \
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>                           \
  constexpr double name(Integer x) ANGELSTEP_PREFERRED {                                                     \
    return name(static_cast<double>(x));                                                                     \
  }                                                                                                          \
  namespace std {                                                                                            \
  using ::name, ::name##l;                                                                                   \
  }

#define ANGELSTEP_BINARY(name)                                                                               \
  constexpr double name(double x, double y) ANGELSTEP_PREFERRED {                                            \
    return ANGELSTEP_VALUE(name, __builtin_##name, x, y);                                                    \
  }                                                                                                          \
  constexpr long double name##l(long double x, long double y) ANGELSTEP_PREFERRED {                          \
    return ANGELSTEP_VALUE(name, __builtin_##name##l, x, y);                                                 \
  }                                                                                                          \
  constexpr long double name(long double x, long double y) ANGELSTEP_PREFERRED { return name##l(x, y); }     \
  template <class X, class Y, std::enable_if_t<std::is_arithmetic_v<X> && std::is_arithmetic_v<Y>, int> = 0> \
  constexpr auto name(X x, Y y) ANGELSTEP_PREFERRED {                                                        \
    using Common = decltype(x + y + 0.0);                                                                    \
    return name(static_cast<Common>(x), static_cast<Common>(y));                                             \
  }                                                                                                          \
  namespace std {                                                                                            \
  using ::name, ::name##l;                                                                                   \
  }

ANGELSTEP_UNARY(acos)
ANGELSTEP_UNARY(asin)
ANGELSTEP_UNARY(atan)
ANGELSTEP_UNARY(cbrt)
ANGELSTEP_UNARY(ceil)
ANGELSTEP_UNARY(cos)
ANGELSTEP_UNARY(exp)
ANGELSTEP_UNARY(floor)
ANGELSTEP_UNARY(log)
ANGELSTEP_UNARY(log10)
ANGELSTEP_UNARY(log2)
ANGELSTEP_UNARY(round)
ANGELSTEP_UNARY(sin)
ANGELSTEP_UNARY(sqrt)
ANGELSTEP_UNARY(tan)
ANGELSTEP_BINARY(atan2)
ANGELSTEP_BINARY(pow)
