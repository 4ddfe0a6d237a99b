#include "app/plain_menu.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "app/cli/arguments.hpp"
#include "app/empires/plain.hpp"
#include "app/match.hpp"
#include "app/output.hpp"
#include "app/plain_session.hpp"
#include "app/plain_visit.hpp"
#include "app/prompter.hpp"
#include "app/saved_games.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/saved_rules.hpp"
#include "game/library/recent_games.hpp"
#include "game/library/summarizer.hpp"
#include "game/model/seats.hpp"
#include "game/stats/statistics.hpp"
#include "online/addresses.hpp"
#include "rules/presets.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/review/review_text.hpp"
#include "ui/words/names.hpp"
#include "ui/words/record_text.hpp"
#include "ui/words/statistics_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

/// "italian pawns=3 teams=yes". A name may have spaces in it, and a house rule has none.
Result<Variant> read_rules_line(std::string_view line, const Variant& usual) {
  std::vector<std::string> name;
  std::vector<std::string> house_rules;
  for (const std::string_view word : split(line, ' '))
    (word.find('=') == std::string_view::npos ? name : house_rules).emplace_back(word);
  const std::string source(trimmed(joined(name, " ")));
  return load_variant(source.empty() ? usual.name : source, house_rules);
}

std::string spoken_review(const SavedGame& saved) {
  return review_text(review_with_progress(saved.game), ChartStyle::sentences);
}

class PlainMenu {
public:
  explicit PlainMenu(Settings settings)
      : settings_(std::move(settings)), prompter_(settings_.ascii) {}

  Result<> run() {
    while (!prompter_.has_ended()) {
      const auto entries = current_entries();
      std::string question =
          tr("This is Ludo's menu. Type a word or its number, or press Enter for the first.") +
          "\n";
      for (std::size_t i = 0; i < entries.size(); ++i)
        question += fmt::format("  {}: {}. {}\n", i + 1, entries[i].word, entries[i].help);
      prompter_.ask(question, "menu", [&](std::string_view line) { return choose(entries, line); });
    }
    return prompter_.result();
  }

private:
  struct Entry {
    std::string word;
    std::string help;
    std::function<Result<>()> action;
  };

  std::vector<Entry> current_entries() {
    std::vector<Entry> entries{
        {"new", tr("Choose who plays, and by which rules."), [this] { return new_game(); }},
        {"empires", tr("A second game on this board: cities, armies and four ways to win."),
         [this] { return empires::open_plain(prompter_, settings_); }},
        {"host", tr("Open a table for friends on other machines."), [this] { return host(); }},
        {"join", tr("Play or watch at a friend's table, by its address and code."),
         [this] { return join(); }},
        {"replays", tr("Hear a saved game."), [this] { return tell_of_a_game(record_text); }},
        {"review", tr("What was skill in a saved game, and what was luck."),
         [this] { return tell_of_a_game(spoken_review); }},
        {"statistics", tr("Who wins, and whether the dice are fair."),
         [this] { return statistics(); }},
        {"settings", tr("Speed, the bell, and more."), [this] { return change_some_settings(); }},
        {"help", tr("How to play, and every word to type."),
         [this] { return print(plain_help({}, DiceMode::automatic), settings_.ascii); }},
        {"quit", tr("Every game is saved as it goes."), [this] {
           prompter_.end({});
           return Result<>();
         }}};
    const UnfinishedSearch search = finished_search(search_for_unfinished(Library()));
    if (!search.faults().empty()) warn(search.faults().front().message);
    if (const auto recent = found_game(search)) {
      entries.insert(entries.begin(), {"continue", tell_game_so_far(recent->game),
                                       [this, path = recent->path] { return go_on_with(path); }});
    }
    return entries;
  }

  static Result<> choose(const std::vector<Entry>& entries, std::string_view line) {
    std::vector<std::string> words;
    for (const Entry& entry : entries) {
      words.push_back(entry.word);
      if (line.empty() || same_word(line, entry.word) || parse_int(line) == std::ssize(words))
        return entry.action();
    }
    return bad_input(tr("{word} is not in the menu; {cure}", "word"_a = in_quotes(line),
                        "cure"_a = cure_for(line, words)));
  }

  Result<> new_game() {
    Setup setup = suggested_setup(Library(), settings_);
    if (!ask_for_rules(setup) || !ask_for_players(setup)) return {};
    setup.seed = fresh_seed();
    return play(start_game(Library(), setup, std::nullopt));
  }

  Result<> go_on_with(const std::string& path) {
    const auto ticket = open_ticket_for(path);
    if (!ticket)
      return play(resume_game(
          Library(), {.path = path, .offer_copy = [this] { return prompter_.wants_copy(); }}));
    EventLoop loop;
    return stay(loop, return_to_table(loop, *ticket, {}));
  }

  Result<> host() {
    Setup setup = suggested_setup(Library(), settings_);
    setup.seats = hosting_seats(first_name_in(setup.seats), std::nullopt);
    if (!ask_for_rules(setup) || !ask_for_players(setup, true)) return {};
    EventLoop loop;
    return stay(loop, host_table(loop, {.setup = setup, .starts_when_full = true}, {}));
  }

