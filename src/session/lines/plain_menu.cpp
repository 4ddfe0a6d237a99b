#include "session/lines/plain_menu.hpp"

#include "base/overloaded.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/library/summarizer.hpp"
#include "rules/words.hpp"
#include "session/lines/games_question.hpp"
#include "session/lines/play_lines.hpp"
#include "session/lines/setup_questions.hpp"
#include "session/saved_games.hpp"
#include "session/suggestions.hpp"
#include "ui/menu/menu_entries.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {
namespace {

class PlainMenu {
public:
  explicit PlainMenu(Session& session)
      : session_(session), driver_(session.loop, session.settings) {}

  Result<> run() {
    while (!driver_.has_ended()) {
      auto search = search_for_unfinished(Library());
      finish_search(search);
      if (!search.faults().empty()) warn(search.faults().front().message);
      const auto entries = menu_entries(search.game());
      std::string text =
          tr("This is Ludo's menu. Type a word or its number, or press Enter for the first.") +
          "\n";
      for (std::size_t i = 0; i < entries.size(); ++i)
        text += fmt::format("  {}: {}. {}\n", i + 1, entries[i].word, entries[i].plain_help);
      driver_.ask({text, "menu", [&](std::string_view line) { return choose(entries, line); }});
    }
    return driver_.result();
  }

private:
  Result<> choose(const std::vector<MenuEntry>& entries, std::string_view line) {
    std::vector<std::string> words;
    for (const MenuEntry& entry : entries) {
      words.push_back(entry.word);
      if (line.empty() || same_word(line, entry.word) || parse_int(line) == std::ssize(words))
        return carry_out(entry.effect);
    }
    return bad_input(tr("{word} is not in the menu; {cure}", "word"_a = in_quotes(line),
                        "cure"_a = suggestion_for(line, words)));
  }

  Result<> carry_out(const std::optional<Effect>& effect) {
    if (!effect) return {};
    if (std::holds_alternative<Quit>(*effect)) driver_.end();
    return std::visit(
        Overloaded{[&](GoTo place) { return go_to(place); },
                   [&](const auto& request) -> Result<> {
                     if constexpr (requires(Session& session) { session.open(request); })
                       return play(request);
                     else
                       return {};
                   }},
        *effect);
  }

  Result<> go_to(GoTo place) {
    const Settings& settings = session_.settings;
    switch (place) {
      case GoTo::new_game: return carry_out(ask_for_new_game(driver_, settings));
      case GoTo::empires: return carry_out(ask_for_empires(driver_, settings));
      case GoTo::host: return carry_out(ask_for_table(driver_, settings));
      case GoTo::join: return carry_out(ask_for_invitation(driver_, settings));
      case GoTo::replays: return choose_saved_game(false);
      case GoTo::reviews: return choose_saved_game(true);
      case GoTo::statistics: return tell_statistics();
      case GoTo::settings: change_a_setting(); break;
      case GoTo::help: driver_.say(plain_help({}, DiceMode::automatic)); break;
      case GoTo::back:
      case GoTo::menu: break;
    }
    return {};
  }

  template <class Request>
  Result<> play(Request request) {
    const Result<> opened = session_.open(request);
    for (const std::string& notice : session_.take_notices()) driver_.say(notice + "\n");
    const Result<bool> is_over = opened.and_then([&] { return play_lines(session_, driver_); });
    if constexpr (requires { request.accepts_copy; }) {
      request.accepts_copy =
          !is_over && wants_copy(driver_, session_.copy_offer(), is_over.error());
      if (request.accepts_copy) return play(request);
    }
    // A person who mistyped the code may want to try again.
    if (!is_over && (!opened || is_at_terminal())) return Failed(is_over.error());
    // A script's lines were for the game, and a person may want another.
    const bool stays =
        is_over && *is_over && (is_at_terminal() || std::is_same_v<Request, WatchGame>);
    if (!stays) driver_.end(is_over.map([](bool) {}));
    return {};
  }

  Result<> choose_saved_game(bool reviews) {
    const auto chosen = ask_for_saved_game(driver_, reviews);
    return chosen ? carry_out(*chosen) : Failed(chosen.error());
  }

  Result<> tell_statistics() {
    return summarize_all(Library()).map([&](std::vector<ListedGame>&& games) {
      std::vector<std::string> warnings;
      driver_.say(
          statistics_sentences(statistics_of(readable_summaries(std::move(games), warnings))));
      warn_of_each(warnings);
    });
  }

  void change_a_setting() {
    const std::string text = settings_text(stored_settings()) +
                             tr("Type a change, such as speed=fast, or press Enter to go back.") +
                             "\n";
    driver_.ask({text, "setting", [&](std::string_view line) -> Result<> {
                   if (line.empty()) return {};
                   return check_setting(line).map([&] {
                     if (const auto stored = session_.change_setting(std::string(line)); !stored)
                       driver_.say(stored.error().message + "\n");
                   });
                 }});
  }

  Session& session_;
  LineDriver driver_;
};

}  // namespace

Result<> run_plain_menu(Session& session) {
  return PlainMenu(session).run();
}

}  // namespace ludo
