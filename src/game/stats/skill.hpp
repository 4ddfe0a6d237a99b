// Skill, as the winning chance that a player's choices gave away.
#pragma once

#include <cstdint>
#include <optional>

#include "bots/net/search.hpp"
#include "game/model/game.hpp"

namespace ludo {

struct SkillTally {
  int choices = 0;
  std::int64_t lost = 0;            ///< a sum of Chances, as is the next
  std::int64_t lost_at_random = 0;  ///< what any move, each as likely, would have lost

  /// One choice, whose moves were rated so. It goes by the player's own pick.
  void add(const SearchResult& result, const Play& play);
  void add(const SkillTally& other);

  /// From 0 to 1.
  double lost_per_choice() const;
  /// 100 for the best move every time, and 0 for no better than random. Being a ratio, it means
  /// the same under any rules. There is none until enough has been at stake.
  std::optional<int> rating() const;
};

/// What one of that colour's moves gives away.
Probability loss_of(const SearchResult& result, Colour colour, const Move& move);

/// Whether the play says anything of that player's skill: it was theirs, with a choice, and they
/// picked a move before any hint.
bool is_own_choice(const Game& game, const Play& play, const Seat& player);

/// By the net alone, with no search, which is quick enough for thousands of games.
SkillTally quick_skill(const Game& game, Colour colour);

}  // namespace ludo
