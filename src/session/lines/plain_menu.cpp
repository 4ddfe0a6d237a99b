#include "session/lines/plain_menu.hpp"

#include <functional>
#include <stdexcept>

#include "base/overloaded.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/words/statistics_words.hpp"
#include "game/library/recent_games.hpp"
#include "game/library/summarizer.hpp"
#include "game/model/seats.hpp"
#include "rules/words.hpp"
#include "session/lines/games_question.hpp"
#include "session/lines/play_lines.hpp"
#include "session/lines/puzzle_lines.hpp"
#include "session/lines/setup_questions.hpp"
#include "session/puzzle_sources.hpp"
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

  // Clang 19 takes this template for undefined if it stands below carry_out.
  template <class Request>
  Result<> play(const Request& request) {
    const Result<> opened = session_.open(request);
    const bool is_replay =
        session_.game<Replay>() != nullptr || session_.game<EmpiresReplay>() != nullptr;
    for (const std::string& notice : session_.take_notices()) driver_.say(notice + "\n");
    const Result<bool> is_over = opened.and_then([&] { return play_lines(session_, driver_); });
    const bool offers_copy =
        !is_over && is_at_terminal() && session_.copy_offer() != Session::CopyOffer::none;
    if constexpr (requires { request.accepts_copy; }) {
      if (offers_copy && wants_copy(driver_, session_.copy_offer(), is_over.error())) {
        Request in_a_copy = request;
        in_a_copy.accepts_copy = true;
        return play(in_a_copy);
      }
    }
    session_.cancel_opening();
    if (offers_copy) return {};
    // A person who mistyped the code may want to try again.
    if (!is_over && (!opened || is_at_terminal())) return Failed(is_over.error());
    // A script's lines were for the game, and a person may want another.
    if (!is_over || !*is_over || (!is_at_terminal() && !is_replay))
      driver_.end(is_over.map([](bool) {}));
    return {};
  }

  Result<> carry_out(const std::optional<Effect>& effect) {
    if (!effect) return {};
    return std::visit(
        Overloaded{
            [&](GoTo place) { return go_to(place); },
            [&](Quit) {
              driver_.end();
              return Result<>();
            },
            [&](const ChangeSetting& setting) { return session_.change_setting(setting.change); },
            [&](const auto& request) -> Result<> {
              if constexpr (requires(Session& session) { session.open(request); }) {
                failed_request_.reset();
                return play(request).map_error([&](const Error& error) {
                  failed_request_ = request;
                  return error;
                });
              } else {
                throw std::logic_error("only a screen can have that effect");
              }
            }},
        *effect);
  }

  Result<> go_to(GoTo place) {
    const Settings& settings = session_.settings;
    switch (place) {
      case GoTo::new_game: return carry_out(ask_for_new_game(driver_, settings));
      case GoTo::empires: return carry_out(ask_for_empires(driver_, settings));
      case GoTo::host: {
        const HostTable usual{{.setup = setup_for_hosting(suggested_setup(settings))}};
        return carry_out(ask_for_table(driver_, failed_request_or(usual)));
      }
      case GoTo::join:
        return carry_out(
            ask_for_invitation(driver_, failed_request_or(suggested_invitation(settings))));
      case GoTo::replays: return choose_saved_game(false);
      case GoTo::reviews: return choose_saved_game(true);
      case GoTo::puzzles: return play_puzzle_lines(driver_, usual_puzzles(settings));
      case GoTo::statistics: return say_statistics();
      case GoTo::settings: change_a_setting(); break;
      case GoTo::help: {
        const Setup usual = suggested_setup(settings);
        driver_.say(plain_help(usual.variant.rules, usual.dice));
        break;
      }
      case GoTo::back:
      case GoTo::menu: break;
    }
    return {};
  }

  /// After a table could not be opened or joined, only the wrong answer needs typing again.
  template <class Request>
  Request failed_request_or(const Request& usual) const {
    const Request* failed = failed_request_ ? std::get_if<Request>(&*failed_request_) : nullptr;
    return failed != nullptr ? *failed : usual;
  }

  Result<> choose_saved_game(bool reviews) {
    const auto chosen = ask_for_saved_game(driver_, reviews);
    return chosen ? carry_out(*chosen) : Failed(chosen.error());
  }

  Result<> say_statistics() {
    return summarize_all(both_sources()).map([&](std::vector<ListedGame>&& games) {
      std::vector<std::string> warnings;
      const Statistics statistics = statistics_of(readable_summaries(std::move(games), warnings));
      driver_.say(statistics_sentences(without_grades(statistics)) +
                  empires::results_sentences(statistics));
      if (statistics.overall.games > 0)
        driver_.say(tr("\"ludo stats\" also rates each person's skill.") + "\n");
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
  std::optional<Effect> failed_request_;
};

}  // namespace

Result<> run_plain_menu(Session& session) {
  return PlainMenu(session).run();
}

}  // namespace ludo
