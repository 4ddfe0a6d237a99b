// A position as a net sees it, from the seat of the colour on turn.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/net/rows.hpp"
#include "bots/net/training_info.hpp"
#include "ludo/position.hpp"
#include "rules/position_editor.hpp"
#include "rules/shots.hpp"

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
  /// A pawn gives at most nine inputs of its own, and one for each opposing pawn; then there are
  /// the inputs for the rules. The array is left uninitialised, for speed.
  std::array<NetInput, 448> items;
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
  /// Indexed by progress, from `behind_start` to just beyond the longest ring.
  template <typename T>
  struct ByProgress {
    std::array<T, track_of(Board::ring68).ring_end + 3> values = {};

    T& operator[](std::ptrdiff_t progress) { return values[progress + 1]; }
    const T& operator[](std::ptrdiff_t progress) const { return values[progress + 1]; }
  };
  /// What is known of a pawn on the ring by its place.
  struct Stake {
    std::int16_t worth = 0;
    std::uint8_t danger_row = 0;  ///< the first of three
    /// Its index in `relations_`, alone and in a pair, for the hunters of each other seat.
    std::array<std::array<std::uint8_t, opponent_count>, 2> relations = {};
  };

  /// The relations of each seat's hunters, as they move just now.
  using HunterTables = std::array<const ByProgress<Relation>*, seat_count>;

  /// `rank` counts a colour's pawns from the rear.
  bool is_spare(int rank) const { return all_round_ && rank < spare_pawns_; }
  int worth_at_stake(const Stake& stake, int rank) const {
    return is_spare(rank) ? stake.worth / 3 : stake.worth;
  }
  HunterTables tables_for(const Position& position) const;
  void list_stakes();
  void list_relations(int its_gait);
  void list_shots();
  Places racers(const Places& pawns) const;
  NetInput* add_race(NetInput* out, int seat, const Places& pawns) const;
  NetInput* add_hunger(NetInput* out, int seat, const Places& pawns) const;
  NetInput* add_threats(NetInput* out, const Position& position) const;
  NetInput* add_shots(NetInput* out, const Position& position) const;
  NetInput* add_all_round(NetInput* out, int seat, const Places& pawns) const;

  Rules rules_;
  Track track_;
  bool all_round_;
  int trained_pawns_;
  int trained_spares_;
  int spare_pawns_;  ///< the rearmost pawns, which need not get home and are left out of the race
  int lead_unit_;    ///< the strength of a lead of one square
  int needed_lead_unit_;
  bool has_gaits_ = false;
  ByProgress<Stake> stakes_;
  std::vector<NetInput> rule_inputs_;
  std::vector<RaceFacts> race_facts_;
  /// By the hunter's gait, by the pawn's shelter and square as the hunter counts, and by the
  /// hunter.
  std::array<std::vector<ByProgress<Relation>>, 4> relations_;
  /// By the kind of Relation: for any hunter, and for one that must take both dice at once.
  std::array<std::array<Shots, relation::count + 1>, 2> shots_ = {};
};

}  // namespace ludo
