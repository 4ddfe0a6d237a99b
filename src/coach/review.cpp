#include "coach/review.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

#include "base/parallel.hpp"
#include "game/model/scores.hpp"
#include "rules/hand_ends.hpp"

namespace ludo {
namespace {

constexpr std::size_t most_worst_moves = 3;
constexpr std::size_t most_turning_points = 5;
constexpr double least_turning_swing = 0.05;

/// Rates the ends of the hand that those plays are of, once for all its moves. A search of
/// glance_budget is enough if the hand was clearly played best, or little was at stake. The last
/// stage of a hint's search is never needed: it only parts ends that are about equal.
std::vector<Evaluation> rate_ends(const Evaluator& evaluator, std::span<const Play> hand) {
  constexpr Probability clear_gap = probability_one / 400;
  const Play& first = hand.front();
  const MoveList moves = legal_moves(evaluator.rules(), first.before, first.roll);
  const auto glance = search(evaluator, first.before, moves, glance_budget(evaluator.rules())).ends;
  if (glance.size() < 2) return {};
  const auto is_clearly_worse = [&](const Evaluation& end) {
    return glance.front().chances[first.colour()] - end.chances[first.colour()] >= clear_gap;
  };
  const bool was_best = glance.front().position == hand.back().outcome.next;
  const bool is_clear =
      !is_clearly_worse(glance.back()) || (was_best && is_clearly_worse(glance[1]));
  return is_clear ? glance
                  : search(evaluator, first.before, moves, look_budget(evaluator.rules())).ends;
}

/// The plays of each of the first `count` rolls.
std::vector<std::span<const Play>> first_hands(std::span<const Play> plays, std::size_t count) {
  std::vector<std::span<const Play>> hands;
  while (!plays.empty() && hands.size() < count) {
    const auto next = std::find_if(plays.begin() + 1, plays.end(),
                                   [](const Play& play) { return play.roll != no_roll; });
    hands.emplace_back(plays.begin(), next);
    plays = plays.subspan(hands.back().size());
  }
  return hands;
}

/// The largest swings, each well apart from the others, or they would all be the last few rolls.
std::vector<std::size_t> turning_points_of(const Review& review) {
  // A blunder can throw a fine roll away, and leave the chances where they were.
  std::vector<double> swings = review.losses;
  for (std::size_t play = 0; play < swings.size(); ++play) {
    for (const Colour colour : all_colours)
      swings[play] = std::max(swings[play], std::abs(review.swing(play, colour)));
  }
  const std::size_t apart = swings.size() / 16;
  std::vector<std::size_t> points;
  while (points.size() < most_turning_points) {
    const auto largest = std::ranges::max_element(swings);
    if (largest == swings.end() || *largest < least_turning_swing) break;
    const std::size_t play = points.emplace_back(largest - swings.begin());
    for (std::size_t near = play - std::min(play, apart);
         near <= play + apart && near < swings.size(); ++near) {
      swings[near] = 0;
    }
  }
  std::ranges::sort(points);
  return points;
}

}  // namespace

LuckRating PlayerReview::luck_rating() const {
  constexpr std::array bounds{-0.3, -0.1, 0.1, 0.3};
  return static_cast<LuckRating>(std::ranges::lower_bound(bounds, luck) - bounds.begin());
}

Reviewer::Reviewer(Game game)
    : game_(std::move(game)), coach_(game_.rules()), total_(plays_until_won(game_).size()) {
  review_.rough = coach_.is_rough();
  for (const Colour colour : clockwise(game_.position().seated()))
    review_.players.push_back({colour, main_player(game_, colour)});
}

void Reviewer::step() {
  if (is_done()) return;
  const std::size_t rolls_for_each_core = has_two_dice(game_.rules()) ? 6 : 24;
  const auto hands = first_hands(game_.plays().first(total_).subspan(review_.plays()),
                                 rolls_for_each_core * count_cores());
  if (!hands.empty()) {
    // Nobody has won yet, so one evaluator does for all the plays.
    const Evaluator& evaluator = coach_.evaluator_of(hands.front().front().before);
    std::vector<std::vector<Evaluation>> ends(hands.size());
    run_on_threads(count_cores(), hands.size(),
                   [&](std::size_t i) { ends[i] = rate_ends(evaluator, hands[i]); });
    for (std::size_t i = 0; i < hands.size(); ++i) {
      for (const Play& play : hands[i]) take(play, ends[i]);
    }
  }
  if (review_.plays() == total_) finish();
}

void Reviewer::take(const Play& play, const std::vector<Evaluation>& ends) {
  const Rules& rules = game_.rules();
  const RollWorth worth = coach_.weigh(play.before, play.roll);
  const MoveList moves = legal_moves(rules, play.before, play.roll);
  const std::vector<RatedMove> rated =
      ends.empty() ? std::vector<RatedMove>() : rate_by_ends(rules, play.before, moves, ends);
  const double loss = rated.empty() ? 0 : share_of(loss_of(rated, play.colour(), *play.move));
  for (PlayerReview& player : review_.players) {
    if (player.colour != play.colour()) {
      player.luck_from_others += worth.luck[player.colour];
      continue;
    }
    player.luck += worth.luck[player.colour];
    if (game_.seats_at(play)[player.colour] != player.seat) continue;
    if (play.move && !play.unaided && is_choice(rules, play.before, moves)) ++player.hinted_choices;
    if (is_own_choice(game_, play, player.seat)) player.skill.add(rated, play);
    if (loss >= least_real_loss) player.worst_moves.push_back(review_.plays());
  }
  review_.chances.push_back(worth.before);
  review_.losses.push_back(loss);
}

void Reviewer::finish() {
  const Position& last = total_ > 0 ? game_.plays()[total_ - 1].outcome.next : game_.position();
  const ColourSet won = winners(game_.rules(), last);
  WinChances& end = review_.chances.emplace_back(won.empty() ? coach_.chances(last) : WinChances{});
  for (const Colour colour : clockwise(won)) end[colour] = 1;

  review_.turning_points = turning_points_of(review_);
  for (PlayerReview& player : review_.players) {
    std::ranges::stable_sort(player.worst_moves, std::greater(),
                             [&](std::size_t play) { return review_.losses[play]; });
    player.worst_moves.resize(std::min(player.worst_moves.size(), most_worst_moves));
  }
}

}  // namespace ludo
