// Stands in for the order-statistics tree of GCC's pb_ds: a treap whose nodes know the sizes of their subtrees.
//
// It compares keys in the same way as GCC's, since contestants pass `less_equal` to get a multiset.
#pragma once

#include <angelstep/pbds_policies.h>

#include <functional>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace __gnu_pbds {
namespace detail {

// A node without its value. A tree's root is the first child of a head node, which stands for `end()`.
struct tree_links {
  tree_links* parent_ = nullptr;
  tree_links* children_[2] = {};
  std::size_t size_ = 1;
  unsigned priority_ = 0;

  static std::size_t size_of(const tree_links* node_) { return node_ ? node_->size_ : 0; }

  void set_child(bool side_, tree_links* child_) {
    children_[side_] = child_;
    if (child_) child_->parent_ = this;
    size_ = 1 + size_of(children_[0]) + size_of(children_[1]);
  }

  // The next node for a `side_` of 1, and the previous one for 0. The head lies between the last and the first.
  tree_links* neighbour(bool side_) {
    tree_links* node_ = this;
    tree_links* below_ = parent_ ? children_[side_] : children_[0];
    if (!below_) {
      while (node_->parent_ && node_->parent_->children_[side_] == node_) node_ = node_->parent_;
      return node_->parent_ ? node_->parent_ : node_;
    }
    while (below_->children_[!side_]) below_ = below_->children_[!side_];
    return below_;
  }

  // How many nodes come before this one.
  std::size_t order() const {
    std::size_t before_ = size_of(children_[0]);
    for (const tree_links* node_ = this; node_->parent_; node_ = node_->parent_) {
      if (node_->parent_->children_[1] == node_) before_ += node_->parent_->size_ - node_->size_;
    }
    return before_;
  }

  // The treaps of the first `count_` nodes and of the rest.
  static std::pair<tree_links*, tree_links*> cut(tree_links* root_, std::size_t count_) {
    if (!root_) return {};
    const std::size_t before_ = size_of(root_->children_[0]);
    const bool side_ = count_ > before_;
    const auto [low_, high_] = cut(root_->children_[side_], side_ ? count_ - before_ - 1 : count_);
    root_->set_child(side_, side_ ? low_ : high_);
    return {side_ ? root_ : low_, side_ ? high_ : root_};
  }

  static tree_links* concatenate(tree_links* low_, tree_links* high_) {
    if (!low_ || !high_) return low_ ? low_ : high_;
    if (low_->priority_ > high_->priority_) {
      low_->set_child(1, concatenate(low_->children_[1], high_));
      return low_;
    }
    high_->set_child(0, concatenate(low_, high_->children_[0]));
    return high_;
  }

  static unsigned next_priority() {
    static unsigned long long state_ = 0;
    state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
    return state_ >> 32;
  }
};

template <class Value_>
struct tree_node : tree_links {
  explicit tree_node(const Value_& value) : value_(value) { priority_ = next_priority(); }
  Value_ value_;
};

template <class Value_, bool Forward_>
struct tree_iterator {
  using iterator_category = std::bidirectional_iterator_tag;
  using value_type = std::remove_const_t<Value_>;
  using difference_type = std::ptrdiff_t;
  using pointer = Value_*;
  using reference = Value_&;

  reference operator*() const { return static_cast<tree_node<Value_>*>(node_)->value_; }
  pointer operator->() const { return &**this; }
  bool operator==(const tree_iterator& other) const { return node_ == other.node_; }
  bool operator!=(const tree_iterator& other) const { return node_ != other.node_; }
  tree_iterator& operator++() { return *this = {node_->neighbour(Forward_)}; }
  tree_iterator& operator--() { return *this = {node_->neighbour(!Forward_)}; }
  tree_iterator operator++(signed) { return std::exchange(*this, {node_->neighbour(Forward_)}); }
  tree_iterator operator--(signed) { return std::exchange(*this, {node_->neighbour(!Forward_)}); }

  tree_links* node_ = nullptr;
};

}  // namespace detail

template <class Key_, class Mapped_, class Compare_ = std::less<Key_>, class = rb_tree_tag,
          template <class, class, class, class> class Update_ = null_node_update, class = void>
class tree {
  using Links_ = detail::tree_links;
  static constexpr bool kIsSet_ = std::is_same_v<Mapped_, null_type>;
  using Value_ = std::conditional_t<kIsSet_, const Key_, std::pair<const Key_, Mapped_>>;
  using Node_ = detail::tree_node<Value_>;

  template <template <class, class, class, class> class Known_>
  static constexpr bool kUpdates_ = std::is_same_v<Update_<void, void, void, void>*, Known_<void, void, void, void>*>;
  static_assert(kUpdates_<null_node_update> || kUpdates_<tree_order_statistics_node_update>,
                "this stand-in for __gnu_pbds::tree takes no node update of the program's own");

 public:
  using key_type = Key_;
  using mapped_type = Mapped_;
  using value_type = std::remove_const_t<Value_>;
  using size_type = std::size_t;
  using iterator = detail::tree_iterator<Value_, true>;
  using const_iterator = iterator;
  using point_iterator = iterator;
  using point_const_iterator = iterator;
  using reverse_iterator = detail::tree_iterator<Value_, false>;
  using const_reverse_iterator = reverse_iterator;