  Result<> join() {
    Invitation invitation;
    const auto taking = [](std::string& field) {
      return [&field](std::string_view line) {
        field = line;
        return Result<>();
      };
    };
    const auto take_address = [&](std::string_view line) {
      return read_address(line).map(
          [&](const Address& address) { invitation.address = address.text(); });
    };
    const auto take_way = [&](std::string_view line) {
      return read_choice(line.empty() ? "play" : line,
                         std::array<std::string_view, 2>{"play", "watch"})
          .map([&](std::size_t way) { invitation.watches = way == 1; });
    };
    if (!prompter_.ask(tr("Type the address that the host's screen shows, or back.") + "\n",
                       "address", take_address) ||
        !prompter_.ask(tr("Type the table's code.") + "\n", "code", taking(invitation.code)) ||
        !prompter_.ask(tr("Type your name.") + "\n", "name", taking(invitation.names.front())) ||
        !prompter_.ask(tr("Press Enter to play, or type watch.") + "\n", "seat", take_way)) {
      return {};
    }
    EventLoop loop;
    return stay(loop, join_table(loop, invitation, {}));
  }

  Result<> stay(EventLoop& loop, const NewVisit& visit) {
    if (!visit) return Failed(visit.error());
    Result<> stayed = visit_plain(loop, **visit, settings_, prompter_.input());
    // A person who mistyped the code may want to try again.
    if (!stayed && is_at_terminal()) return stayed;
    if (!(*visit)->client().online().rolls_checked || !is_at_terminal()) prompter_.end(stayed);
    return {};
  }

  bool ask_for_rules(Setup& setup) {
    std::string question;
    for (const Preset& preset : all_presets())
      question += fmt::format("  {}: {}\n", preset.name, translated(preset.summary));
    for (const std::string& name : saved_rules_names())
      question += fmt::format("  {}: {}\n", printable(name), tr("Your own rules."));
    question +=
        tr("Type a name and any house rules, as in kids pawns=3, or press Enter for these: {rules}.",
           "rules"_a = variant_title(setup.variant)) +
        "\n";
    return prompter_.ask(question, "rules", [&](std::string_view line) {
      return (line.empty() ? setup.variant : read_rules_line(line, setup.variant))
          .map([&](const Variant& variant) { setup.variant = variant; });
    });
  }

  bool ask_for_players(Setup& setup, bool is_hosting = false) {
    std::vector<std::string> words = seat_words();
    if (is_hosting) words.insert(words.begin(), "remote");
    const std::string question =
        plain_seats(setup.seats) +
        tr("Press Enter for these players, or type two to four, as in human:Ada,human:Bo,easy. Each is {seats}.",
           "seats"_a = list_with_or(words)) +
        "\n";
    return prompter_.ask(question, "players", [&](std::string_view line) {
      return (line.empty() ? setup.seats : read_seats(line, std::nullopt))
          .and_then([&](const Seats& seats) {
            const Setup wanted{setup.variant, seats};
            return (is_hosting ? check_lobby_seats(wanted) : check_seats(wanted)).map([&] {
              setup.seats = seats;
            });
          });
    });
  }

  Result<> statistics() {
    auto games = summarize_all(Library());
    if (!games) return Failed(games.error());
    std::vector<std::string> warnings;
    prompter_.say(
        statistics_sentences(statistics_of(readable_summaries(std::move(*games), warnings))));
    for (const std::string& warning : warnings) warn(warning);
    return {};
  }

  Result<> play(Result<JournaledGame> kept) {
    if (!kept) return Failed(kept.error());
    for (const std::string& notice : kept->notices) prompter_.say(notice + "\n");
    EventLoop loop;
    Match match(loop, std::move(*kept));
    const Result<> played = play_plain(loop, match.table, settings_, prompter_.input());
    put_away(match);
    // A script's lines were for the game, and a person may want another.
    if (!played || match.table.game().phase() != Phase::over || !is_at_terminal())
      prompter_.end(played);
    return {};
  }

  Result<> tell_of_a_game(std::string (*text_of)(const SavedGame&)) {
    constexpr std::size_t most_listed = 10;
    const Library library;
    auto saves = library.list();
    if (!saves) return Failed(saves.error());
    std::vector<ListedGame> games;
    Error cause{tr("No game has been played yet.")};
    for (Summarizer summarizer(library, std::move(*saves));
         games.size() < most_listed && !summarizer.is_done();) {
      for (ListedGame& game : summarizer.step()) {
        if (game.summary) {
          games.push_back(std::move(game));
        } else {
          cause = game.summary.error();
        }
      }
    }
    if (games.empty()) return Failed(cause);
    const auto count = static_cast<int>(std::min(games.size(), most_listed));
    std::string list;
    for (int i = 0; i < count; ++i)
      list += fmt::format("  {}: {}\n", i + 1, summary_text(*games[i].summary));
    const std::string advice =
        tr("Type a number from 1 to {count}, or press Enter to go back.", "count"_a = count);
    prompter_.ask(list + advice + "\n", "game", [&](std::string_view line) -> Result<> {
      const int number = parse_int(line).value_or(0);
      if (line.empty()) return {};
      if (number < 1 || number > count) return bad_input(advice);
      return read_save(games[number - 1].save.path).map([&](const SavedGame& saved) {
        prompter_.say(text_of(saved));
      });
    });
    return {};
  }

  Result<> change_some_settings() {
    const std::string question =
        settings_text(stored_settings()) +
        tr("Type a change, such as speed=fast, or press Enter to go back.") + "\n";
    prompter_.ask(question, "setting", [&](std::string_view line) -> Result<> {
      if (line.empty()) return {};
      if (auto checked = check_setting(line); !checked) return checked;
      return apply_setting(settings_, line).map([&] {
        if (const auto kept = store_setting(settings_, std::string(line)); !kept)
          prompter_.say(kept.error().message + "\n");
      });
    });
    return {};
  }

  Settings settings_;
  Prompter prompter_;
};

}  // namespace

Result<> run_plain_menu(const Settings& settings) {
  return PlainMenu(settings).run();
}

}  // namespace ludo
