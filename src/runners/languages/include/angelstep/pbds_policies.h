// The tags and policies of GCC's pb_ds. They tune its containers, so the stand-ins only need their names.
//
// A template's macros may come before any of these headers, so they use neither `int` nor a short name.
#pragma once

#include <cstddef>

namespace __gnu_cxx {}

namespace __gnu_pbds {

struct null_type {};

struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};

struct pairing_heap_tag {};
struct binary_heap_tag {};
struct binomial_heap_tag {};
struct rc_binomial_heap_tag {};
struct thin_heap_tag {};

template <class, class, class, class>
struct null_node_update {};
template <class, class, class, class>
struct tree_order_statistics_node_update {};

template <class = std::size_t>
struct direct_mask_range_hashing {};
template <class = std::size_t>
struct direct_mod_range_hashing {};
template <class = std::size_t>
struct linear_probe_fn {};
template <class = std::size_t>
struct quadratic_probe_fn {};
template <class = std::size_t>
struct hash_exponential_size_policy {};
struct hash_prime_size_policy {};
template <bool = false, class = std::size_t>
struct hash_load_check_resize_trigger {};
template <class = void, class = void, bool = false, class = std::size_t>
struct hash_standard_resize_policy {};

// Templates name a trie in a typedef. A program that makes one is told that the page has none.
struct pat_trie_tag {};
template <class...>
struct trie_string_access_traits;
template <class, class, class, class>
struct trie_prefix_search_node_update;
template <class, class, class = void, class = pat_trie_tag,
          template <class, class, class, class> class = null_node_update>
class trie;

}  // namespace __gnu_pbds
