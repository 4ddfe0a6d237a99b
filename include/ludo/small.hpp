// Containers of fixed capacity, so that positions and moves never allocate.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace ludo {

/// Up to `Capacity` values, in the order they were added.
template <typename T, std::size_t Capacity>
class SmallList {
public:
  constexpr void push_back(const T& value) {
    assert(size_ < Capacity);
    items_[size_++] = value;
  }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }
  constexpr const T& front() const { return (*this)[0]; }
  constexpr const T& back() const { return (*this)[size() - 1]; }
  constexpr const T& operator[](std::size_t index) const {
    assert(index < size_);
    return items_[index];
  }

  friend constexpr bool operator==(const SmallList& a, const SmallList& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

private:
  std::array<T, Capacity> items_{};
  std::uint8_t size_ = 0;
};

/// A set of numbers or enumerators from 0 to 15.
template <typename T>
class SmallSet {
public:
  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<T> values) {
    for (const T value : values) insert(value);
  }

  constexpr void insert(T value) { bits_ |= bit(value); }
  constexpr bool contains(T value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  /// Bit n is set if the set holds n.
  constexpr std::uint16_t bits() const { return bits_; }

  friend constexpr bool operator==(SmallSet, SmallSet) = default;

private:
  static constexpr std::uint16_t bit(T value) {
    assert(static_cast<unsigned>(value) < 16);
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(value));
  }

  std::uint16_t bits_ = 0;
};

}  // namespace ludo
