// `v.size()->*wide` has the 64 bits that a size has on a judge. The operator binds tighter than any arithmetic, and
// looser than a cast.
#pragma once

namespace angelstep {

constexpr struct Wide {
} wide;

template <class Value>
constexpr Value operator->*(Value value, Wide) {
  return value;
}

constexpr unsigned long long operator->*(unsigned long size, Wide) { return static_cast<long>(size); }

}  // namespace angelstep
