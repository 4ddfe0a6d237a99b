#include "coach/reasons.hpp"

#include <algorithm>
#include <ranges>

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
  ColourSet prey;
  for (const Threat& threat : threats_by(rules, position, hunter)) {
    if (threat.from == from && threat.way != Threat::By::whole_roll)
      prey.insert(threat.capture.colour);
  }
  return prey;
}

/// Only the first drawbacks are told, and the mover's risk may be the smaller one.
void put_greater_risk_first(Reasons& reasons) {
  const auto left = std::ranges::find(reasons, Kind::leaves_other, &Reason::kind);
  const auto own = std::ranges::find_if(reasons, [](const Reason& reason) {
    return reason.kind == Kind::runs_into_reach || reason.kind == Kind::stays_in_reach;
  });
  if (left != reasons.end() && own != reasons.end() && own->risk < left->risk)
    std::rotate(own, left, left + 1);
}

}  // namespace

OtherPawn name_of_pawn(const Track& track, const Position& position, Progress pawn) {
  if (pawn == yard) return OtherPawn::in_yard;
  const PawnList pawns = position.pawns(*position.turn());
  if (std::ranges::none_of(pawns,
                           [&](Progress each) { return each > pawn && !track.is_home(each); }))
    return OtherPawn::front;
  const bool has_follower =
      std::ranges::any_of(pawns, [&](Progress each) { return each != yard && each < pawn; });
  return has_follower ? OtherPawn::middle : OtherPawn::back;
}

Explainer::Explainer(const Rules& rules, const Position& position, const MoveList& moves,
                     const StepChooser& choose)
    : rules_(rules),
      track_(track_of(rules.board)),
      position_(position),
      mover_(*position.turn()),
      risks_(rules, position, mover_) {
  for (const Move& move : moves) {
    const HandLine line = line_from(rules, position, move, choose);
    const auto twin = std::ranges::find(candidates_, line.end,
                                        [](const Candidate& each) { return each.line.end; });
    candidates_.push_back(
        {move, after_move(rules, position, move), line,
         twin != candidates_.end() ? twin->risks : Risks(rules, line.end, mover_)});
  }
}

const Explainer::Candidate& Explainer::candidate_of(const Move& move) const {
  return *std::ranges::find(candidates_, move, &Candidate::move);
}

Shelter Explainer::shelter_left_by(const Move& move) const {
  return shelter_of(rules_, position_, mover_, move.from);
}

bool Explainer::breaks_pair(const Move& move) const {
  const Shelter shelter = shelter_left_by(move);
  return (shelter == Shelter::blockade || shelter == Shelter::pair) &&
         pawns_at(position_, mover_, move.from) == 2;
}

bool Explainer::leaves_safe_square(const Candidate& candidate) const {
  const Shelter shelter = shelter_left_by(candidate.move);
  const HandLine& line = candidate.line;
  return (shelter == Shelter::safe_square || shelter == Shelter::own_start) &&
         track_.is_shared(line.place()) &&
         shelter_of(rules_, line.end, mover_, line.place()) == Shelter::none;
}

bool Explainer::runs_into_reach(const Candidate& candidate) const {
  return candidate.risk().chance >= notable_risk &&
         risks_.at(candidate.move.from).chance < notable_risk;
}

bool Explainer::could_lessen(Progress pawn, double risk) const {
  return std::ranges::any_of(candidates_, [&](const Candidate& each) {
    const Progress place = std::ranges::find(each.line.pawns, pawn, &HandLine::Pawn::from)->to;
    return place != yard && is_much_less(each.risks.at(place).chance, risk);
  });
}

void Explainer::add_gains(Reasons& reasons, const Candidate& candidate) const {
  const auto& [move, outcome, line, risks] = candidate;
  if (move.captures()) {
    Reason& catches = reasons.emplace_back(Reason{Kind::catches});
    for (const Capture& capture : captures(rules_, position_, move)) {
      catches.colours.insert(capture.colour);
      ++catches.count;
      catches.squares += squares_gone(capture.from);
    }
  }
  Reason later{Kind::then_catches};
  for (const Capture& capture : line.later_captures) later.colours.insert(capture.colour);
  if (!later.colours.empty()) reasons.push_back(later);
  if (line.end.caught() != position_.caught()) reasons.push_back({Kind::opens_lane});
  const Hand bonuses = bonuses_for(rules_, move, outcome.came_home);
  for (const int bonus : bonuses.list()) {
    if (std::ranges::count(line.rest, bonus, [](const LaterMove& each) { return each.move.step; }) >
        0)
      reasons.push_back({.kind = Kind::earns_bonus, .squares = bonus});
  }
  const bool earns_roll = (move.captures() && rules_.roll_again_on.contains(Bonus::capture)) ||
                          (outcome.came_home && rules_.roll_again_on.contains(Bonus::goal));
  if (earns_roll && !repeats(rules_, move.roll) && !position_.again())
    reasons.push_back({Kind::rolls_again});
}

