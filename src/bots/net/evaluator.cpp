#include "bots/net/evaluator.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/dice.hpp"
#include "bots/net/lockout.hpp"
#include "rules/hand_ends.hpp"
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

Chances Replies::mean() const {
  Chances sums;
  const std::span<const Roll> rolls = all_rolls(dice_count);
  for (std::size_t i = 0; i < each.size(); ++i) {
    const int ways = dice_count == 1 ? 1 : ways_of(rolls[i]);
    for (const Colour colour : all_colours) sums[colour] += ways * each[i].chances[colour];
  }
  for (Probability& chance : sums.values)
    chance = dice_count == 1 ? chance / ways_to_fall(1) : chance / ways_to_fall(2);
  return sums;
}

std::optional<Roll> double_to_try(const Rules& rules, Roll rolled, std::uint64_t bits) {
  if (!has_two_dice(rules) || !rules.all_out_bonus) return std::nullopt;
  const int pips = 1 + static_cast<int>(split_mix(bits, 0) % die_faces);
  return is_double(rolled) ? rolled : Roll{pips, pips};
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

Evaluation Evaluator::at_end(const Position& end, Colour mover) const {
  const bool settled = rules_.teams ? !end.turn() : !PositionEditor::racing(end).contains(mover);
  if (!settled) return {end, net_chances(end)};
  Evaluation evaluation{.position = end, .settled = true};
  for (const Colour colour : all_colours) {
    if (same_side(rules_, colour, mover)) evaluation.chances[colour] = probability_one;
  }
  return evaluation;
}

Evaluation Evaluator::after(const Position& position, const Move& move) const {
  return best_by_net(position, {&move, 1}).evaluation;
}

Evaluation Evaluator::after_passing(const Position& position, Roll roll) const {
  const Position next = after_pass(rules_, position, roll).next;
  return {next, net_chances(next)};
}

Evaluator::Pick Evaluator::best_of(const Position& position, std::span<const Move> moves) const {
  // In a duel's search, to shun lockouts would hide what waiting is worth.
  if (rules_.capture_first && scope() != NetScope::duel)
    return best_by_net(position, moves_without_lockout(rules_, position, moves));
  return best_by_net(position, moves);
}

Evaluator::Pick Evaluator::best_by_net(const Position& position,
                                       std::span<const Move> moves) const {
  const Colour mover = *position.turn();
  Pick best;
  const auto weigh = [&](const Move& first, const Position& end) {
    const Evaluation evaluation = at_end(end, mover);
    if (best.positions++ == 0 || evaluation.chances[mover] > best.evaluation.chances[mover]) {
      best.move = first;
      best.evaluation = evaluation;
    }
    return true;
  };
  if (!is_plain(rules_)) {
    for_each_end(rules_, position, moves, std::cref(weigh));
    return best;
  }
  for (const Move& move : moves | std::views::reverse) {
    Position end = position;
    play_move<false>(rules_, end, move);
    weigh(move, end);
  }
  return best;
}

Replies Evaluator::replies(const Position& position, std::optional<Roll> only_double) const {
  Replies replies;
  replies.dice_count = rules_.dice_count;
  const Evaluation* passed = nullptr;
  const auto reply = [&](Roll roll, const MoveList& moves) {
    if (only_double && is_double(roll) && roll != only_double) {
      replies.each.push_back({});
    } else if (!moves.empty()) {
      const Pick best = best_of(position, moves);
      replies.each.push_back(best.evaluation);
      replies.positions += best.positions;
    } else if (repeats(rules_, roll) || counts_as_six(rules_, roll)) {
      replies.each.push_back(after_passing(position, roll));
    } else {
      // Any other pass is the same whatever was rolled.
      passed = &replies.each.push_back(passed != nullptr ? *passed : after_passing(position, roll));
    }
  };
  for_each_roll(rules_, position, std::cref(reply));
  for (int pips = 1; only_double && pips <= die_faces; ++pips)
    replies.each.begin()[index_of({pips, pips})] = replies.to(*only_double);
  return replies;
}

}  // namespace ludo
