#include "game/recent_games.hpp"

#include "game/rule_file.hpp"
#include "game/seats.hpp"

namespace ludo {
namespace {

template <typename Test>
std::optional<RecentGame> find_recent(const Library& library, Test fits) {
  constexpr std::size_t few = 12;
  for (std::string& path : library.latest_paths(few)) {
    auto saved = read_save(path);
    if (saved && fits(saved->game)) return RecentGame{std::move(path), std::move(saved->game)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<RecentGame> recent_unfinished_game(const Library& library) {
  return find_recent(library, [](const Game& game) { return game.phase() != Phase::over; });
}

Setup suggested_setup(const Library& library, const Settings& settings) {
  const auto last = find_recent(library, [](const Game& game) {
    return outside_bots_in(setup_for_next(game).seats).empty();
  });
  if (last) return setup_for_next(last->game);
  return {.variant = load_variant(settings.rules, {}).value_or(Variant{}),
          .seats = read_seats(settings.seats, std::nullopt).value_or(default_seats(std::nullopt)),
          .dice = settings.dice};
}

}  // namespace ludo
