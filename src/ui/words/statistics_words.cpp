#include "ui/words/statistics_words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

using Row = std::vector<std::string>;

constexpr int report_width = 79;

/// Of a PlayerRecord or a SeatSummary.
std::string record_name(const auto& player) {
  if (!player.human) return bot_label({Seat::Kind::bot, player.name});
  const auto colour = parse_colour(player.name);
  return colour ? colour_name(*colour) : short_name(player.name);
}

/// The first column is set to the left, and the figures to the right.
std::string table_text(const std::vector<Row>& rows) {
  std::vector<int> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    text += "  " + padded(row.front(), widths.front());
    for (std::size_t i = 1; i < row.size(); ++i)
      text += padded("", 2 + widths[i] - columns_of(row[i])) + row[i];
    text += "\n";
  }
  return text;
}

std::string results_text(const std::string& title, const Records& records) {
  std::vector<std::string> counts{trn("{count} finished game", "{count} finished games",
                                      records.games, "count"_a = records.games)};
  if (records.draws > 0)
    counts.push_back(trn("{count} of them a draw", "{count} of them draws", records.draws,
                         "count"_a = records.draws));
  if (records.unfinished > 0)
    counts.push_back(trn("{count} unfinished", "{count} unfinished", records.unfinished,
                         "count"_a = records.unfinished));
  const std::string heading =
      paragraph(fmt::format("{}: {}", title, fmt::join(counts, ", ")), report_width);

  std::vector<Row> rows{{tr("player"), tr("games"), tr("wins"), tr("share"), tr("caught"),
                         tr("lost"), tr("streak"), tr("best"), tr("undo")}};
  for (const PlayerRecord& player : records.players) {
    if (player.games == 0) continue;
    using std::to_string;
    rows.push_back({record_name(player), to_string(player.games), to_string(player.wins),
                    percent_text(1.0 * player.wins / player.games), to_string(player.caught),
                    to_string(player.lost), to_string(player.streak), to_string(player.best_streak),
                    to_string(player.games_with_undo)});
  }
  return rows.size() > 1 ? heading + table_text(rows) : heading;
}

std::string tally_text(const std::string& name, const DiceTally& tally, bool ascii) {
  if (tally.rolls() == 0) return {};
  std::string text = "\n" + dice_heading(name, tally) + "\n";
  for (const std::string& line : dice_chart(tally, 1, 56, ascii)) text += "  " + line + "\n";
  text += paragraph(judge_counts(tally), report_width, "  ");
  if (tally.longest_drought > 0)
    text += paragraph(judge_longest_drought(tally), report_width, "  ");
  return text;
}

}  // namespace

std::string statistics_text(const Statistics& statistics, bool ascii) {
  if (statistics.by_rules.empty()) return tr("No game has been played yet.") + "\n";
  std::string text = results_text(tr("All rules"), statistics.overall);
  if (statistics.overall.games > 0) {
    text += paragraph(
        tr("Caught and lost count pawns. A streak is wins in a row, now and at best. Undo counts the games in which something was taken back. Bots of one kind count as one player."),
        report_width, "  ");
  }
  for (const Records& records : statistics.by_rules)
    text += "\n" + results_text(records.rules, records);
  if (statistics.seeds_repeat) {
    text +=
        "\n" +
        paragraph(
            tr("Some games were played with the same --seed. They repeat the same rolls, which makes the dice below look less fair than they are."),
            report_width);
  }
  for (const PlayerRecord& player : statistics.overall.players) {
    text += tally_text(record_name(player), player.dice, ascii);
    text += tally_text(tr("{name}, with a real die", "name"_a = record_name(player)),
                       player.real_dice, ascii);
  }
  return text;
}

std::string summary_text(const Summary& summary) {
  std::vector<std::string> players;
  players.reserve(summary.seats.size());
  for (const SeatSummary& seat : summary.seats) players.push_back(record_name(seat));
  const std::string names = list_with_and(players);
  if (summary.finished) {
    return trn("Finished in {count} roll: {players}; {rules}.",
               "Finished in {count} rolls: {players}; {rules}.", summary.rolls,
               "count"_a = summary.rolls, "players"_a = names, "rules"_a = summary.rules);
  }
  return trn("Unfinished after {count} roll: {players}; {rules}.",
             "Unfinished after {count} rolls: {players}; {rules}.", summary.rolls,
             "count"_a = summary.rolls, "players"_a = names, "rules"_a = summary.rules);
}

}  // namespace ludo
