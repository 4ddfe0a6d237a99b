// Games of Empires on disk.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "empires/game/game.hpp"
#include "game/library/unfinished_search.hpp"
#include "game/saves/save_journal.hpp"

namespace ludo::empires {

/// Apart from Ludo's games, whose lists and statistics know nothing of these.
Library own_library();

struct SavedGame {
  Game game;
  SaveExtent extent = {};
};

/// See read_save_lines.
Result<SavedGame> parse_save(std::string_view text, const std::string& path);

/// The lines for what has happened since the last call, each ended.
std::string take_news_lines(Game& game);

/// Appends the same lines to the journal.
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

/// The saves are a library's list.
RecentGames read_recent(const std::vector<ListedSave>& saves);
RecentGames read_recent(const Library& library);

}  // namespace ludo::empires
