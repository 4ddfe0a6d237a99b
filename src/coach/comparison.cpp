#include "coach/comparison.hpp"

#include <algorithm>

#include "coach/overlap.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// How many times better the mover's odds are at the first end than at the second, by the net.
double odds_ratio(const Evaluator& evaluator, Colour mover, const Position& better,
                  const Position& worse) {
  const auto odds_at = [&](const Position& end) {
    const double chance = share_of(evaluator.chances(end)[mover] + 1);
    return chance / (1.001 - chance);
  };
  return odds_at(better) / odds_at(worse);
}

/// The opposing pawn without which the net would see less than half of the first end's lead. So a
/// true fact that has nothing to do with that lead is seldom given as its cause.
std::optional<Capture> key_pawn_of(const Evaluator& evaluator, Colour mover, const Position& better,
                                   const Position& worse) {
  const Rules& rules = evaluator.rules();
  const double lead = odds_ratio(evaluator, mover, better, worse);
  std::optional<Capture> key;
  double least = lead;
  for (const Colour colour : clockwise(better.seated())) {
    for (const Progress place : better.pawns(colour)) {
      if (same_side(rules, colour, mover) || !track_of(rules.board).is_shared(place) ||
          pawns_at(worse, colour, place) == 0)
        continue;
      const auto without = [&](Position end) {
        PositionEditor(end).move_pawn(colour, place, yard);
        return end;
      };
      const double left = odds_ratio(evaluator, mover, without(better), without(worse));
      if (left < least) key = {colour, place};
      least = std::min(least, left);
    }
  }
  return least * least < lead ? key : std::nullopt;
}

bool has_reason(const Advice& advice, Reason::Kind kind) {
  return std::ranges::count(advice.reasons, kind, &Reason::kind) > 0;
}

/// The weightiest edge, and one more of another kind if it weighs nearly as much.
Edges worth_telling(const Edges& edges, const Advice& advice, const Advice& other) {
  // A reason that both moves have tells no difference.
  Reasons own = advice.reasons;
  std::erase_if(own, [&](const Reason& reason) { return has_reason(other, reason.kind); });
  Edges told;
  for (int taken = 0; const Edge& edge : edges) {
    if (taken == 2 || 2 * edge.weight < edges.front().weight) break;
    const auto is_alike = [&](const Edge& earlier) {
      return earlier.kind == edge.kind || (edge.origin != yard && earlier.origin == edge.origin) ||
             (!edge.colours.empty() && earlier.colours == edge.colours);
    };
    if (std::ranges::any_of(told, is_alike)) continue;
    ++taken;
    if (!is_told_by(edge, own, advice.move.from)) told.push_back(edge);
  }
  return told;
}

bool has_own_drawback(const Advice& advice, const Advice& best) {
  return std::ranges::any_of(advice.reasons, [&](const Reason& reason) {
    return reason.is_drawback() && !has_reason(best, reason.kind);
  });
}

}  // namespace

void add_edges(Hint& hint, const Evaluator& evaluator, const Position& position,
               const Explainer& explainer) {
  if (hint.runner_up() == nullptr) return;
  const Colour mover = *position.turn();
  const Advice& best = hint.moves.front();
  const auto end_of = [&](const Advice& advice) { return explainer.line_of(advice.move).end; };
  const auto finishes = [&](const Advice& advice) { return is_done(end_of(advice), mover); };
  if (std::ranges::any_of(hint.moves, finishes)) return;
  const Forecast forecast(evaluator.rules());
  const auto stance_of = [&](const Advice& advice) {
    return Stance(forecast, position, explainer.line_of(advice.move),
                  explainer.risks_after(advice.move));
  };
  const Stance of_best = stance_of(best);
  const auto edges_over = [&](const Advice& advice) {
    return edges_of(evaluator.rules(), position, of_best, stance_of(advice),
                    key_pawn_of(evaluator, mover, end_of(best), end_of(advice)));
  };
  const Edges lead = edges_over(*hint.runner_up());
  for (Advice& advice : hint.moves) {
    if (advice.end == best.end) {
      advice.edges = worth_telling(lead, advice, *hint.runner_up());
    } else if (advice.loss >= least_real_loss && !has_own_drawback(advice, best)) {
      const Edges edges = advice.end == hint.runner_up()->end ? lead : edges_over(advice);
      if (!edges.empty()) advice.lacks = edges.front();
    }
  }
}

}  // namespace ludo