void Explainer::add_move_effects(Reasons& reasons, const Candidate& candidate) const {
  const Move& move = candidate.move;
  const Progress place = candidate.line.place();
  if (track_.is_home(place) && !track_.is_home(move.from)) return;
  if (place == yard) {
    reasons.push_back({.kind = Kind::backfires, .squares = squares_gone(move.from)});
  } else if (move.from == yard) {
    reasons.push_back({Kind::comes_out});
  } else if (move.bounced) {
    reasons.push_back({.kind = Kind::bounces, .squares = track_.home - move.to});
  } else if (track_.is_home(move.from)) {
    reasons.push_back({Kind::moves_up_at_home});
  } else if (went_round(move)) {
    reasons.push_back({Kind::goes_round});
  } else if (leaves_ring(track_, move)) {
    reasons.push_back({Kind::enters_lane});
  } else if (move.jump) {
    reasons.push_back({.kind = Kind::jumps, .squares = move.to - move.landing.at});
  }
}

void Explainer::add_later_effects(Reasons& reasons, const Candidate& candidate) const {
  const Position& end = candidate.line.end;
  const int arrivals = pawns_home(rules_, end, mover_) - pawns_home(rules_, position_, mover_);
  if (arrivals > 0) reasons.push_back({.kind = Kind::comes_home, .count = arrivals});
  if (pawns_at(end, mover_, yard) < pawns_at(position_, mover_, yard) &&
      candidate.move.from != yard)
    reasons.push_back({Kind::comes_out});
}

void Explainer::add_own_safety(Reasons& reasons, const Candidate& candidate) const {
  const Move& move = candidate.move;
  if (breaks_pair(move)) reasons.push_back({Kind::breaks_pair});
  const Position& end = candidate.line.end;
  const Progress place = candidate.line.place();
  if (place == yard) return;
  const Risk before = risks_.at(move.from);
  const Risk after = candidate.risk();
  if (before.chance >= notable_risk && after.chance < least_risk) {
    reasons.push_back(about(Kind::escapes, before));
  } else if (is_much_less(after.chance, before.chance)) {
    reasons.push_back(about(Kind::lessens_risk, after));
    reasons.back().earlier_risk = before.chance;
  } else if (after.chance >= notable_risk) {
    reasons.push_back(
        about(runs_into_reach(candidate) ? Kind::runs_into_reach : Kind::stays_in_reach, after));
  }
  if (leaves_safe_square(candidate)) reasons.push_back({Kind::leaves_safe_square});
  if (end.turn() == mover_ && end.sixes() == max_sixes && pawn_at_stake(rules_, end) == place) {
    reasons.push_back({.kind = Kind::risks_third_six,
                       .count = has_two_dice(rules_) && repeats(rules_, {1, 1}) ? 2 : 1});
  }

  const Shelter shelter = shelter_of(rules_, end, mover_, place);
  const bool is_new_pair = pawns_at(end, mover_, place) == 2;
  if (shelter == Shelter::blockade && is_new_pair) reasons.push_back({Kind::makes_blockade});
  if (shelter == Shelter::pair && is_new_pair) reasons.push_back({Kind::makes_pair});
  if ((shelter == Shelter::safe_square || shelter == Shelter::own_start) &&
      (move.from != yard || place != move.to))
    reasons.push_back({Kind::reaches_safe_square});
}

