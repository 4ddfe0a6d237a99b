// Games of Empires on disk.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "empires/game/game.hpp"
#include "game/library/unfinished_search.hpp"
#include "game/saves/save_journal.hpp"

namespace ludo::empires {

Library own_library();

struct SavedGame {
  Game game;
  SaveExtent extent = {};
};

/// `path` is only for the errors.
Result<SavedGame> parse_save(std::string_view text, const std::string& path);
Result<SavedGame> read_saved_game(const std::string& path);
/// The save's lines for the events since the last call, each with its newline.
std::string take_news_lines(Game& game);

/// Takes the game's new events, and appends a line for each to the journal.
void save_news(Game& game, Journal& journal);

struct JournaledGame {
  Game game;
  Journal journal;
  std::vector<std::string> notices = {};  ///< for the player to read before playing
};

Result<JournaledGame> start_game(const Library& library, const Setup& setup,
                                 const std::optional<std::string>& path);
Result<JournaledGame> resume_game(const Library& library, const ResumeOptions& resume_options);

struct UnfinishedGame {
  std::string path;
  Seats seats;
  World world;
};

SearchFor<UnfinishedGame> search_for_unfinished(const Library& library);

/// What the games that were played last say of the next one.
struct RecentGames {
  std::optional<Seats> seats;  ///< of the last game
  bool is_new_player = true;   ///< no person has played more than a few rounds
};

/// `saves` come from Library::list(), the latest first.
RecentGames read_recent(const std::vector<ListedSave>& saves);
RecentGames read_recent(const Library& library);

}  // namespace ludo::empires
