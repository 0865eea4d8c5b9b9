// Does what an initializer does for an array of variable size in GCC.
#pragma once

#include <cstddef>
#include <cstring>
#include <initializer_list>

namespace angelstep {

template <class Element>
void fill_array(void* array, std::size_t bytes, std::initializer_list<Element> first) {
  for (std::size_t i = 0; i < bytes / sizeof(Element); i++) {
    static_cast<Element*>(array)[i] = i < first.size() ? first.begin()[i] : Element();
  }
}

template <class Element, class Character>
void fill_array(void* array, std::size_t bytes, const Character* text) {
  std::strncpy(static_cast<char*>(array), text, bytes);
}

}  // namespace angelstep
