#include "game/stats/skill.hpp"

#include <algorithm>
#include <cmath>

#include "bots/net/evaluators.hpp"
#include "game/model/scores.hpp"
#include "rules/hand_ends.hpp"

namespace ludo {

Probability loss_of(std::span<const RatedMove> moves, Colour colour, const Move& move) {
  const auto rated = std::ranges::find(moves, move, &RatedMove::move);
  return moves.front().chances[colour] - rated->chances[colour];
}

void SkillTally::add(std::span<const RatedMove> moves, const Play& play) {
  std::int64_t all_losses = 0;
  for (const RatedMove& rated : moves) all_losses += loss_of(moves, play.colour(), rated.move);
  add({1, loss_of(moves, play.colour(), *play.unaided), all_losses / std::ssize(moves)});
}

void SkillTally::add(const SkillTally& other) {
  choices += other.choices;
  lost += other.lost;
  lost_at_random += other.lost_at_random;
  for (std::size_t i = 0; i < animal_count; ++i) lost_by_animals[i] += other.lost_by_animals[i];
}

double SkillTally::lost_per_choice() const {
  return choices > 0 ? static_cast<double>(lost) / probability_one / choices : 0;
}

std::optional<int> SkillTally::rating() const {
  constexpr int fewest_choices = 3;
  if (choices < fewest_choices || lost_at_random < probability_one / 100) return std::nullopt;
  const double kept = 1 - (static_cast<double>(lost) / static_cast<double>(lost_at_random));
  return static_cast<int>(std::lround(100 * std::max(kept, 0.0)));
}

std::string_view SkillTally::nearest_bot() const {
  std::size_t nearest = animal_count;
  std::int64_t least_gap = lost;
  for (std::size_t i = animal_count; i-- > 0;) {
    const std::int64_t gap = std::abs(lost - lost_by_animals[i]);
    if (gap < least_gap) nearest = i;
    least_gap = std::min(gap, least_gap);
  }
  return ladder_names()[nearest];
}

bool is_own_choice(const Game& game, const Play& play, const Seat& player) {
  return play.unaided && game.seats_at(play)[play.colour()] == player &&
         is_choice(game.rules(), play.before, legal_moves(game.rules(), play.before, play.roll));
}

SkillTally quick_skill(const Game& game, Colour colour) {
  const Evaluators evaluators(game.rules());
  const Seat player = main_player(game, colour);
  SkillTally tally;
  for (const Play& play : plays_until_won(game)) {
    if (play.colour() != colour || !is_own_choice(game, play, player)) continue;
    const MoveList moves = legal_moves(game.rules(), play.before, play.roll);
    const auto rated = search(evaluators.of(play.before), play.before, moves, 0).moves;
    tally.add(rated, play);
    const auto losses = losses_of_animals({game.rules(), play.before, play.roll, moves}, rated);
    for (std::size_t i = 0; i < animal_count; ++i) tally.lost_by_animals[i] += losses[i];
  }
  return tally;
}

}  // namespace ludo
