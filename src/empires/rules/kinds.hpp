// The kinds of thing in Empires, and their words in saves and JSON.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ludo::empires {

enum class Terrain : std::uint8_t { mountain, forest, plain, desert, water };

/// A line of units through history. Sword, bow, horse and siege have four ranks each.
enum class Line : std::uint8_t { scout, sword, bow, horse, siege, aircraft };

enum class Keyword : std::uint8_t {
  melee,
  ranged,
  infantry,
  mounted,
  artillery,
  sword,
  bow,
  spear
};

enum class Building : std::uint8_t {
  workshop,
  harbour,
  market,
  bank,
  library,
  university,
  temple,
  cathedral,
  barracks,
  academy,
  walls
};

/// A track of technology.
enum class TechTrack : std::uint8_t { military, growth, culture, architecture, society };

/// Each government after the first comes with the social sciences' level of the same number.
enum class Government : std::uint8_t { despotism, republic, theocracy, monarchy, democracy };

enum class Civilisation : std::uint8_t {
  egypt,
  babylon,
  greece,
  rome,
  china,
  arabia,
  mongolia,
  inca
};

enum class Phase : std::uint8_t { upkeep, trade, production, movement, research };

enum class Victory : std::uint8_t { culture, technology, economy, military };

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

// clang-format off
constexpr Words<5> words_of(Terrain /*kind*/) { return {"mountain", "forest", "plain", "desert", "water"}; }
constexpr Words<6> words_of(Line /*kind*/) { return {"scout", "sword", "bow", "horse", "siege", "aircraft"}; }
constexpr Words<8> words_of(Keyword /*kind*/) {
  return {"melee", "ranged", "infantry", "mounted", "artillery", "sword", "bow", "spear"};
}
constexpr Words<11> words_of(Building /*kind*/) {
  return {"workshop", "harbour", "market", "bank", "library", "university", "temple", "cathedral",
          "barracks", "academy", "walls"};
}
constexpr Words<5> words_of(TechTrack /*kind*/) { return {"military", "growth", "culture", "architecture", "society"}; }
constexpr Words<5> words_of(Government /*kind*/) {
  return {"despotism", "republic", "theocracy", "monarchy", "democracy"};
}
constexpr Words<8> words_of(Civilisation /*kind*/) {
  return {"egypt", "babylon", "greece", "rome", "china", "arabia", "mongolia", "inca"};
}
constexpr Words<5> words_of(Phase /*kind*/) { return {"upkeep", "trade", "production", "movement", "research"}; }
constexpr Words<4> words_of(Victory /*kind*/) { return {"culture", "technology", "economy", "military"}; }
// clang-format on

template <typename Kind>
inline constexpr std::size_t count_of = words_of(Kind{}).size();

template <typename Kind>
constexpr std::string_view word_of(Kind kind) {
  return words_of(kind)[static_cast<std::size_t>(kind)];
}

/// Every value of an enum that has a words_of(), in order.
template <typename Kind>
inline constexpr auto every = [] {
  std::array<Kind, count_of<Kind>> kinds{};
  for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<Kind>(i);
  return kinds;
}();

/// One value for each enumerator of `Kind`.
template <typename Kind, typename T>
struct Per {
  std::array<T, count_of<Kind>> values{};

  constexpr T& operator[](Kind kind) { return values[static_cast<std::size_t>(kind)]; }
  constexpr const T& operator[](Kind kind) const { return values[static_cast<std::size_t>(kind)]; }
  friend constexpr bool operator==(const Per&, const Per&) = default;
};

inline constexpr std::array ranked_lines{Line::sword, Line::bow, Line::horse, Line::siege};

constexpr bool has_ranks(Line line) {
  return line != Line::scout && line != Line::aircraft;
}

constexpr bool has_keyword(Line line, Keyword keyword) {
  switch (keyword) {
    case Keyword::melee: return line == Line::sword || line == Line::horse;
    case Keyword::ranged: return line == Line::bow || line == Line::siege;
    case Keyword::infantry: return line == Line::sword || line == Line::bow;
    case Keyword::mounted:
    case Keyword::spear: return line == Line::horse;
    case Keyword::artillery: return line == Line::siege;
    case Keyword::sword: return line == Line::sword;
    case Keyword::bow: break;
  }
  return line == Line::bow;
}

constexpr bool trumps(Line line, Line other) {
  using enum Keyword;
  return (has_keyword(line, infantry) && has_keyword(other, mounted)) ||
         (has_keyword(line, mounted) && has_keyword(other, artillery)) ||
         (has_keyword(line, artillery) && has_keyword(other, infantry));
}

}  // namespace ludo::empires
