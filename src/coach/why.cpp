#include "coach/why.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "coach/edge_words.hpp"
#include "coach/overlap.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

struct Odds {
  double chance;
  const char* words;
};

constexpr auto simple_odds = std::to_array<Odds>({
    {1.0, N_("nearly every time")},       {9.0 / 10, N_("nine times in ten")},
    {5.0 / 6, N_("five times in six")},   {4.0 / 5, N_("four times in five")},
    {3.0 / 4, N_("three times in four")}, {2.0 / 3, N_("two times in three")},
    {3.0 / 5, N_("three times in five")}, {1.0 / 2, N_("one time in two")},
    {4.0 / 9, N_("four times in nine")},  {2.0 / 5, N_("two times in five")},
    {1.0 / 3, N_("one time in three")},   {2.0 / 7, N_("two times in seven")},
    {1.0 / 4, N_("one time in four")},    {1.0 / 5, N_("one time in five")},
    {1.0 / 6, N_("one time in six")},     {1.0 / 7, N_("one time in seven")},
    {1.0 / 8, N_("one time in eight")},   {1.0 / 9, N_("one time in nine")},
    {1.0 / 10, N_("one time in ten")},
});

std::string reach_text(const Names& names, ColourSet colours) {
  // TRANSLATORS: it follows "out of" and "in".
  return trn("{names}'s reach", "the reach of {names}", colours.size(),
             "names"_a = names_text(names, colours));
}

std::string catch_clause(const Reason& reason, const Names& names) {
  const std::string victims = names_text(names, reason.colours);
  if (reason.count > 1) {
    return trn("catches {count} pawn of {names}, sending it back {squares} squares in all",
               "catches {count} pawns of {names}, sending them back {squares} squares in all",
               reason.count, "count"_a = reason.count, "names"_a = victims,
               "squares"_a = reason.squares);
  }
  return trn("catches {name}, who goes back {count} square",
             "catches {name}, who goes back {count} squares", reason.squares, "name"_a = victims,
             "count"_a = reason.squares);
}

std::string risk_clause(const Reason& reason, const Names& names) {
  using enum Reason::Kind;
  const std::string reach = reach_text(names, reason.colours);
  const std::string odds = odds_text(reason.risk);
  switch (reason.kind) {
    case escapes:
      return tr("gets out of {reach}, where it would be caught {odds}", "reach"_a = reach,
                "odds"_a = odds);
    case lessens_risk:
      return tr("cuts its risk of being caught from {earlier} to {odds}",
                "earlier"_a = odds_text(reason.earlier_risk), "odds"_a = odds);
    case saves_other:
      return tr("frees {pawn} from {reach}, where it would be caught {odds}",
                "pawn"_a = pawn_text(reason.other), "reach"_a = reach, "odds"_a = odds);
    case runs_into_reach:
      return tr("lands in {reach}, where it would be caught {odds}", "reach"_a = reach,
                "odds"_a = odds);
    case stays_in_reach:
      return tr("ends in {reach}, where it would still be caught {odds}", "reach"_a = reach,
                "odds"_a = odds);
    default:
      return tr("leaves {pawn} in {reach}, to be caught {odds}", "pawn"_a = pawn_text(reason.other),
                "reach"_a = reach, "odds"_a = odds);
  }
}

