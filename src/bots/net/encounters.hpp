// What two opposing pawns have to fear from each other, worked out from the rules.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ludo/moves.hpp"

namespace ludo {

/// What one hunter means for one pawn.
struct Encounter {
  /// The ticks that the pawn can expect to lose to this hunter, if both just run home.
  std::uint16_t loss = 0;
  std::uint16_t gain = 0;       ///< the ticks that the hunter can expect to earn by the catch
  std::uint16_t variance = 0;   ///< of both together, in ticks times turns, over `variance_unit`
  std::uint16_t backfires = 0;  ///< a bit for each face with which the pawn backfires on the hunter

  static constexpr int variance_unit = 4;
};

/// By the pawn's progress and then the hunter's, each from the yard to one past the ring.
class Encounters {
public:
  /// Takes the rules of solo_rules, and what a catch costs on each progress. The hunter sits
  /// `seats` on from the pawn.
  Encounters(const Rules& rules, std::span<const int> stakes, int seats);

  const Encounter* of(Progress pawn) const { return &table_[pawn * width_]; }
  /// The ticks that a hunter earns by catching a pawn on that progress.
  int reward_at(Progress pawn) const { return rewards_[pawn]; }
  /// The hunter's own progress on the square of that pawn.
  Progress landing_at(Progress pawn) const { return landings_[pawn]; }
  /// The progress at which a pawn stands on the hunters' start square.
  Progress hunters_start() const { return hunters_start_; }
  /// How many pawns there keep the hunters in their yard.
  int pawns_to_bar() const { return pawns_to_bar_; }

private:
  std::size_t width_;
  std::vector<Encounter> table_;
  std::vector<int> rewards_;
  std::vector<Progress> landings_;
  Progress hunters_start_;
  int pawns_to_bar_;
};

}  // namespace ludo
