#include "empires/game/saves.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "base/files/folders.hpp"
#include "base/text/encoding.hpp"
#include "empires/game/save_format.hpp"
#include "game/saves/save_format.hpp"

namespace ludo::empires {

Library own_library() {
  return {data_folder() + "/empires", cache_folder() + "/empires"};
}

Result<SavedGame> parse_save(std::string_view text, const std::string& path) {
  std::optional<Game> game;
  const auto take_header = [&](std::string_view line) {
    return read_header(line).map([&](const Setup& setup) { game.emplace(setup); });
  };
  const auto take_event = [&](std::string_view line) {
    return read_event(line).and_then([&](const Event& event) { return game->replay(event); });
  };
  return read_save_lines(text, path, take_header, take_event).map([&](const SaveExtent& extent) {
    return SavedGame{std::move(*game), extent};
  });
}

Result<SavedGame> read_saved_game(const std::string& path) {
  const auto text = read_text_file(path, largest_save);
  if (!text) return failed_at(path, text.error());
  return parse_save(*text, path);
}

std::string take_news_lines(Game& game) {
  std::string text;
  for (const Event& event : game.take_news()) text += event_line(event) + "\n";
  return text;
}

void save_news(Game& game, Journal& journal) {
  for (const Event& event : game.take_news()) journal.append(event_line(event));
}

Result<JournaledGame> start_game(const Library& library, const Setup& setup,
                                 const std::optional<std::string>& path) {
  Game game(setup);
  return start_journal(library, path, header_line(game.setup()) + "\n").map([&](Journal&& journal) {
    return JournaledGame{std::move(game), std::move(journal)};
  });
}

Result<JournaledGame> resume_game(const Library& library, const ResumeOptions& resume_options) {
  std::optional<Game> game;
  const auto read = [&](std::string_view text) {
    return parse_save(text, resume_options.path).map([&](SavedGame&& saved) {
      game = std::move(saved.game);
      return SaveReading{saved.extent, header_line(game->setup())};
    });
  };
  return reopen_journal(library, resume_options, read).map([&](ReopenedJournal&& reopened) {
    return JournaledGame{std::move(*game), std::move(reopened.journal),
                         std::move(reopened.notices)};
  });
}

SearchFor<UnfinishedGame> search_for_unfinished(const Library& library) {
  return {library, [](const std::string& path) {
            return read_saved_game(path).map(
                [&](const SavedGame& saved) -> std::optional<UnfinishedGame> {
                  if (saved.game.world().is_over) return std::nullopt;
                  return UnfinishedGame{path, saved.game.seats(), saved.game.world()};
                });
          }};
}

RecentGames read_recent(const Library& library) {
  return read_recent(library.list().value_or(std::vector<ListedSave>()));
}

RecentGames read_recent(const std::vector<ListedSave>& saves) {
  constexpr std::size_t most_saves_read = 12;
  constexpr int rounds_to_learn = 8;
  RecentGames recent;
  for (std::size_t i = 0; i < std::min(most_saves_read, saves.size()) && recent.is_new_player;
       ++i) {
    const auto saved = read_saved_game(saves[i].path);
    if (!saved) continue;
    const Game& game = saved->game;
    if (!recent.seats) recent.seats = game.players();
    recent.is_new_player = game.world().round <= rounds_to_learn ||
                           std::ranges::none_of(game.history(), &Entry::is_persons_choice);
  }
  return recent;
}

}  // namespace ludo::empires
