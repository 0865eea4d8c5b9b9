// Stands in for the hash tables of GCC's pb_ds.
#pragma once

#include <angelstep/pbds_policies.h>

#include <functional>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>

namespace __gnu_pbds {
namespace detail {

// pb_ds takes a hash whose call is not `const`, or that has a `const` member.
template <class Key_, class Hash_>
struct const_hash {
  const_hash() = default;
  const_hash(const const_hash&) = default;
  const_hash& operator=(const const_hash& other) {
    hash_.~Hash_();
    new (&hash_) Hash_(other.hash_);
    return *this;
  }
  std::size_t operator()(const Key_& key_) const { return hash_(key_); }
  mutable Hash_ hash_{};
};

template <class Key_, class Mapped_, class Hash_, class Equal_>
using standard_table =
    std::conditional_t<std::is_same_v<Mapped_, null_type>, std::unordered_set<Key_, const_hash<Key_, Hash_>, Equal_>,
                       std::unordered_map<Key_, Mapped_, const_hash<Key_, Hash_>, Equal_>>;

// A policy in a constructor's call, as in `table({}, {}, {}, {}, {1 << 16})`.
struct ignored_policy {
  template <class... Arguments_>
  ignored_policy(const Arguments_&...) {}
};

template <class Table_>
struct hash_table : Table_ {
  using point_iterator = typename Table_::iterator;
  using point_const_iterator = typename Table_::const_iterator;

  hash_table() = default;
  template <class Iterator_>
  hash_table(Iterator_ from_, Iterator_ to_) : Table_(from_, to_) {}
  hash_table(ignored_policy, ignored_policy, ignored_policy, ignored_policy, ignored_policy = {}) {}

  bool erase(const typename Table_::key_type& key_) { return Table_::erase(key_) > 0; }
  void resize(std::size_t buckets_) { this->rehash(buckets_); }
};

}  // namespace detail

template <class Key_, class Mapped_, class Hash_ = std::hash<Key_>, class Equal_ = std::equal_to<Key_>, class = void,
          class = void, class = void, bool = false>
struct gp_hash_table : detail::hash_table<detail::standard_table<Key_, Mapped_, Hash_, Equal_>> {
  using gp_hash_table::hash_table::hash_table;
};

template <class Key_, class Mapped_, class Hash_ = std::hash<Key_>, class Equal_ = std::equal_to<Key_>, class = void,
          class = void, bool = false>
struct cc_hash_table : detail::hash_table<detail::standard_table<Key_, Mapped_, Hash_, Equal_>> {
  using cc_hash_table::hash_table::hash_table;
};

}  // namespace __gnu_pbds
