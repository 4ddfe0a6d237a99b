// A position as a net sees it, from the seat of the colour on turn.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "bots/net/forecast.hpp"
#include "bots/net/net_inputs.hpp"
#include "bots/net/threat_inputs.hpp"
#include "bots/net/training_info.hpp"
#include "ludo/position.hpp"
#include "rules/position_editor.hpp"

namespace ludo {

/// What a pawn's place says about the race. The row numbers are relative to the pawn's seat.
struct RaceFacts {
  std::uint8_t place_row = 0;
  std::uint8_t group_row = 0;  ///< 0 for none
  std::uint8_t stage = 0;
  std::int8_t lead = 0;
};

/// Lists a position's inputs. All that depends on the rules is worked out once, into lookup tables.
class InputFinder {
public:
  InputFinder(const Rules& rules, const TrainingInfo& training_info);

  /// The game must not be over.
  NetInputs inputs_of(const Position& position) const;

private:
  using Places = PositionEditor::Places;

  NetInput* add_seat(NetInput* out, int seat, const Position& position) const;
  Places racers(const Places& pawns) const;
  NetInput* add_race(NetInput* out, int seat, const Places& pawns) const;
  NetInput* add_hunger(NetInput* out, int seat, const Places& pawns) const;
  NetInput* add_all_round(NetInput* out, int seat, const Places& pawns) const;

  Rules rules_;
  Track track_;
  bool all_round_;
  bool sees_blockades_;
  int trained_pawns_;
  int trained_spares_;
  int spare_pawns_;  ///< the rearmost pawns, which need not get home and are left out of the race
  ThreatInputs threats_;
  int lead_unit_;  ///< the strength of a lead of one square
  int needed_lead_unit_;
  std::vector<NetInput> rule_inputs_;
  std::vector<RaceFacts> race_facts_;
  std::optional<Forecast> forecast_;
};

}  // namespace ludo
