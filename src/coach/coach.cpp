#include "coach/coach.hpp"

#include <algorithm>

#include "bots/net/shipped.hpp"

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

bool Hint::is_about_equal(const Advice& advice) const {
  return moves.size() > 1 && std::max(advice.loss, moves[1].loss) < least_real_loss;
}

bool Coach::is_rough() const {
  // Under these rules a side can bounce about in its lane and hunt a last pawn for hundreds of
  // rolls, which the net underrates.
  const bool has_sieges = rules().teams && rules().overshoot == Overshoot::bounce &&
                          rules().stacking == Stacking::blockade;
  return has_sieges || !has_net_of_its_own(rules());
}

WinChances Coach::chances(const Position& position, std::optional<Roll> roll) const {
  if (!position.steps().empty()) return shares_of(evaluator_of(position).chances(position));
  const Replies replies = evaluator_of(position).replies(position);
  return shares_of(roll ? replies[roll->pips - 1].chances : mean_of(replies));
}

RollWorth Coach::weigh(const Position& position, Roll roll) const {
  if (roll == no_roll) return {chances(position), {}};
  const Replies replies = evaluator_of(position).replies(position);
  RollWorth worth{shares_of(mean_of(replies)), shares_of(replies[roll.pips - 1].chances)};
  for (const Colour colour : all_colours) worth.luck[colour] -= worth.before[colour];
  return worth;
}

Hint Coach::hint(const Position& position, Roll roll) const {
  const MoveList moves = legal_moves(rules(), position, roll);
  const Evaluator& evaluator = evaluator_of(position);
  const Explainer explainer(rules(), position, moves,
                            [&](const Position& later, const MoveList& steps, Progress) {
                              return evaluator.best_of(later, steps).move;
                            });
  Hint hint;
  for (const RatedMove& rated : search(evaluator, position, moves).moves) {
    const double win = share_of(rated.chances[*position.turn()]);
    const double best = hint.moves.empty() ? win : hint.moves.front().win;
    hint.moves.push_back({rated.move, win, best - win, explainer.risk_after(rated.move),
                          explainer.reasons_for(rated.move), explainer.moves_after(rated.move)});
  }
  return hint;
}

}  // namespace ludo
