// Prints a checksum of what pb_ds's containers answer to random calls, which GCC's own and the stand-ins must agree on.
#include <bits/stdc++.h>

#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/priority_queue.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
#define int long long

const int kCalls = 4000;
mt19937 generator(1);
unsigned checksum;

int below(int limit) { return generator() % limit; }
void note(int value) { checksum = checksum * 31 + value; }

template <class Compare>
void try_set() {
  tree<int, null_type, Compare, rb_tree_tag, tree_order_statistics_node_update> set, other;
  auto note_at = [&](auto place) { note(place == set.end() ? -1 : *place); };
  for (int call = 0; call < kCalls; call++) {
    const int key = below(60);
    if (below(2)) note(set.insert(key).second);
    if (below(4) == 0) note(set.erase(below(60)));
    if (below(4) == 0) note_at(set.erase(set.find_by_order(below(set.size() + 1))));
    note(set.order_of_key(key));
    for (auto place : {set.find(key), set.lower_bound(key), set.upper_bound(key)}) note_at(place);
    if (below(200) == 0 && !Compare()(0, 0)) {
      set.split(key, other);
      note(other.size());
      other.join(set);
      set = other;
    }
  }
  for (int key : set) note(key);
  for (auto place = set.rbegin(); place != set.rend(); place++) note(*place);
  note_at(prev(set.end()));
}

struct Hash {
  const int salt = 7;
  int operator()(int key) const { return key ^ salt; }
};

template <class Map>
void try_map(Map map) {
  for (int call = 0; call < kCalls; call++) {
    note(map[below(60)]++);
    note(map.erase(below(60)));
    note(map.insert({below(60), call}).second);
    note(map.find(below(60)) == map.end());
  }
  int sum = 0;
  for (auto [key, value] : map) sum += key * value;
  note(sum);
}

// No two values are equal, since the order of equal ones is left open.
void try_queue() {
  using Queue = __gnu_pbds::priority_queue<pair<int, int>, greater<>, pairing_heap_tag>;
  Queue queue, other;
  vector<Queue::point_iterator> places(50);
  for (int call = 0; call < kCalls; call++) {
    const int id = below(places.size());
    if (places[id] == queue.end()) {
      places[id] = other.push({below(99), id});
      queue.join(other);
    } else if (below(4)) {
      queue.modify(places[id], {below(99), id});
    } else {
      queue.erase(exchange(places[id], nullptr));
    }
    if (below(4) == 0 && !queue.empty()) {
      note(queue.top().first);
      places[queue.top().second] = nullptr;
      queue.pop();
    }
  }
  note(queue.erase_if([](pair<int, int> entry) { return entry.first % 2; }));
  note(distance(queue.begin(), queue.end()));
  for (Queue copy = queue; !copy.empty(); copy.pop()) note(copy.top().second);
}

signed main() {
  cin.get();
  try_set<less<int>>();
  try_set<greater<int>>();
  try_set<less_equal<int>>();
  cout << checksum << '\n';
  try_map(tree<int, int>());
  try_map(gp_hash_table<int, int, Hash>({}, {}, {}, {}, {1 << 4}));
  try_map(cc_hash_table<int, int>());
  cout << checksum << '\n';
  try_queue();
  cout << checksum << '\n';
}
