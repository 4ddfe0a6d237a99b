#include "coach/reasons.hpp"

#include <algorithm>

#include "rules/standing.hpp"
#include "rules/threats.hpp"
#include "rules/turn.hpp"

namespace ludo {
namespace {

using Kind = Reason::Kind;

Reason about(Kind kind, const Risk& risk) {
  return {.kind = kind, .colours = risk.hunters(), .risk = risk.chance};
}

bool is_much_less(double less, double more) {
  return more - less >= notable_risk && less <= more * 2 / 3;
}

/// The opponents that one roll of the pawn on `from` would catch.
ColourSet prey_of(const Rules& rules, const Position& position, Colour hunter, Progress from) {
  const Position theirs = on_turn_of(position, hunter);
  ColourSet prey;
  for (int pips = 1; pips <= die_faces; ++pips) {
    for (const Move& move : legal_moves(rules, theirs, Roll{pips})) {
      if (move.from != from) continue;
      for (const Capture& capture : captures(rules, theirs, move)) prey.insert(capture.colour);
    }
  }
  return prey;
}

}  // namespace

Explainer::Explainer(const Rules& rules, const Position& position, const MoveList& moves)
    : rules_(rules),
      track_(track_of(rules.board)),
      position_(position),
      mover_(*position.turn()),
      risks_(rules, position, mover_) {
  for (const Move& move : moves) {
    const Outcome outcome = after_move(rules, position, move);
    candidates_.push_back({move, outcome, Risks(rules, outcome.next, mover_)});
  }
}

const Explainer::Candidate& Explainer::candidate_of(const Move& move) const {
  return *std::ranges::find(candidates_, move, &Candidate::move);
}

OtherPawn Explainer::name_of(Progress pawn, const Move& move) const {
  if (pawn == move.from) return OtherPawn::beside_mover;
  const PawnList pawns = position_.pawns(mover_);
  if (std::ranges::none_of(pawns,
                           [&](Progress each) { return each > pawn && !track_.is_home(each); }))
    return OtherPawn::front;
  const bool has_follower =
      std::ranges::any_of(pawns, [&](Progress each) { return each != yard && each < pawn; });
  return has_follower ? OtherPawn::middle : OtherPawn::back;
}

Shelter Explainer::shelter_left_by(const Move& move) const {
  return shelter_of(rules_, position_, mover_, move.from);
}

bool Explainer::breaks_pair(const Move& move) const {
  const Shelter shelter = shelter_left_by(move);
  return (shelter == Shelter::blockade || shelter == Shelter::pair) &&
         pawns_at(position_, mover_, move.from) == 2;
}

bool Explainer::leaves_safe_square(const Move& move) const {
  const Shelter shelter = shelter_left_by(move);
  const Position next = after_move(rules_, position_, move).next;
  return (shelter == Shelter::safe_square || shelter == Shelter::own_start) &&
         track_.on_ring(move.to) && shelter_of(rules_, next, mover_, move.to) == Shelter::none;
}

bool Explainer::runs_into_reach(const Candidate& candidate) const {
  return candidate.risks.at(candidate.move.to).chance >= notable_risk &&
         risks_.at(candidate.move.from).chance < notable_risk;
}

bool Explainer::could_lessen(Progress pawn, double risk) const {
  return std::ranges::any_of(candidates_, [&](const Candidate& each) {
    const Progress place = each.move.from == pawn ? each.move.to : pawn;
    return place != yard && is_much_less(each.risks.at(place).chance, risk);
  });
}

void Explainer::add_move_effects(Reasons& reasons, const Candidate& candidate) const {
  const Move& move = candidate.move;
  if (move.captures()) {
    Reason& catches = reasons.emplace_back(Reason{Kind::catches});
    for (const Capture& capture : captures(rules_, position_, move)) {
      catches.colours.insert(capture.colour);
      ++catches.count;
      catches.squares += capture.from;
    }
  }
  const Sequel sequel = candidate.outcome.sequel;
  if (sequel == Sequel::again_for_capture || sequel == Sequel::again_for_goal)
    reasons.push_back({Kind::rolls_again});
  if (move.backfired()) {
    reasons.push_back({.kind = Kind::backfires, .squares = move.from});
  } else if (candidate.outcome.came_home) {
    reasons.push_back({Kind::comes_home});
  } else if (move.from == yard) {
    reasons.push_back({Kind::comes_out});
  } else if (move.bounced) {
    reasons.push_back({.kind = Kind::bounces, .squares = track_.home - move.to});
  } else if (track_.is_home(move.from)) {
    reasons.push_back({Kind::moves_up_at_home});
  } else if (track_.on_ring(move.from) && !track_.on_ring(move.to)) {
    reasons.push_back({Kind::enters_lane});
  } else if (move.jump) {
    reasons.push_back({.kind = Kind::jumps, .squares = move.to - move.landing.at});
  }
}

void Explainer::add_own_safety(Reasons& reasons, const Candidate& candidate) const {
  const Move& move = candidate.move;
  if (breaks_pair(move)) reasons.push_back({Kind::breaks_pair});
  if (move.backfired()) return;
  const Risk before = risks_.at(move.from);
  const Risk after = candidate.risks.at(move.to);
  if (before.chance >= notable_risk && after.chance < least_risk) {
    reasons.push_back(about(Kind::escapes, before));
  } else if (is_much_less(after.chance, before.chance)) {
    reasons.push_back(about(Kind::lessens_risk, after));
    reasons.back().earlier_risk = before.chance;
  } else if (after.chance >= notable_risk) {
    reasons.push_back(
        about(runs_into_reach(candidate) ? Kind::runs_into_reach : Kind::stays_in_reach, after));
  }
  if (leaves_safe_square(move)) reasons.push_back({Kind::leaves_safe_square});

  const Shelter shelter = shelter_of(rules_, candidate.outcome.next, mover_, move.to);
  const bool is_new_pair = pawns_at(candidate.outcome.next, mover_, move.to) == 2;
  if (shelter == Shelter::blockade && is_new_pair) reasons.push_back({Kind::makes_blockade});
  if (shelter == Shelter::pair && is_new_pair) reasons.push_back({Kind::makes_pair});
  if ((shelter == Shelter::safe_square || shelter == Shelter::own_start) && move.from != yard)
    reasons.push_back({Kind::reaches_safe_square});
}

void Explainer::add_safety_of_others(Reasons& reasons, const Candidate& candidate) const {
  Reason saved{Kind::saves_other};
  Reason left{Kind::leaves_other};
  for (const Progress pawn : position_.pawns(mover_)) {
    if (pawn == candidate.move.from && pawns_at(position_, mover_, pawn) == 1) continue;
    const auto keep_worse = [&](Reason& reason, const Risk& risk) {
      if (risk.chance <= reason.risk) return;
      reason = about(reason.kind, risk);
      reason.other = name_of(pawn, candidate.move);
    };
    const Risk before = risks_.at(pawn);
    const Risk after = candidate.risks.at(pawn);
    if (after.chance < least_risk) keep_worse(saved, before);
    if (after.chance > before.chance + least_risk || could_lessen(pawn, after.chance))
      keep_worse(left, after);
  }
  for (const Reason& reason : {saved, left}) {
    if (reason.risk >= notable_risk) reasons.push_back(reason);
  }
}

void Explainer::add_threats(Reasons& reasons, const Candidate& candidate) const {
  if (candidate.move.backfired()) return;
  const ColourSet earlier = prey_of(rules_, position_, mover_, candidate.move.from);
  Reason threatens{Kind::threatens};
  for (const Colour colour :
       clockwise(prey_of(rules_, candidate.outcome.next, mover_, candidate.move.to))) {
    if (!earlier.contains(colour)) threatens.colours.insert(colour);
  }
  if (!threatens.colours.empty()) reasons.push_back(threatens);
}

void Explainer::add_what_is_missed(Reasons& reasons, const Move& move) const {
  Reason missed{Kind::misses_catch};
  for (const Candidate& each : candidates_) {
    for (const Capture& capture : captures(rules_, position_, each.move))
      missed.colours.insert(capture.colour);
    if (each.move.from == yard && !each.move.backfired() && move.from != yard)
      reasons.push_back({Kind::misses_entry});
  }
  if (!move.captures() && !missed.colours.empty()) reasons.push_back(missed);
}

// A move that does nothing much may still be best, for what it spares.
void Explainer::add_what_is_kept(Reasons& reasons, const Candidate& candidate) const {
  const Move& move = candidate.move;
  const auto some_move = [&](const auto& does) { return std::ranges::any_of(candidates_, does); };
  if (!breaks_pair(move) &&
      some_move([&](const Candidate& each) { return breaks_pair(each.move); })) {
    reasons.push_back({Kind::keeps_pair});
  } else if (!leaves_safe_square(move) &&
             some_move([&](const Candidate& each) { return leaves_safe_square(each.move); })) {
    reasons.push_back({Kind::keeps_safe_square});
  } else if (candidate.risks.at(move.to).chance < least_risk &&
             some_move([&](const Candidate& each) { return runs_into_reach(each); })) {
    reasons.push_back({Kind::stays_out_of_reach});
  } else {
    reasons.push_back({.kind = Kind::advances, .squares = track_.home - move.to});
  }
}

Reasons Explainer::reasons_for(const Move& move) const {
  const Candidate& candidate = candidate_of(move);
  if (candidate.outcome.finished) {
    const bool was_won = !winners(rules_, position_).empty();
    const bool wins = !was_won && !winners(rules_, candidate.outcome.next).empty();
    return {{wins ? Kind::wins : Kind::finishes}};
  }
  Reasons reasons;
  add_move_effects(reasons, candidate);
  add_own_safety(reasons, candidate);
  add_safety_of_others(reasons, candidate);
  add_threats(reasons, candidate);
  add_what_is_missed(reasons, move);
  if (!move.backfired() && !move.bounced && std::ranges::all_of(reasons, &Reason::is_drawback))
    add_what_is_kept(reasons, candidate);
  std::ranges::sort(reasons, {}, &Reason::kind);
  return reasons;
}

}  // namespace ludo
