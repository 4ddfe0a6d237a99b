#include "game/saves/journaled_game.hpp"

#include "game/model/seat_bots.hpp"
#include "game/saves/save_file.hpp"

namespace ludo {

Result<JournaledGame> start_game(const Library& library, Setup setup,
                                 const std::optional<std::string>& path,
                                 std::shared_ptr<Roster> roster) {
  setup.seats = with_whole_paths(setup.seats);
  if (auto fit = check_bots(*roster, setup.seats, setup.variant.rules); !fit)
    return Failed(fit.error());
  return start_journal(library, path, header_line(new_header(setup)) + "\n")
      .map([&](Journal&& journal) {
        return JournaledGame{Game(setup), std::move(journal), std::move(roster)};
      });
}

Result<JournaledGame> resume_game(const Library& library, const ResumeOptions& resume_options,
                                  std::shared_ptr<Roster> roster) {
  std::optional<Game> game;
  Seats seats;
  std::vector<std::string> notices;
  const auto read = [&](std::string_view text) -> Result<SaveReading> {
    auto saved = parse_save(text, resume_options.path);
    if (!saved) return Failed(saved.error());
    game = std::move(saved->game);
    seats = with_nets_at_hand(*roster, game->seats(), game->rules(), notices);
    if (const auto bots = check_bots(*roster, seats, game->rules()); !bots)
      return failed_at(resume_options.path, bots.error());
    // A copy of a finished game is the same game, and must not count as another.
    const bool is_over = game->phase() == Phase::over;
    return SaveReading{saved->extent,
                       header_line(is_over ? saved->header : header_of_copy(saved->header))};
  };
  return reopen_journal(library, resume_options, read).map([&](ReopenedJournal&& reopened) {
    for (const SeatChanged& change : seat_changes(game->seats(), seats)) {
      game->apply(change);
      reopened.journal.append(event_line(change));
    }
    notices.insert(notices.end(), reopened.notices.begin(), reopened.notices.end());
    return JournaledGame{std::move(*game), std::move(reopened.journal), std::move(roster), notices};
  });
}

}  // namespace ludo
