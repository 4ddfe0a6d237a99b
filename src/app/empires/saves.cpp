#include "app/empires/saves.hpp"

#include "app/match.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "game/model/seats.hpp"

namespace ludo::empires {

Seats usual_seats(const Settings& settings) {
  const auto seats = read_seats(settings.seats, std::nullopt).map(seating_like);
  return seats && check_seating(*seats) ? *seats : default_seats(std::nullopt);
}

Seats suggested_seats(const RecentGames& recent, const Settings& settings) {
  return recent.seats.value_or(usual_seats(settings));
}

void tell_where_saved(Journal& journal, const Game& game) {
  ludo::tell_where_saved(journal, game.world().is_over
                                      ? tr("\"ludo empires --resume FILE\" shows how it ended")
                                      : tr("\"ludo empires --resume\" goes on with it"));
}

}  // namespace ludo::empires