  tree(const Compare_& compare = Compare_()) : compare_(compare) {}
  template <class Iterator_>
  tree(Iterator_ from_, Iterator_ to_) {
    for (; from_ != to_; ++from_) insert(*from_);
  }
  tree(const tree& other) : compare_(other.compare_) {
    for (const Value_& value_ : other) set_root(Links_::concatenate(root(), new Node_(value_)));
  }
  tree& operator=(tree other) {
    swap(other);
    return *this;
  }
  ~tree() { clear(); }

  bool empty() const { return !root(); }
  size_type size() const { return Links_::size_of(root()); }
  iterator begin() const { return ++end(); }
  iterator end() const { return {&head_}; }
  reverse_iterator rbegin() const { return ++rend(); }
  reverse_iterator rend() const { return {&head_}; }

  iterator lower_bound(const Key_& key_) const {
    return first_where([&](const Key_& other) { return !compare_(other, key_); });
  }
  iterator upper_bound(const Key_& key_) const {
    return first_where([&](const Key_& other) { return compare_(key_, other); });
  }
  iterator find(const Key_& key_) const {
    const iterator place_ = lower_bound(key_);
    return holds(place_, key_) ? place_ : end();
  }

  size_type order_of_key(const Key_& key_) const {
    // With `less_equal` the two bounds change places.
    return (compare_(key_, key_) ? upper_bound(key_) : lower_bound(key_)).node_->order();
  }

  iterator find_by_order(size_type order_) const {
    for (Links_* node_ = root(); node_;) {
      const size_type before_ = Links_::size_of(node_->children_[0]);
      if (order_ == before_) return {node_};
      node_ = node_->children_[order_ > before_];
      if (order_ > before_) order_ -= before_ + 1;
    }
    return end();
  }

  std::pair<iterator, bool> insert(const Value_& value_) {
    const iterator place_ = lower_bound(key_of(value_));
    if (holds(place_, key_of(value_))) return {place_, false};
    Links_* const node_ = new Node_(value_);
    const auto [low_, high_] = Links_::cut(root(), place_.node_->order());
    set_root(Links_::concatenate(Links_::concatenate(low_, node_), high_));
    return {{node_}, true};
  }

  Mapped_& operator[](const Key_& key_) { return insert({key_, Mapped_()}).first->second; }

  template <bool Forward_>
  detail::tree_iterator<Value_, Forward_> erase(detail::tree_iterator<Value_, Forward_> place_) {
    if (place_.node_ == &head_) return place_;
    Links_* const node_ = (place_++).node_;
    const auto [low_, rest_] = Links_::cut(root(), node_->order());
    const auto [erased_, high_] = Links_::cut(rest_, 1);
    set_root(Links_::concatenate(low_, high_));
    delete static_cast<Node_*>(erased_);
    return place_;
  }

  bool erase(const Key_& key_) {
    const size_type before_ = size();
    erase(find(key_));
    return size() < before_;
  }

  void clear() {
    destroy(root());
    set_root(nullptr);
  }

  void swap(tree& other) {
    Links_* const own_ = root();
    set_root(other.root());
    other.set_root(own_);
  }

  // Moves the keys above `key_` to `other`, in place of its own.
  void split(const Key_& key_, tree& other) {
    other.clear();
    const auto [low_, high_] = Links_::cut(root(), upper_bound(key_).node_->order());
    set_root(low_);
    other.set_root(high_);
  }

  // Takes the keys of `other`, which must all be above or all below its own.
  void join(tree& other) {
    if (!empty() && !other.empty() && !compare_(key_of(*rbegin()), key_of(*other.begin()))) swap(other);
    if (!empty() && !other.empty() && !compare_(key_of(*rbegin()), key_of(*other.begin()))) __builtin_abort();
    set_root(Links_::concatenate(root(), other.root()));
    other.set_root(nullptr);
  }

 private:
  Links_* root() const { return head_.children_[0]; }
  void set_root(Links_* root_) { head_.set_child(0, root_); }

  static const Key_& key_of(const Value_& value_) {
    if constexpr (kIsSet_) {
      return value_;
    } else {
      return value_.first;
    }
  }

  // Whether a key's lower bound has that key.
  bool holds(iterator place_, const Key_& key_) const { return place_ != end() && !compare_(key_, key_of(*place_)); }

  template <class Test_>
  iterator first_where(Test_ test_) const {
    iterator found_ = end();
    for (Links_* node_ = root(); node_;) {
      const bool passes_ = test_(key_of(*iterator{node_}));
      if (passes_) found_ = {node_};
      node_ = node_->children_[!passes_];
    }
    return found_;
  }

  static void destroy(Links_* node_) {
    if (!node_) return;
    for (Links_* child_ : node_->children_) destroy(child_);
    delete static_cast<Node_*>(node_);
  }

  mutable Links_ head_;
  mutable Compare_ compare_;
};

}  // namespace __gnu_pbds
