#include "coach/coach.hpp"

#include <algorithm>

#include "bots/net/shipped.hpp"
#include "coach/comparison.hpp"

namespace ludo {
namespace {

WinChances shares_of(const Chances& chances) {
  WinChances shares;
  for (const Colour colour : all_colours) shares[colour] = share_of(chances[colour]);
  return shares;
}

}  // namespace

std::size_t Hint::rank_of(const Move& move) const {
  return std::ranges::find(moves, move, &Advice::move) - moves.begin();
}

const Advice* Hint::runner_up() const {
  const auto other = std::ranges::find_if(
      moves, [&](const Advice& each) { return each.end != moves.front().end; });
  return other != moves.end() ? &*other : nullptr;
}

bool Hint::is_about_equal(const Advice& advice) const {
  if (runner_up() == nullptr) return moves.size() > 1;
  return std::max(advice.loss, runner_up()->loss) < least_real_loss;
}

Coach::Coach(const Rules& rules) : evaluators_(rules), has_wild_rules_(are_wild(rules)) {}

bool Coach::is_rough(const Position& position) const {
  return has_wild_rules_ && !is_duel(rules(), position.seated().size());
}

WinChances Coach::chances(const Position& position, std::optional<Roll> roll) const {
  if (!position.steps().empty()) return shares_of(evaluator_of(position).chances(position));
  const Replies replies = evaluator_of(position).replies(position);
  return shares_of(roll ? replies.to(*roll).chances : replies.mean());
}

RollWorth Coach::weigh(const Position& position, Roll roll) const {
  if (roll == no_roll) return {chances(position), {}};
  const Replies replies = evaluator_of(position).replies(position);
  RollWorth worth{shares_of(replies.mean()), shares_of(replies.to(roll).chances)};
  for (const Colour colour : all_colours) worth.luck[colour] -= worth.before[colour];
  return worth;
}

Hint Coach::hint(const Position& position, Roll roll) const {
  const MoveList moves = legal_moves(rules(), position, roll);
  const SearchResult result = search(evaluator_of(position), position, moves);
  const Explainer explainer(rules(), position, moves,
                            [&](const Position& later, const MoveList& steps, Progress) {
                              return rate_by_ends(rules(), later, steps, result.ends).front().move;
                            });
  Hint hint;
  for (const RatedMove& rated : result.moves) {
    const double win = share_of(rated.chances[*position.turn()]);
    const double best = hint.moves.empty() ? win : hint.moves.front().win;
    const auto better = rated.end > 0 ? std::optional(result.moves.front().move) : std::nullopt;
    hint.moves.push_back({rated.move, win, best - win, explainer.risk_after(rated.move),
                          explainer.reasons_for(rated.move, better),
                          explainer.line_of(rated.move).rest, rated.end});
  }
  add_edges(hint, evaluator_of(position), position, explainer);
  return hint;
}

}  // namespace ludo
