#include "bots/net/evaluator.hpp"

#include <algorithm>
#include <limits>

#include "rules/move_tree.hpp"

namespace ludo {
namespace {

/// `probability_one`, halved as often as a fixed-point number says, to within 2 parts in 10,000.
std::int64_t halved(std::int32_t times) {
  const std::int64_t part = times & ((1 << fraction_bits) - 1);
  // A cubic for 2 to the power of -part, which is exact at both ends.
  std::int64_t value = 0;
  for (const std::int64_t term : {661'190, 3'869'665, 11'597'083, probability_one}) {
    value = term - ((value * part) >> fraction_bits);
  }
  return value >> std::min(times >> fraction_bits, 32);
}

}  // namespace

Chances mean_of(const Replies& replies) {
  Chances mean;
  for (const Evaluation& reply : replies) {
    for (const Colour colour : all_colours) mean[colour] += reply.chances[colour];
  }
  for (Probability& chance : mean.values) chance /= die_faces;
  return mean;
}

SmallSet<int> scored_seats(const Rules& rules, ColourSet racing, Colour turn) {
  if (rules.teams) return {0, 1};
  SmallSet<int> seats;
  for (int seat = 0; seat < output_units; ++seat) {
    if (racing.contains(colour_after(turn, seat))) seats.insert(seat);
  }
  return seats;
}

Evaluator::Evaluator(std::shared_ptr<const Net> net, const Rules& rules)
    : net_(std::move(net)),
      rules_(rules),
      finder_(rules, net_->training_info),
      forward_(vector_forwards().front()) {}

Chances Evaluator::chances(const Position& position) const {
  if (position.steps().empty()) return net_chances(position);
  const MoveList moves = legal_moves(rules_, position, no_roll);
  return (moves.empty() ? after_passing(position, no_roll) : best_of(position, moves).evaluation)
      .chances;
}

Chances Evaluator::net_chances(const Position& position) const {
  const Scores scores = forward_.run(net_->weights, finder_.inputs_of(position));
  const SmallSet<int> seats = scored_seats(rules_, in_view(rules_, position), *position.turn());
  std::int32_t best = scores[0];
  for (int seat = 1; seat < output_units; ++seat) {
    if (seats.contains(seat)) best = std::max(best, scores[seat]);
  }
  std::array<std::int64_t, output_units> odds{};
  std::int64_t sum = 0;
  for (int seat = 0; seat < output_units; ++seat) {
    if (seats.contains(seat)) odds[seat] = halved(best - scores[seat]);
    sum += odds[seat];
  }
  const std::int64_t scale = (std::int64_t{probability_one} << 32) / sum;
  Chances chances;
  for (const Colour colour : all_colours) {
    const int seat = seats_between(*position.turn(), colour) & (rules_.teams ? 1 : 3);
    // The cap is short of `probability_one`, so that a move that wins now beats every other move.
    chances[colour] =
        std::min(static_cast<Probability>((odds[seat] * scale) >> 32), probability_one - 1);
  }
  return chances;
}

Evaluation Evaluator::after(const Position& position, const Move& move) const {
  Seen seen;
  return after(position, move, seen);
}

Evaluation Evaluator::after(const Position& position, const Move& move, Seen& seen) const {
  Evaluation evaluation{.position = position};
  const Position& next = evaluation.position;
  const TurnEffect effect = play_move(rules_, evaluation.position, move);
  evaluation.settled = rules_.teams ? effect.sequel == Sequel::game_over : effect.finished;
  if (evaluation.settled) {
    for (const Colour colour : all_colours) {
      if (same_side(rules_, colour, *position.turn())) evaluation.chances[colour] = probability_one;
    }
    return evaluation;
  }
  const bool is_whole_roll = position.steps().empty() && next.steps().empty();
  if (is_whole_roll) {
    evaluation.chances = net_chances(next);
    return evaluation;
  }
  const auto known = std::ranges::find(seen, next, &Seen::value_type::first);
  if (known != seen.end()) return known->second;
  const Evaluation best = next.steps().empty()
                              ? Evaluation{next, net_chances(next)}
                              : best_of(next, legal_moves(rules_, next, no_roll), seen).evaluation;
  return seen.emplace_back(next, best).second;
}

Evaluation Evaluator::after_passing(const Position& position, Roll roll) const {
  const Position next = after_pass(rules_, position, roll).next;
  return {next, net_chances(next)};
}

Evaluator::Pick Evaluator::best_of(const Position& position, const MoveList& moves) const {
  Seen seen;
  return best_of(position, moves, seen);
}

Evaluator::Pick Evaluator::best_of(const Position& position, const MoveList& moves,
                                   Seen& seen) const {
  const Colour mover = *position.turn();
  Pick best{moves.front(), after(position, moves.front(), seen)};
  for (std::size_t i = 1; i < moves.size(); ++i) {
    const Evaluation evaluation = after(position, moves[i], seen);
    if (evaluation.chances[mover] >= best.evaluation.chances[mover]) best = {moves[i], evaluation};
  }
  return best;
}

Replies Evaluator::replies(const Position& position) const {
  Replies replies;
  const Evaluation* passed = nullptr;
  const auto reply = [&](Roll roll, const MoveList& moves) {
    Evaluation& best = replies[roll.pips - 1];
    if (moves.empty()) {
      // A pass is the same whatever was rolled, but for a six.
      best = passed != nullptr && roll.pips < die_faces ? *passed : after_passing(position, roll);
      passed = &best;
    } else {
      best = best_of(position, moves).evaluation;
    }
  };
  for_each_roll(rules_, position, std::cref(reply));
  return replies;
}

}  // namespace ludo
