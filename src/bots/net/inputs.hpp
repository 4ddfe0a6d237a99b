// A position as a net sees it, from the seat of the colour on turn. Every net file of version 1
// depends on each row's number and meaning.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/net/training_info.hpp"
#include "ludo/position.hpp"
#include "rules/position_editor.hpp"

namespace ludo {

inline constexpr int input_rows = 953;

/// The last rows tell of the rules, so only an all-round net has them.
constexpr int rows_of(NetScope scope) {
  return scope == NetScope::all_round ? input_rows : 841;
}

/// One fact about a position: a row of the first layer, and how strongly it applies.
struct NetInput {
  static constexpr std::int16_t full = 32767;

  std::uint16_t row;
  std::int16_t strength;

  friend bool operator==(NetInput, NetInput) = default;
};

/// The facts that hold in one position.
struct NetInputs {
  /// A pawn gives at most five inputs of its own, and one for each opposing pawn; then there are
  /// the inputs for the rules. The array is left uninitialised, for speed.
  std::array<NetInput, 320> items;
  std::size_t size = 0;

  const NetInput* begin() const { return items.data(); }
  const NetInput* end() const { return items.data() + size; }
};

/// What a pawn's place says about the race. The row numbers are relative to the pawn's seat.
struct RaceFacts {
  std::uint8_t place_row = 0;
  std::uint8_t group_row = 0;  ///< 0 for none
  std::uint8_t stage = 0;
  std::int8_t lead = 0;
};

/// What one opposing pawn means for a pawn on the ring.
struct Relation {
  std::uint8_t kind = 0;  ///< from 1, or 0 for nothing
  std::uint8_t danger = 0;
};

/// The colours that a net sees. A colour that has finished matters only to a partner.
inline ColourSet in_view(const Rules& rules, const Position& position) {
  return rules.teams ? position.seated() : PositionEditor::racing(position);
}

/// Lists a position's inputs. All that depends on the rules is worked out once, into lookup tables.
class InputFinder {
public:
  InputFinder(const Rules& rules, const TrainingInfo& training_info);

  /// The game must not be over.
  NetInputs inputs_of(const Position& position) const;

private:
  using Places = PositionEditor::Places;
  template <typename T>
  using ByProgress = std::array<T, PositionEditor::no_pawn + 1>;

  Places racers(const Places& pawns) const;
  NetInput* add_race(NetInput* out, int seat, const Places& pawns) const;
  NetInput* add_threats(NetInput* out, const Position& position) const;
  NetInput* add_all_round(NetInput* out, int seat, const Places& pawns) const;

  Rules rules_;
  Track track_;
  bool all_round_;
  int trained_pawns_;
  int trained_spares_;
  int spare_pawns_;  ///< the rearmost pawns, which need not get home and are left out of the race
  std::vector<NetInput> rule_inputs_;
  std::vector<RaceFacts> race_facts_;
  std::vector<ByProgress<Relation>> relations_;
};

}  // namespace ludo
