// The inputs that say which pawns hunt which.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/net/forecast.hpp"
#include "bots/net/net_inputs.hpp"
#include "rules/shots.hpp"

namespace ludo {

/// What one opposing pawn means for a pawn on the ring.
struct Relation {
  std::uint8_t kind = 0;  ///< from 1, or 0 for nothing
  std::uint8_t danger = 0;
};

/// All that depends on the rules is worked out once, into lookup tables.
class ThreatInputs {
public:
  /// The rearmost `spare_pawns` of each colour need not get home, and so count for less.
  ThreatInputs(const Rules& rules, int spare_pawns);

  /// A catch is worth what the pawn's progress says, or else what the outlook says.
  NetInput* add_inputs(NetInput* out, const Position& position) const;
  NetInput* add_inputs(NetInput* out, const Position& position, const Outlook& outlook) const;

private:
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

  HunterTables tables_for(const Position& position) const;
  void list_stakes();
  void list_relations(int its_gait);
  void list_shots();
  NetInput* add_reach(NetInput* out, const Position& position,
                      const std::array<int, seat_count>& reach) const;
  template <typename Tally, typename Judge>
  NetInput* add_hunts(NetInput* out, const Position& position, Judge& judge) const;

  Rules rules_;
  Track track_;
  int spare_pawns_;
  bool has_gaits_ = false;
  ByProgress<Stake> stakes_;
  /// By the hunter's gait, by the pawn's shelter and square as the hunter counts, and by the
  /// hunter.
  std::array<std::vector<ByProgress<Relation>>, 4> relations_;
  /// By the kind of Relation: for any hunter, and for one that must take both dice at once.
  std::array<std::array<Shots, relation::count + 1>, 2> shots_ = {};
};

}  // namespace ludo
