#include "session/lines/games_question.hpp"

#include <algorithm>
#include <utility>

#include "base/text/translate.hpp"
#include "game/library/summarizer.hpp"
#include "rules/words.hpp"
#include "session/saved_games.hpp"
#include "ui/menu/games_screen.hpp"
#include "ui/words/statistics_words.hpp"

namespace ludo {
namespace {

/// The games that can be read, as far as they have been listed.
class GameList {
public:
  GameList(const std::vector<SaveSource>& sources, std::vector<ListedSave> saves)
      : summarizer_(sources, std::move(saves)) {}

  /// The lines for the next ten games.
  std::string list_more() {
    constexpr std::size_t page = 10;
    // One game beyond the page, so that has_more() knows.
    while (games_.size() <= listed_ + page && !summarizer_.is_done()) {
      for (ListedGame& game : summarizer_.step()) {
        if (game.summary) {
          games_.push_back(std::move(game));
        } else {
          cause_ = game.summary.error();
        }
      }
    }
    std::string text;
    for (const std::size_t end = std::min(listed_ + page, games_.size()); listed_ < end; ++listed_)
      text += fmt::format("  {}: {}\n", listed_ + 1, summary_text(*games_[listed_].summary));
    return text;
  }

  bool has_more() const { return listed_ < games_.size(); }
  /// Why the list is empty, if it is.
  const Error& cause() const { return cause_; }

  std::string advice() const {
    return listed_ == 1 ? tr("Type 1, or press Enter to go back.")
                        : tr("Type a number from 1 to {count}, or press Enter to go back.",
                             "count"_a = listed_);
  }

  const ListedGame* numbered(std::string_view word) const {
    const int number = parse_int(word).value_or(0);
    return number >= 1 && std::cmp_less_equal(number, listed_) ? &games_[number - 1] : nullptr;
  }

private:
  Summarizer summarizer_;
  std::vector<ListedGame> games_;
  std::size_t listed_ = 0;
  Error cause_{tr("No game has been played yet.")};
};

}  // namespace

Result<std::optional<Effect>> ask_for_saved_game(LineDriver& driver, bool reviews) {
  const auto sources = reviews ? std::vector{ludo_source()} : both_sources();
  auto saves = list_saves(sources);
  if (!saves) return Failed(saves.error());
  GameList list(sources, std::move(*saves));
  const std::string first = list.list_more();
  if (first.empty()) return Failed(list.cause());

  std::optional<Effect> chosen;
  const auto take = [&](std::string_view line) -> Result<> {
    if (line.empty()) return {};
    const FirstWord words(line);
    const ListedGame* game = list.numbered(words.is("continue") ? words.rest : line);
    if (game == nullptr) return bad_input(list.advice());
    if (!words.is("continue")) {
      chosen = WatchGame{game->save.path, reviews};
    } else if (game->summary->finished) {
      return bad_input(tr("That game is over."));
    } else {
      chosen = way_to_continue(*game);
    }
    return {};
  };
  // TRANSLATORS: continue and more are English in every language.
  Question question{first + list.advice() + "\n" +
                        tr("To go on with an unfinished game, type continue and its number.") +
                        "\n",
                    "game", take};
  const auto more = [&](std::string_view) {
    const std::string lines = list.list_more();
    return lines + list.advice();
  };
  if (list.has_more()) question.options.push_back({"more", tr("more: list older games."), more});
  driver.ask(question);
  return chosen;
}

}  // namespace ludo
