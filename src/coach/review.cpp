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
/// glance_budget is enough if the hand was clearly played best, or little was at stake. A move that
/// loses gets the whole search, so that its figures are those of its hint.
std::vector<Evaluation> rate_ends(const Evaluator& evaluator, std::span<const Play> hand) {
  constexpr Probability clear_gap = probability_one / 400;
  const Play& first = hand.front();
  const MoveList moves = legal_moves(evaluator.rules(), first.before, first.roll);
  // A forced first step may be followed by a choice.
  if (ends_of_hand(evaluator.rules(), first.before, moves).size() < 2) return {};
  auto glance = search(evaluator, first.before, moves, glance_budget(evaluator.rules())).ends;
  const auto gap_to = [&](const std::vector<Evaluation>& ends, const Position& end) {
    const auto found = std::ranges::find(ends, end, &Evaluation::position);
    // A game may have been left in the middle of a hand.
    return ends.front().chances[first.colour()] -
           (found != ends.end() ? *found : ends.back()).chances[first.colour()];
  };
  const Position& played = hand.back().outcome.next;
  const bool was_best = glance.front().position == played;
  if (gap_to(glance, glance.back().position) < clear_gap ||
      (was_best && gap_to(glance, glance[1].position) >= clear_gap))
    return glance;
  if (gap_to(glance, played) < 2 * clear_gap) {
    auto look = search(evaluator, first.before, moves, look_budget(evaluator.rules())).ends;
    if (gap_to(look, played) < clear_gap) return look;
  }
  return search(evaluator, first.before, moves).ends;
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

const RatedChoice* Review::choice_at(std::size_t play) const {
  const auto found = std::ranges::find(choices, play, &RatedChoice::play);
  return found != choices.end() ? &*found : nullptr;
}

std::vector<const PlayerReview*> people_first(const Review& review) {
  std::vector<const PlayerReview*> players;
  players.reserve(review.players.size());
  for (const PlayerReview& player : review.players) players.push_back(&player);
  std::ranges::stable_partition(players, [](const auto* each) { return each->seat.is_human(); });
  return players;
}

Reviewer::Reviewer(Game game)
    : game_(std::move(game)), coach_(game_.rules()), total_(plays_until_won(game_).size()) {
  review_.rough = coach_.is_rough(game_.position());
  for (const Colour colour : clockwise(game_.position().seated()))
    review_.players.push_back({colour, main_player(game_, colour)});
}

void Reviewer::step() {
  if (!has_chances()) {
    weigh_rolls();
  } else if (!is_done()) {
    rate_choices();
    if (is_done()) finish();
  }
}

void Reviewer::weigh_rolls() {
  const std::size_t plays_for_each_core = has_two_dice(game_.rules()) ? 60 : 1000;
  auto plays = game_.plays().first(total_).subspan(review_.chances.size());
  plays = plays.first(std::min(plays.size(), plays_for_each_core * count_cores()));
  // The one evaluator that is needed until somebody has won must be made before threads share it.
  if (!plays.empty()) coach_.evaluator_of(plays.front().before);
  std::vector<RollWorth> worths(plays.size());
  run_on_threads(count_cores(), plays.size(),
                 [&](std::size_t i) { worths[i] = coach_.weigh(plays[i].before, plays[i].roll); });
  for (std::size_t i = 0; i < plays.size(); ++i) {
    review_.chances.push_back(worths[i].before);
    for (PlayerReview& player : review_.players) {
      double& luck = player.colour == plays[i].colour() ? player.luck : player.luck_from_others;
      luck += worths[i].luck[player.colour];
    }
  }
  if (review_.chances.size() < total_) return;
  const Position& last = total_ > 0 ? game_.plays()[total_ - 1].outcome.next : game_.position();
  const ColourSet won = winners(game_.rules(), last);
  WinChances& end = review_.chances.emplace_back(won.empty() ? coach_.chances(last) : WinChances{});
  for (const Colour colour : clockwise(won)) end[colour] = 1;
}

void Reviewer::rate_choices() {
  const std::size_t rolls_for_each_core = has_two_dice(game_.rules()) ? 2 : 4;
  const auto hands = first_hands(game_.plays().first(total_).subspan(rated()),
                                 rolls_for_each_core * count_cores());
  const Evaluator& evaluator = coach_.evaluator_of(hands.front().front().before);
  std::vector<std::vector<Evaluation>> ends(hands.size());
  run_on_threads(count_cores(), hands.size(),
                 [&](std::size_t i) { ends[i] = rate_ends(evaluator, hands[i]); });
  for (std::size_t i = 0; i < hands.size(); ++i) {
    for (const Play& play : hands[i]) rate_play(play, ends[i]);
  }
}

void Reviewer::rate_play(const Play& play, const std::vector<Evaluation>& ends) {
  const Rules& rules = game_.rules();
  const std::size_t index = rated();
  double& loss = review_.losses.emplace_back();
  if (ends.empty()) return;
  const MoveList moves = legal_moves(rules, play.before, play.roll);
  if (!is_choice(rules, play.before, moves)) return;
  const std::vector<RatedMove> rated = rate_by_ends(rules, play.before, moves, ends);
  loss = share_of(loss_of(rated, play.colour(), *play.move));
  const double best = share_of(rated.front().chances[play.colour()]);
  review_.choices.push_back({index, rated.front().move, best, best - loss});
  PlayerReview& player = *std::ranges::find(review_.players, play.colour(), &PlayerReview::colour);
  player.lost += loss;
  if (game_.seats_at(play)[player.colour] != player.seat) return;
  if (play.unaided) {
    player.skill.add(rated, play);
  } else {
    ++player.hinted_choices;
  }
  if (loss >= least_real_loss) player.worst_moves.push_back(index);
}

void Reviewer::finish() {
  review_.turning_points = turning_points_of(review_);
  for (PlayerReview& player : review_.players) {
    std::ranges::stable_sort(player.worst_moves, std::greater(),
                             [&](std::size_t play) { return review_.losses[play]; });
    player.worst_moves.resize(std::min(player.worst_moves.size(), most_worst_moves));
  }
}

}  // namespace ludo
