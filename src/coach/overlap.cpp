#include "coach/overlap.hpp"

#include <algorithm>

namespace ludo {

bool is_told_by(const Edge& edge, const Reasons& reasons, Progress moved) {
  using enum Reason::Kind;
  const auto any_of = [&](std::initializer_list<Reason::Kind> kinds) {
    return std::ranges::find_first_of(reasons, kinds, {}, &Reason::kind) != reasons.end();
  };
  const bool is_of_mover = edge.origin == moved;
  switch (edge.kind) {
    case Edge::Kind::catches: return any_of({catches, then_catches});
    case Edge::Kind::out_of_reach:
    case Edge::Kind::safer:
    case Edge::Kind::further_ahead:
      return is_of_mover ? any_of({escapes, lessens_risk, enters_lane, comes_home})
                         : any_of({saves_other});
    case Edge::Kind::on_safe_square: return is_of_mover && any_of({reaches_safe_square});
    case Edge::Kind::in_pair: return any_of({makes_pair, makes_blockade});
    case Edge::Kind::off_the_ring: return is_of_mover && any_of({enters_lane, comes_home});
    case Edge::Kind::aims: return edge.other_chance == 0 && any_of({threatens});
    case Edge::Kind::more_home: return any_of({comes_home});
    case Edge::Kind::more_out: return any_of({comes_out});
    case Edge::Kind::gains:
    case Edge::Kind::runs_racers: return any_of({jumps, earns_bonus, comes_home});
    case Edge::Kind::rolls_again: return any_of({rolls_again});
    default: return false;
  }
}

bool is_told_by(const Reason& reason, const Edge& edge, Progress moved) {
  using enum Reason::Kind;
  const bool tells_risk = edge.kind == Edge::Kind::safer || edge.kind == Edge::Kind::risks_cheaper;
  const bool tells_relief = edge.kind == Edge::Kind::safer || edge.kind == Edge::Kind::out_of_reach;
  const bool is_of_mover = edge.origin == moved;
  switch (reason.kind) {
    case catches:
    case then_catches: return edge.kind == Edge::Kind::sends_back_more;
    case threatens: return edge.kind == Edge::Kind::aims && edge.colours == reason.colours;
    case runs_into_reach:
    case stays_in_reach: return tells_risk && is_of_mover;
    case leaves_other: return tells_risk && !is_of_mover && edge.pawn == reason.other;
    case escapes:
    case lessens_risk: return tells_relief && is_of_mover;
    case saves_other: return tells_relief && !is_of_mover && edge.pawn == reason.other;
    case reaches_safe_square: return edge.kind == Edge::Kind::on_safe_square && is_of_mover;
    default: return false;
  }
}

}  // namespace ludo
