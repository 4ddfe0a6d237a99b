// The form in which a net is shown a position.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "bots/net/rows.hpp"
#include "rules/position_editor.hpp"

namespace ludo {

/// One fact about a position: a row of the first layer, and how strongly it applies.
struct NetInput {
  static constexpr std::int16_t full = 32767;

  std::uint16_t row;
  std::int16_t strength;

  friend bool operator==(NetInput, NetInput) = default;
};

/// The facts that hold in one position.
struct NetInputs {
  /// A pawn gives at most thirteen inputs of its own, and one for each opposing pawn; then there
  /// are those of each seat and of the rules. The array is left uninitialised, for speed.
  std::array<NetInput, 640> items;
  std::size_t size = 0;

  const NetInput* begin() const { return items.data(); }
  const NetInput* end() const { return items.data() + size; }
};

inline int as_strength(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -NetInput::full, NetInput::full));
}

/// Appends an input if it applies. An `if` here could not be predicted.
inline NetInput* add_input(NetInput* out, int row, bool applies = true,
                           int strength = NetInput::full) {
  *out = {static_cast<std::uint16_t>(row), static_cast<std::int16_t>(strength)};
  return out + static_cast<int>(applies);
}

/// The colours that a net sees. A colour that has finished matters only to a partner.
inline ColourSet in_view(const Rules& rules, const Position& position) {
  return rules.teams ? position.seated() : PositionEditor::racing(position);
}

}  // namespace ludo
