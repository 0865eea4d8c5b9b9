// Stands in for the priority queue of GCC's pb_ds: a binary heap whose entries know their places.
#pragma once

#include <angelstep/pbds_policies.h>

#include <functional>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace __gnu_pbds {

template <class Value_, class Compare_ = std::less<Value_>, class = pairing_heap_tag, class = void>
class priority_queue {
  struct Entry_;
  using Heap_ = std::vector<std::unique_ptr<Entry_>>;
  struct Entry_ {
    Value_ value_;
    std::size_t index_;
    const Heap_* heap_;
  };

 public:
  using value_type = Value_;
  using size_type = std::size_t;

  // It stays valid until its entry is removed. A new one equals `end()`.
  struct iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = Value_;
    using difference_type = std::ptrdiff_t;
    using pointer = const Value_*;
    using reference = const Value_&;

    iterator(Entry_* entry = nullptr) : entry_(entry) {}
    reference operator*() const { return entry_->value_; }
    pointer operator->() const { return &entry_->value_; }
    bool operator==(const iterator& other) const { return entry_ == other.entry_; }
    bool operator!=(const iterator& other) const { return entry_ != other.entry_; }
    iterator& operator++() { return *this = entry_at(*entry_->heap_, entry_->index_ + 1); }
    iterator operator++(signed) { return std::exchange(*this, ++iterator(*this)); }

    Entry_* entry_;
  };
  using const_iterator = iterator;
  using point_iterator = iterator;
  using point_const_iterator = iterator;

  priority_queue(const Compare_& compare = Compare_()) : compare_(compare) {}
  template <class Iterator_>
  priority_queue(Iterator_ from_, Iterator_ to_) {
    for (; from_ != to_; ++from_) push(*from_);
  }
  priority_queue(const priority_queue& other) : compare_(other.compare_) {
    for (const Value_& value_ : other) push(value_);
  }
  priority_queue& operator=(priority_queue other) {
    swap(other);
    return *this;
  }

  bool empty() const { return heap_->empty(); }
  size_type size() const { return heap_->size(); }
  iterator begin() const { return entry_at(*heap_, 0); }
  iterator end() const { return nullptr; }
  const Value_& top() const { return heap_->front()->value_; }

  iterator push(const Value_& value_) { return adopt(std::unique_ptr<Entry_>(new Entry_{value_, 0, nullptr})); }
  void pop() { release(0); }
  void erase(iterator place_) { release(place_.entry_->index_); }
  void clear() { heap_->clear(); }
  void swap(priority_queue& other) { heap_.swap(other.heap_); }

  void modify(iterator place_, const Value_& value_) {
    place_.entry_->value_ = value_;
    settle(place_.entry_->index_);
  }

  void join(priority_queue& other) {
    if (other.size() > size()) swap(other);
    while (!other.empty()) adopt(other.release(other.size() - 1));
  }

  // Moves the entries that pass the test to `other`, in place of its own.
  template <class Test_>
  void split(Test_ test_, priority_queue& other) {
    other.clear();
    for (auto& entry_ : std::exchange(*heap_, {})) (test_(entry_->value_) ? other : *this).adopt(std::move(entry_));
  }

  template <class Test_>
  size_type erase_if(Test_ test_) {
    priority_queue erased_(compare_);
    split(test_, erased_);
    return erased_.size();
  }

 private:
  static Entry_* entry_at(const Heap_& heap, std::size_t index_) {
    return index_ < heap.size() ? heap[index_].get() : nullptr;
  }

  iterator adopt(std::unique_ptr<Entry_> entry_) {
    Entry_* const place_ = entry_.get();
    entry_->heap_ = heap_.get();
    entry_->index_ = size();
    heap_->push_back(std::move(entry_));
    settle(size() - 1);
    // cppcheck-suppress returnDanglingLifetime ; The heap owns it now.
    return place_;
  }

  std::unique_ptr<Entry_> release(std::size_t index_) {
    exchange_entries(index_, size() - 1);
    auto entry_ = std::move(heap_->back());
    heap_->pop_back();
    if (index_ < size()) settle(index_);
    return entry_;
  }

  bool is_below(std::size_t one_, std::size_t other) {
    return compare_((*heap_)[one_]->value_, (*heap_)[other]->value_);
  }

  void exchange_entries(std::size_t one_, std::size_t other) {
    (*heap_)[one_].swap((*heap_)[other]);
    (*heap_)[one_]->index_ = one_;
    (*heap_)[other]->index_ = other;
  }

  // Moves an entry up or down to where it belongs.
  void settle(std::size_t index_) {
    for (; index_ > 0 && is_below((index_ - 1) / 2, index_); index_ = (index_ - 1) / 2) {
      exchange_entries(index_, (index_ - 1) / 2);
    }
    for (std::size_t child_ = 2 * index_ + 1; child_ < size(); child_ = 2 * index_ + 1) {
      if (child_ + 1 < size() && is_below(child_, child_ + 1)) child_++;
      if (!is_below(index_, child_)) return;
      exchange_entries(std::exchange(index_, child_), child_);
    }
  }

  // It is on the heap, so that its entries need not be told when two queues are swapped.
  std::unique_ptr<Heap_> heap_ = std::make_unique<Heap_>();
  Compare_ compare_;
};

}  // namespace __gnu_pbds
