#include "session/suggestions.hpp"

#include "empires/game/seating.hpp"
#include "game/library/recent_games.hpp"
#include "game/model/seats.hpp"
#include "online/client/tickets.hpp"

namespace ludo {

Settings stored_settings() {
  return load_settings(settings_path()).value_or(LoadedSettings{}).settings;
}

std::string usual_name(const Settings& settings) {
  return first_name_in(read_seats(settings.seats, std::nullopt).value_or(Seats{}));
}

Invitation suggested_invitation(const Settings& settings) {
  for (const Ticket& ticket : Tickets().all()) {
    const Invitation& last = ticket.invitation;
    if (!ticket.is_hosts())
      return {last.address, ticket.is_done ? "" : last.code, {last.names.front()}};
  }
  return {.names = {first_name_in(suggested_setup(Library(), settings).seats)}};
}

Seats usual_empires_seats(const Settings& settings) {
  const auto seats = read_seats(settings.seats, std::nullopt).map(empires::seating_like);
  return seats && empires::check_seating(*seats) ? *seats : default_seats(std::nullopt);
}

Seats suggested_empires_seats(const empires::RecentGames& recent, const Settings& settings) {
  return recent.seats.value_or(usual_empires_seats(settings));
}

}  // namespace ludo
