#include "ui/words/statistics_words.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/skill_words.hpp"

namespace ludo {
namespace {

/// The name of a PlayerRecord or a SeatSummary.
std::string name_in(const auto& player) {
  if (!player.human) return bot_label({Seat::Kind::bot, player.name, player.shadows_built_in});
  const auto colour = parse_colour(player.name);
  return colour ? colour_name(*colour) : short_name(player.name);
}

/// A seat goes by the person who played it last, whoever made most of its rolls.
std::string seat_name(SeatSummary seat) {
  if (!seat.person.empty()) {
    seat.name = seat.person;
    seat.human = true;
  }
  return name_in(seat);
}

std::string tell_no_games(const Statistics& statistics) {
  return statistics.empires.players.empty() ? tr("There are no games to count.") + "\n" : "";
}

std::string with_real_die(const PlayerRecord& player) {
  return tr("{name}, with a real die", "name"_a = record_name(player));
}

std::string results_text(const std::string& title, const Records& records, int columns) {
  const std::string heading = records_heading(title, records, columns);
  std::vector<TableRow> rows{
      {tr("player"), tr("games"), trc("games won", "wins"), trc("percentage of games", "share"),
       trc("pawns of others that a player caught", "caught"),
       trc("own pawns that were caught", "lost"), tr("streak"), trc("longest streak", "best"),
       trc("games with an undo", "undo"), tr("hints")}};
  const bool has_head_starts =
      std::ranges::any_of(records.players, &PlayerRecord::games_with_head_start);
  if (has_head_starts) rows.front().push_back(tr("head starts"));
  for (const PlayerRecord& player : records.players) {
    if (player.games == 0) continue;
    using std::to_string;
    rows.push_back({record_name(player), to_string(player.games), to_string(player.wins),
                    percent_text(1.0 * player.wins / player.games), to_string(player.caught),
                    to_string(player.lost), to_string(player.streak), to_string(player.best_streak),
                    to_string(player.games_with_undo), to_string(player.games_with_hints)});
    if (has_head_starts) rows.back().push_back(to_string(player.games_with_head_start));
  }
  return rows.size() > 1 ? heading + table_text(rows, columns) : heading;
}

std::string skill_history_text(const PlayerRecord& player, bool ascii, int columns) {
  const auto& games = player.rated_games;
  if (games.empty()) return {};
  std::string text =
      "\n" +
      trn("{name}: skill in {count} game", "{name}: skill over {count} games", std::ssize(games),
          "name"_a = record_name(player), "count"_a = games.size()) +
      "\n";
  if (games.size() > 1) {
    for (const std::string& line : skill_chart(games, columns - 2, ascii))
      text += "  " + line + "\n";
  }
  return text +
         paragraph(tell_skill_trend(games) + " " + tell_plays_like(record_name(player), games),
                   columns, "  ");
}

std::string tally_text(const std::string& name, const DiceTally& tally, bool ascii, int columns) {
  if (tally.rolls() == 0) return {};
  std::string text = "\n" + dice_heading(name, tally) + "\n";
  for (const std::string& line : dice_chart(tally, 1, std::min(56, columns - 2), ascii))
    text += "  " + line + "\n";
  text += paragraph(judge_counts(tally), columns, "  ");
  if (tally.longest_drought > 0) text += paragraph(judge_longest_drought(tally), columns, "  ");
  return text;
}

}  // namespace

std::string record_name(const PlayerRecord& player) {
  return name_in(player);
}

std::string table_text(const std::vector<TableRow>& rows, int columns) {
  std::vector<int> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  std::string text;
  for (std::size_t first = 1, end = 1; first < widths.size(); first = end) {
    int used = 2 + widths.front();
    while (end < widths.size() && (end == first || used + 2 + widths[end] <= columns))
      used += 2 + widths[end++];
    if (first > 1) text += "\n";
    for (const TableRow& row : rows) {
      text += "  " + padded(row.front(), widths.front());
      for (std::size_t i = first; i < end; ++i)
        text += padded("", 2 + widths[i] - columns_of(row[i])) + row[i];
      text += "\n";
    }
  }
  return text;
}

std::string records_heading(const std::string& title, const Records& records, int columns) {
  std::vector<std::string> counts{trn("{count} finished game", "{count} finished games",
                                      records.games, "count"_a = records.games)};
  if (records.draws > 0)
    counts.push_back(trn("{count} of them a draw", "{count} of them draws", records.draws,
                         "count"_a = records.draws));
  if (records.unfinished > 0)
    counts.push_back(trn("{count} unfinished", "{count} unfinished", records.unfinished,
                         "count"_a = records.unfinished));
  return paragraph(fmt::format("{}: {}", title, joined(counts, ", ")), columns);
}

std::string skills_text(const Statistics& statistics, bool ascii, int columns) {
  std::string text;
  for (const PlayerRecord& player : statistics.overall.players)
    text += skill_history_text(player, ascii, columns);
  if (text.empty()) return text;
  return text +
         paragraph(tr("These are quick ratings. A game's review looks deeper, and may differ."),
                   columns, "  ");
}

std::string statistics_text(const Statistics& statistics, bool ascii, int columns) {
  if (statistics.by_rules.empty()) return tell_no_games(statistics);
  const bool one_kind = statistics.by_rules.size() == 1;
  std::string text =
      results_text(one_kind ? rules_in_words(statistics.by_rules.front().rules) : tr("All rules"),
                   statistics.overall, columns);
  if (statistics.overall.games > 0) {
    text += paragraph(
        tr("Caught and lost count pawns. A streak is wins in a row, now and at best. Undo and hints count the games in which something was taken back, or the coach helped. Bots of one kind count as one player."),
        columns, "  ");
  }
  text += skills_text(statistics, ascii, columns);
  for (const Records& records : statistics.by_rules) {
    if (!one_kind) text += "\n" + results_text(rules_in_words(records.rules), records, columns);
  }
  if (statistics.seeds_repeat) {
    text +=
        "\n" +
        paragraph(
            tr("Some games were played with the same --seed, and so have the same rolls. Of those, each player's dice count only in the game in which they rolled most."),
            columns);
  }
  for (const PlayerRecord& player : statistics.overall.players) {
    text += tally_text(record_name(player), player.dice, ascii, columns);
    text += tally_text(with_real_die(player), player.real_dice, ascii, columns);
  }
  return text;
}

std::string statistics_sentences(const Statistics& statistics) {
  if (statistics.by_rules.empty()) return tell_no_games(statistics);
  std::string text;
  for (const PlayerRecord& player : statistics.overall.players) {
    const std::string name = record_name(player);
    text +=
        player.games == 0
            ? tr("{name} has finished no game yet.", "name"_a = name)
            : trn("{name} has won {wins} of {count} finished game, caught {caught} and lost {lost}.",
                  "{name} has won {wins} of {count} finished games, caught {caught} and lost {lost}.",
                  player.games, "name"_a = name, "wins"_a = player.wins, "count"_a = player.games,
                  "caught"_a = player.caught, "lost"_a = player.lost);
    text += "\n";
    if (const int count = player.games_with_head_start; count > 0) {
      text += trn("{name} had a head start in {count} game.",
                  "{name} had a head start in {count} games.", count, "name"_a = name,
                  "count"_a = count) +
              "\n";
    }
    if (!player.rated_games.empty()) {
      text += tell_skill_trend(player.rated_games) + " " +
              tell_plays_like(name, player.rated_games) + "\n";
    }
    if (player.dice.rolls() > 0) text += dice_sentences(name, player.dice) + "\n";
    if (player.real_dice.rolls() > 0)
      text += dice_sentences(with_real_die(player), player.real_dice) + "\n";
  }
  return text;
}

std::string rules_in_words(const std::string& label) {
  const std::string name = label.substr(0, label.find(' '));
  const bool is_short = label == fmt::format("{} pawns={}", name, pawns_in_short_game);
  return is_short ? as_short_game(name) : label;
}

std::string players_of(const Summary& summary) {
  std::vector<std::string> players;
  players.reserve(summary.seats.size());
  for (const SeatSummary& seat : summary.seats) players.push_back(seat_name(seat));
  return list_with_and(players);
}

std::string outcome_of(const Summary& summary) {
  if (!summary.finished) return tr("unfinished");
  std::vector<std::string> names;
  for (const SeatSummary& seat : summary.seats) {
    if (seat.won) names.push_back(seat_name(seat));
  }
  if (names.empty()) return tr("a draw");
  return trn("{names} won", "{names} won", std::ssize(names), "names"_a = list_with_and(names));
}

std::string summary_text(const Summary& summary) {
  const std::string names = players_of(summary);
  std::string note = summary.practice ? " " + tr("It is a practice game.") : "";
  for (const SeatSummary& seat : summary.seats) {
    if (seat.head_start > 0)
      note += " " + tr("{name} had a head start.", "name"_a = seat_name(seat));
    if (!seat.human && !seat.person.empty())
      note += " " + tr("A bot played most of it for {name}.", "name"_a = seat_name(seat));
  }
  if (summary.is_empires) {
    return (summary.finished ? tr("Empires, finished in round {number}: {players}.",
                                  "number"_a = summary.rounds, "players"_a = names)
                             : tr("Empires, unfinished in round {number}: {players}.",
                                  "number"_a = summary.rounds, "players"_a = names)) +
           note;
  }
  if (summary.finished) {
    return trn("Finished in {count} roll: {players}; {rules}.",
               "Finished in {count} rolls: {players}; {rules}.", summary.rolls,
               "count"_a = summary.rolls, "players"_a = names,
               "rules"_a = rules_in_words(summary.rules)) +
           note;
  }
  return trn("Unfinished after {count} roll: {players}; {rules}.",
             "Unfinished after {count} rolls: {players}; {rules}.", summary.rolls,
             "count"_a = summary.rolls, "players"_a = names,
             "rules"_a = rules_in_words(summary.rules)) +
         note;
}

}  // namespace ludo
