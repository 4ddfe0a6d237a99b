// Skill, as the winning chance that a player's choices gave away.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "bots/ladder.hpp"
#include "game/model/game.hpp"

namespace ludo {

struct SkillTally {
  int choices = 0;
  std::int64_t lost = 0;            ///< a sum of Probability values, like `lost_at_random`
  std::int64_t lost_at_random = 0;  ///< what moves picked at random would have lost
  /// What each of the ladder's animals would have lost in the same choices. Only quick_skill counts
  /// these.
  std::array<std::int64_t, animal_count> lost_by_animals = {};

  /// Adds one choice, whose moves are rated best first. The move that counts is Play::unaided.
  void add(std::span<const RatedMove> moves, const Play& play);
  void add(const SkillTally& other);

  /// From 0 to 1.
  double lost_per_choice() const;
  /// 100 for the best move every time, and 0 for no better than random. Being a ratio, it means the
  /// same under any rules. There is no rating until enough has been at stake.
  std::optional<int> rating() const;
  /// The ladder's bot whose loss is nearest. The net alone can't tell `expert` from `hard`.
  std::string_view nearest_bot() const;
};

/// The winning chance that `colour` gives away by `move`, against the first of `moves`.
Probability loss_of(std::span<const RatedMove> moves, Colour colour, const Move& move);

/// Whether the play says anything of that player's skill: it was theirs, with a choice, and they
/// picked a move before any hint.
bool is_own_choice(const Game& game, const Play& play, const Seat& player);

/// Rates the colour's choices by the net alone, with no search, to be quick for thousands of games.
SkillTally quick_skill(const Game& game, Colour colour);

}  // namespace ludo
