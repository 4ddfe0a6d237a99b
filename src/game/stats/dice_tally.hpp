// What a player's dice did, and how likely fair dice are to do that.
#pragma once

#include <array>

#include "ludo/moves.hpp"

namespace ludo {

/// A drought is a run of rolls without a six. Each of two dice counts as a roll of its own.
struct DiceTally {
  std::array<int, 6> faces = {};  ///< how often each face came up, the ones first
  int first_drought = 0;          ///< before the first six
  int longest_drought = 0;
  int last_drought = 0;    ///< since the last six
  bool has_pairs = false;  ///< some were rolled two at a time

  int rolls() const;
  int sixes() const { return faces.back(); }

  void add(Roll roll);
  /// Adds a tally of rolls that came after this tally's rolls.
  void add(const DiceTally& later);

  friend bool operator==(const DiceTally&, const DiceTally&) = default;
};

/// With fewer rolls than five for each face, chance_of_counts is not to be trusted.
inline constexpr int fewest_rolls_to_judge = 30;

/// The chance that fair dice give counts at least this uneven, by Pearson's chi-squared test.
double chance_of_counts(const DiceTally& tally);

/// The exact chance of a drought at least `length` long somewhere in `rolls` fair rolls.
double chance_of_drought(int length, int rolls);

}  // namespace ludo
