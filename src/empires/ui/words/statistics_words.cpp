#include "empires/ui/words/statistics_words.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/terms.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo::empires {
namespace {

int wins_by(const PlayerRecord& player, Victory victory) {
  const auto found = player.victories.find(std::string(word_of(victory)));
  return found != player.victories.end() ? found->second : 0;
}

std::string players_table(const Records& records, int columns) {
  using std::to_string;
  std::vector<TableRow> rows{
      {tr("player"), tr("games"), trc("games won", "wins"), trc("percentage of games", "share")}};
  for (const Victory victory : every<Victory>) rows.front().push_back(name_of(victory));
  rows.front().insert(rows.front().end(),
                      {tr("battles won"), tr("battles lost"), tr("streak"),
                       trc("longest streak", "best"), trc("games with an undo", "undo")});
  for (const PlayerRecord& player : records.players) {
    if (player.games == 0) continue;
    TableRow& row = rows.emplace_back(TableRow{record_name(player), to_string(player.games),
                                               to_string(player.wins),
                                               percent_text(1.0 * player.wins / player.games)});
    for (const Victory victory : every<Victory>) row.push_back(to_string(wins_by(player, victory)));
    for (const int count :
         {player.caught, player.lost, player.streak, player.best_streak, player.games_with_undo})
      row.push_back(to_string(count));
  }
  return table_text(rows, columns);
}

std::string civilisations_table(const Records& records, int columns) {
  std::vector<TableRow> rows{{tr("civilisation"), tr("games"), trc("games won", "wins")}};
  for (const Civilisation each : every<Civilisation>) {
    const auto found = records.civilisations.find(std::string(word_of(each)));
    if (found == records.civilisations.end()) continue;
    rows.push_back(
        {name_of(each), std::to_string(found->second.games), std::to_string(found->second.wins)});
  }
  return rows.size() > 1 ? "\n" + table_text(rows, columns) : "";
}

}  // namespace

std::string results_tables(const Statistics& statistics, int columns) {
  const Records& records = statistics.empires;
  if (records.players.empty()) return {};
  std::string heading =
      (statistics.by_rules.empty() ? "" : "\n") + records_heading(tr("Empires"), records, columns);
  if (records.games == 0) return heading;
  return heading + players_table(records, columns) + civilisations_table(records, columns);
}

std::string results_sentences(const Statistics& statistics) {
  std::string text;
  for (const PlayerRecord& player : statistics.empires.players) {
    std::vector<std::string> victories;
    for (const Victory victory : every<Victory>) {
      if (const int wins = wins_by(player, victory); wins > 0)
        victories.push_back(fmt::format("{} {}", name_of(victory), wins));
    }
    text +=
        sentences(
            {trn("In Empires, {name} has won {wins} of {count} finished game.",
                 "In Empires, {name} has won {wins} of {count} finished games.", player.games,
                 "name"_a = record_name(player), "wins"_a = player.wins, "count"_a = player.games),
             victories.empty() ? ""
                               : tr("Victories: {shares}.", "shares"_a = with_commas(victories))}) +
        "\n";
  }
  return text;
}

}  // namespace ludo::empires
