#include "game/library/recent_games.hpp"

#include <algorithm>

#include "game/model/seat_bots.hpp"
#include "game/saves/save_file.hpp"

namespace ludo {

SearchFor<RecentGame> search_for_unfinished(const Library& library) {
  return {library, [](const std::string& path) {
            return read_save(path).map([&](SavedGame&& saved) -> std::optional<RecentGame> {
              if (saved.game.phase() == Phase::over) return std::nullopt;
              return RecentGame{path, std::move(saved.game)};
            });
          }};
}

std::optional<Setup> setup_of_last_game(const Library& library) {
  constexpr std::size_t most_saves_read = 12;
  const auto saves = library.list().value_or(std::vector<ListedSave>());
  for (std::size_t i = 0; i < std::min(most_saves_read, saves.size()); ++i) {
    const auto saved = read_save(saves[i].path);
    // The players and rules of a practice game may be a puzzle's, which nobody chose.
    if (!saved || saved->game.setup().is_practice) continue;
    Setup next = setup_for_next(saved->game);
    if (outside_bots_in(next.seats).empty()) return next;
  }
  return std::nullopt;
}

}  // namespace ludo
