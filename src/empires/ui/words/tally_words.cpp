#include "empires/ui/words/tally_words.hpp"

#include "base/translate.hpp"
#include "empires/ui/words/terms.hpp"
#include "lab/arena_report.hpp"

namespace ludo::empires {

std::string tally_text(const ArenaPlan& plan, const Tally& tally) {
  const auto percent = [&](std::uint64_t games) {
    return tr("{number}%",
              "number"_a = decimal_text(100 * share_of(games, tally.standings.games).value, 1));
  };
  std::vector<std::string> victories;
  for (const Victory victory : every<Victory>)
    victories.push_back(name_of(victory) + " " + percent(tally.victories[victory]));
  std::vector<std::string> places;
  for (const std::uint64_t wins : tally.places) places.push_back(percent(wins));
  return standings_text(plan, tally.standings) +
         tr("Victories: {shares}.", "shares"_a = with_commas(victories)) + "\n" +
         tr("Wins by place in the turn order: {shares}.", "shares"_a = with_commas(places)) + "\n" +
         tr("Rounds in the median game: {count}.", "count"_a = tally.median_rounds()) + "\n";
}

}  // namespace ludo::empires
