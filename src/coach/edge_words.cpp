#include "coach/edge_words.hpp"

#include "base/text/translate.hpp"

namespace ludo {
namespace {

/// Like odds_text, for a roll that may also be certain or impossible.
std::string how_often(double chance) {
  // TRANSLATORS: these two stand in place of odds such as "one time in six".
  if (chance <= 0) return trc("odds", "never");
  return chance >= 1 ? tr("every time") : odds_text(chance);
}

std::string clause_about_pawn(const Edge& edge, const Names& names) {
  using enum Edge::Kind;
  const std::string pawn = pawn_text(edge.pawn);
  const std::string name = names_text(names, edge.colours);
  switch (edge.kind) {
    case out_of_reach:
      return tr("spares {pawn} a risk of {odds} from {names}", "pawn"_a = pawn, "names"_a = name,
                "odds"_a = odds_text(edge.other_chance));
    case safer:
      return tr("keeps the risk to {pawn} down to {odds}, instead of {other}", "pawn"_a = pawn,
                "odds"_a = odds_text(edge.chance), "other"_a = odds_text(edge.other_chance));
    case risks_cheaper:
      return tr("puts the risk on {pawn}, which has less to lose: {odds}", "pawn"_a = pawn,
                "odds"_a = odds_text(edge.chance));
    case on_safe_square: return tr("lets {pawn} wait on a safe square", "pawn"_a = pawn);
    case in_pair: return tr("keeps {pawn} in a pair, which can't be caught", "pawn"_a = pawn);
    case stays_behind:
      return tr("keeps {pawn} behind {name}, as the hunter and not the prey", "pawn"_a = pawn,
                "name"_a = name);
    case clear_of_start:
      return tr("keeps {pawn} away from where {name}'s pawns come out", "pawn"_a = pawn,
                "name"_a = name);
    case further_ahead:
      return trn("puts {pawn} {count} square ahead of {name}, instead of {other}",
                 "puts {pawn} {count} squares ahead of {name}, instead of {other}", edge.count,
                 "pawn"_a = pawn, "count"_a = edge.count, "name"_a = name,
                 "other"_a = edge.other_count);
    case off_the_ring: return tr("gets {pawn} off the ring, to safety", "pawn"_a = pawn);
    case nearer_lane:
      return trn("hurries {pawn}, which can still be caught, to {count} square from safety",
                 "hurries {pawn}, which can still be caught, to {count} squares from safety",
                 edge.count, "pawn"_a = pawn, "count"_a = edge.count);
    case keeps_room:
      return tr("saves {pawn}, which has further to go, for the big rolls", "pawn"_a = pawn);
    case keeps_spare: return tr("leaves a pawn near home as a spare for small rolls");
    default: return tr("brings up {pawn}, which has less to lose", "pawn"_a = pawn);
  }
}

std::string prey_text(const Edge& edge, const Names& names) {
  std::string name = names_text(names, edge.colours);
  if (edge.count == 0) return name;
  return trn("{name}'s pawn that has come {count} square",
             "{name}'s pawn that has come {count} squares", edge.count, "name"_a = name,
             "count"_a = edge.count);
}

std::string clause_about_next_roll(const Edge& edge, const Names& names) {
  using enum Edge::Kind;
  const std::string odds = how_often(edge.chance);
  const std::string other = how_often(edge.other_chance);
  switch (edge.kind) {
    case aims:
      if (edge.other_chance == 0) {
        return tr("keeps {name} within one roll, for a catch {odds}",
                  "name"_a = prey_text(edge, names), "odds"_a = odds);
      }
      return tr("keeps {name} within one roll, for a catch {odds} instead of {other}",
                "name"_a = prey_text(edge, names), "odds"_a = odds, "other"_a = other);
    case playable:
      return tr("leaves a move for the next roll {odds}, instead of {other}", "odds"_a = odds,
                "other"_a = other);
    case harmless:
      if (edge.chance == 0) {
        return tr("keeps a spare move for the next roll, which would otherwise do harm {odds}",
                  "odds"_a = other);
      }
      return tr("lets the next roll force a harmful move only {odds}, instead of {other}",
                "odds"_a = odds, "other"_a = other);
    case nearer_star: return tr("lets the next roll reach a star {odds}", "odds"_a = odds);
    default:
      return tr("lets the next roll bring a pawn home {odds}, instead of {other}", "odds"_a = odds,
                "other"_a = other);
  }
}

}  // namespace

std::string edge_clause(const Edge& edge, const Names& names) {
  using enum Edge::Kind;
  const std::string name = names_text(names, edge.colours);
  const int count = edge.count;
  switch (edge.kind) {
    case catches: return tr("catches {names}", "names"_a = name);
    case hurts_leader:
      return tr("hurts {names}, the greater danger in the race, and not {others}", "names"_a = name,
                "others"_a = names_text(names, edge.other_colours));
    case sends_back_more:
      return trn("catches {names} for {count} square, instead of {other}",
                 "catches {names} for {count} squares, instead of {other}", count, "names"_a = name,
                 "count"_a = count, "other"_a = edge.other_count);
    case guards:
      return trn("keeps a guard {count} square behind {name}",
                 "keeps a guard {count} squares behind {name}", count, "count"_a = count,
                 "name"_a = name);
    case closes_in:
      return trn("follows {name} at {count} square, instead of {other}",
                 "follows {name} at {count} squares, instead of {other}", count, "count"_a = count,
                 "name"_a = name, "other"_a = edge.other_count);
    case blocks: return tr("holds {name} up behind a blockade", "name"_a = name);
    case more_home: return tr("gets one more pawn home");
    case more_out: return tr("has one more pawn out of the yard");
    case gains:
      return trn("gains {count} square more in the race", "gains {count} squares more in the race",
                 count, "count"_a = count);
    case runs_racers:
      return trn("gains {count} square more with a pawn that must get home, and not a spare",
                 "gains {count} squares more with a pawn that must get home, and not a spare",
                 count, "count"_a = count);
    case rolls_again: return tr("earns another roll");
    case less_at_stake:
      return trn("stakes {count} square on the next roll, instead of {other}",
                 "stakes {count} squares on the next roll, instead of {other}", count,
                 "count"_a = count, "other"_a = edge.other_count);
    case aims:
    case playable:
    case harmless:
    case nearer_star:
    case nearer_home: return clause_about_next_roll(edge, names);
    default: return clause_about_pawn(edge, names);
  }
}

}  // namespace ludo
