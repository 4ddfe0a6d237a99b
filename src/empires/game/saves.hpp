// Games of Empires on disk.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "empires/game/game.hpp"
#include "game/keeping.hpp"
#include "game/unfinished_search.hpp"

namespace ludo::empires {

/// Apart from Ludo's games, whose lists and statistics know nothing of these.
Library own_library();

struct SavedGame {
  Game game;
  SaveExtent extent = {};
};

/// See read_save_lines.
Result<SavedGame> parse_save(std::string& bytes, const std::string& path);

/// The lines for what has happened since the last call, each ended.
std::string take_news_lines(Game& game);

/// Writes those down.
void save_news(Game& game, Journal& journal);

struct KeptGame {
  Game game;
  Journal journal;
  std::vector<std::string> notices = {};  ///< for the player to read before playing
};

Result<KeptGame> keep_new_game(const Library& library, const Setup& setup,
                               const std::optional<std::string>& path);
Result<KeptGame> resume_game(const Library& library, const Resumption& resumption);

struct Unfinished {
  std::string path;
  Seats seats;
  World world;
};

UnfinishedSearch search_for_unfinished(const Library& library);
/// The game that such a search has found.
std::optional<Unfinished> found_game(const UnfinishedSearch& search);

/// What the games that were played last say of the next one.
struct Recent {
  std::optional<Seats> seats;  ///< of the last game
  bool is_new_player = true;   ///< no person has played more than a few rounds
};

Recent read_recent(const Library& library);

}  // namespace ludo::empires
