#include "empires/ui/words/results_words.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/terms.hpp"
#include "lab/arena_report.hpp"

namespace ludo::empires {

std::string results_text(const ArenaPlan& plan, const MatchResults& results) {
  const auto percent = [&](std::uint64_t games) {
    return tr("{number}%",
              "number"_a = decimal_text(100 * share_of(games, results.standings.games).value, 1));
  };
  const auto named = [&](Victory victory) {
    return name_of(victory) + " " + percent(results.victories[victory]);
  };
  const auto with_wins = [&](Civilisation each) {
    const double share = share_of(results.wins_as[each], results.games_as[each]).value;
    return name_of(each) + " " + tr("{number}%", "number"_a = decimal_text(100 * share, 1));
  };
  return standings_text(plan, results.standings) +
         tr("Victories: {shares}.", "shares"_a = with_commas(every<Victory>, named)) + "\n" +
         tr("Wins by place in the turn order: {shares}.",
            "shares"_a = with_commas(results.places, percent)) +
         "\n" +
         tr("Games won as each civilisation: {shares}.",
            "shares"_a = with_commas(every<Civilisation>, with_wins)) +
         "\n" + tr("Rounds in the median game: {count}.", "count"_a = results.median_rounds()) +
         "\n";
}

}  // namespace ludo::empires