void Explainer::add_safety_of_others(Reasons& reasons, const Candidate& candidate) const {
  Reason saved{Kind::saves_other};
  Reason left{Kind::leaves_other};
  for (const HandLine::Pawn& pawn : candidate.line.pawns | std::views::drop(1)) {
    const auto keep_worse = [&](Reason& reason, const Risk& risk) {
      if (risk.chance <= reason.risk) return;
      reason = about(reason.kind, risk);
      reason.other = pawn.from == candidate.move.from && pawn.from != yard
                         ? OtherPawn::beside_mover
                         : name_of_pawn(track_, position_, pawn.from);
    };
    const Risk before = risks_.at(pawn.from);
    const Risk after = candidate.risks.at(pawn.to);
    if (after.chance < least_risk && pawn.to != yard) keep_worse(saved, before);
    if (after.chance > before.chance + least_risk || could_lessen(pawn.from, after.chance))
      keep_worse(left, after);
  }
  for (const Reason& reason : {saved, left}) {
    if (reason.risk >= notable_risk) reasons.push_back(reason);
  }
}

void Explainer::add_threats(Reasons& reasons, const Candidate& candidate) const {
  if (candidate.line.place() == yard) return;
  const ColourSet earlier = prey_of(rules_, position_, mover_, candidate.move.from);
  Reason threatens{Kind::threatens};
  for (const Colour colour :
       clockwise(prey_of(rules_, candidate.line.end, mover_, candidate.line.place()))) {
    if (!earlier.contains(colour)) threatens.colours.insert(colour);
  }
  if (!threatens.colours.empty()) reasons.push_back(threatens);
}

void Explainer::add_what_is_missed(Reasons& reasons, const Candidate& candidate) const {
  const HandLine& line = candidate.line;
  Reason missed{Kind::misses_catch};
  bool could_enter = false;
  for (const Candidate& each : candidates_) {
    for (const Capture& capture : captures(rules_, position_, each.move))
      missed.colours.insert(capture.colour);
    for (const Capture& capture : each.line.later_captures) missed.colours.insert(capture.colour);
    could_enter = could_enter || (each.move.from == yard && !each.move.backfired());
  }
  if (could_enter && !line.leaves(yard)) reasons.push_back({Kind::misses_entry});
  if (!line.captures() && !missed.colours.empty()) reasons.push_back(missed);
}

// A move that does nothing much may still be best, for what it spares.
void Explainer::add_what_is_kept(Reasons& reasons, const Candidate& candidate,
                                 std::optional<Move> better) const {
  const Move& move = candidate.move;
  const auto some_move = [&](const auto& does) {
    return better ? does(candidate_of(*better)) : std::ranges::any_of(candidates_, does);
  };
  const auto stays = [&](Progress place) { return !candidate.line.leaves(place); };
  if (!breaks_pair(move) && some_move([&](const Candidate& each) {
        return breaks_pair(each.move) && stays(each.move.from);
      })) {
    reasons.push_back({Kind::keeps_pair});
  } else if (!leaves_safe_square(candidate) && some_move([&](const Candidate& each) {
               return leaves_safe_square(each) && stays(each.move.from);
             })) {
    reasons.push_back({Kind::keeps_safe_square});
  } else if (candidate.risk().chance < least_risk &&
             some_move([&](const Candidate& each) { return runs_into_reach(each); })) {
    reasons.push_back({Kind::stays_out_of_reach});
  } else if (goes_round_again(rules_, candidate.line.end, mover_)) {
    reasons.push_back({Kind::hunts});
  } else {
    reasons.push_back(
        {.kind = Kind::advances, .squares = squares_to_home(track_, candidate.line.place())});
  }
}

Reasons Explainer::reasons_for(const Move& move, std::optional<Move> better) const {
  const Candidate& candidate = candidate_of(move);
  if (is_done(candidate.line.end, mover_)) {
    const bool was_won = !winners(rules_, position_).empty();
    const bool wins = !was_won && !winners(rules_, candidate.line.end).empty();
    return {{wins ? Kind::wins : Kind::finishes}};
  }
  Reasons reasons;
  add_gains(reasons, candidate);
  add_move_effects(reasons, candidate);
  add_later_effects(reasons, candidate);
  add_own_safety(reasons, candidate);
  add_safety_of_others(reasons, candidate);
  add_threats(reasons, candidate);
  add_what_is_missed(reasons, candidate);
  if (candidate.line.place() != yard && !move.bounced && !went_round(move) &&
      std::ranges::all_of(reasons, &Reason::is_drawback))
    add_what_is_kept(reasons, candidate, better);
  std::ranges::sort(reasons, {}, &Reason::kind);
  put_greater_risk_first(reasons);
  return reasons;
}

}  // namespace ludo