std::string clause_of(const Reason& reason, const Names& names) {
  using enum Reason::Kind;
  const int squares = reason.squares;
  switch (reason.kind) {
    case wins: return tr("wins the game");
    case finishes: return tr("brings the last pawn home");
    case catches: return catch_clause(reason, names);
    case then_catches:
      return tr("catches {names} with a later step", "names"_a = names_text(names, reason.colours));
    case opens_lane: return tr("opens the way home with a first catch");
    case earns_bonus:
      return trn("earns a move of {count} square", "earns a move of {count} squares", squares,
                 "count"_a = squares);
    case hunts: return tr("moves on in search of a first catch");
    case goes_round: return tr("passes its lane for want of a catch, and must go round again");
    case risks_third_six:
      return reason.count == 2 ? tr("would go back to the yard if a third double came")
                               : tr("would go back to the yard if a third six came");
    case comes_home:
      return reason.count == 1 ? tr("brings a pawn home")
                               : trn("brings {count} pawn home", "brings {count} pawns home",
                                     reason.count, "count"_a = reason.count);
    case comes_out: return tr("brings a new pawn out");
    case makes_blockade: return tr("makes a blockade");
    case makes_pair: return tr("makes a pair, which can't be caught");
    case reaches_safe_square: return tr("reaches a safe square");
    case enters_lane: return tr("leaves the ring, so nobody can catch it any more");
    case jumps:
      return trn("gains {count} square by a star", "gains {count} squares by a star", squares,
                 "count"_a = squares);
    case rolls_again: return tr("earns another roll");
    case threatens:
      return tr("comes within one roll of catching {names}",
                "names"_a = names_text(names, reason.colours));
    case keeps_pair: return tr("lets two other pawns stay together");
    case keeps_safe_square: return tr("lets another pawn stay on its safe square");
    case stays_out_of_reach: return tr("moves on without coming into anyone's reach");
    case advances:
      return trn("moves on, to {count} square from home", "moves on, to {count} squares from home",
                 squares, "count"_a = squares);
    case moves_up_at_home: return tr("moves up inside home");
    case backfires: return tr("lands on a safe pawn, which sends it back to the yard");
    case bounces:
      return trn("bounces back, to {count} square from home",
                 "bounces back, to {count} squares from home", squares, "count"_a = squares);
    case misses_catch:
      return tr("passes up catching {names} with this roll",
                "names"_a = names_text(names, reason.colours));
    case misses_entry: return tr("leaves a pawn in the yard that could come out");
    case breaks_pair: return tr("breaks up a pair");
    case leaves_safe_square: return tr("takes the moving pawn off a safe square");
    case escapes:
    case lessens_risk:
    case saves_other:
    case runs_into_reach:
    case stays_in_reach:
    case leaves_other: break;
  }
  return risk_clause(reason, names);
}

/// Whether an edge says the same, or something better.
bool is_outdone(const Reason& reason, const Advice& advice) {
  return std::ranges::any_of(advice.edges, [&](const Edge& edge) {
    return reason.is_stopgap() || is_told_by(reason, edge, advice.move.from);
  });
}

/// Joins the clauses with semicolons, since they have commas of their own.
std::string clause_list(const std::vector<std::string>& clauses) {
  if (clauses.size() < 2) return clauses.empty() ? "" : clauses.front();
  return tr("{clauses}; and {last}",
            "clauses"_a = joined(std::span(clauses).first(clauses.size() - 1), "; "),
            "last"_a = clauses.back());
}

}  // namespace

std::string odds_text(double chance) {
  if (chance < simple_odds.back().chance * 0.95) {
    return tr("one time in {count}", "count"_a = std::lround(1 / std::max(chance, 1e-9)));
  }
  return translated(std::ranges::min(simple_odds, {}, [&](const Odds& odds) {
                      return std::abs(odds.chance - chance);
                    }).words);
}

std::string names_text(const Names& names, ColourSet colours) {
  std::vector<std::string> list;
  for (const Colour colour : clockwise(colours)) list.push_back(names[colour]);
  return list_with_and(list);
}

std::string pawn_text(OtherPawn pawn) {
  const std::array words{tr("the front pawn"), tr("a middle pawn"), tr("the back pawn"),
                         tr("its companion"), tr("the new pawn")};
  return words[static_cast<std::size_t>(pawn)];
}

std::string why_text(const Advice& advice, const Names& names) {
  constexpr std::size_t most_in_favour = 3;
  constexpr std::size_t most_against = 2;
  std::vector<std::string> in_favour;
  std::vector<std::string> against;
  for (const Reason& reason : advice.reasons) {
    if (is_outdone(reason, advice)) continue;
    auto& side = reason.is_drawback() ? against : in_favour;
    if (side.size() < (reason.is_drawback() ? most_against : most_in_favour - advice.edges.size()))
      side.push_back(clause_of(reason, names));
  }
  for (const Edge& edge : advice.edges) in_favour.push_back(edge_clause(edge, names));
  std::string text = in_favour.empty() || against.empty()
                         ? clause_list(in_favour) + clause_list(against)
                         : tr("{good}; but {bad}", "good"_a = clause_list(in_favour),
                              "bad"_a = clause_list(against));
  if (!advice.lacks) return text;
  return tr("{why}; whereas the best move {edge}", "why"_a = text,
            "edge"_a = edge_clause(*advice.lacks, names));
}

}  // namespace ludo
