// Containers of fixed capacity, so that positions and moves never allocate.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <memory>
#include <type_traits>

namespace ludo {

/// Up to `Capacity` values, in the order they were added.
template <typename T, std::size_t Capacity>
class SmallList {
public:
  constexpr SmallList() {}  // NOLINT(modernize-use-equals-default): `= {}` would fill the storage

  /// Returns a reference to the stored copy.
  constexpr T& push_back(const T& value) {
    assert(size_ < Capacity);
    return storage_.items[size_++] = value;
  }
  constexpr void pop_back() {
    assert(size_ > 0);
    --size_;
  }
  constexpr void clear() { size_ = 0; }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr T* begin() { return storage_.items.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return storage_.items.data(); }
  constexpr const T* end() const { return begin() + size_; }
  constexpr const T& front() const { return (*this)[0]; }
  constexpr const T& back() const { return (*this)[size() - 1]; }
  constexpr const T& operator[](std::size_t index) const {
    assert(index < size_);
    return storage_.items[index];
  }

  friend constexpr bool operator==(const SmallList& a, const SmallList& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

private:
  struct Filled {
    std::array<T, Capacity> items{};
  };
  /// A long list is mostly empty, and to fill it would take longer than to use it.
  union Unfilled {
    constexpr Unfilled() {
      if (std::is_constant_evaluated()) std::construct_at(&items);
    }
    std::array<T, Capacity> items;
  };

  std::conditional_t<(Capacity > 16 && std::is_trivially_copyable_v<T>), Unfilled, Filled> storage_;
  std::uint8_t size_ = 0;
};

/// A set of numbers from 0 to 63, or of enumerators from 0 to 7.
template <typename T>
class SmallSet {
public:
  using Bits = std::conditional_t<std::is_enum_v<T>, std::uint8_t, std::uint64_t>;
  static constexpr int capacity = std::numeric_limits<Bits>::digits;

  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<T> values) {
    for (const T value : values) insert(value);
  }

  constexpr void insert(T value) {
    assert(bit(value) != 0);
    bits_ |= bit(value);
  }
  constexpr void erase(T value) { bits_ &= static_cast<Bits>(~bit(value)); }
  constexpr bool contains(T value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  /// Bit n is set if the set holds n.
  constexpr Bits bits() const { return bits_; }

  friend constexpr bool operator==(SmallSet, SmallSet) = default;

private:
  static constexpr Bits bit(T value) {
    const auto index = static_cast<unsigned>(value);
    return index < capacity ? static_cast<Bits>(Bits{1} << index) : Bits{0};
  }

  Bits bits_ = 0;
};

}  // namespace ludo
