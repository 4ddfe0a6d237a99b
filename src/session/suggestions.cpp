#include "session/suggestions.hpp"

#include "base/text/locale.hpp"
#include "empires/game/seating.hpp"
#include "game/config/country_rules.hpp"
#include "game/config/rule_file.hpp"
#include "game/library/recent_games.hpp"
#include "game/model/seats.hpp"
#include "online/client/tickets.hpp"

namespace ludo {

Settings stored_settings() {
  return load_settings(settings_path()).value_or(LoadedSettings{}).settings;
}

Setup suggested_setup(const Settings& settings) {
  if (auto last = setup_of_last_game(Library())) return *last;
  const auto named = load_settings(settings_path()).value_or(LoadedSettings{}).named;
  // LC_ADDRESS has the country of someone who keeps their computer in another language.
  const std::string_view local =
      preset_of_country(locale_name("LC_ADDRESS"))
          .value_or(preset_of_country(locale_name("LC_MESSAGES")).value_or("mobile"));
  const Variant usual = load_variant(std::string(local), {})
                            .value_or(Variant{std::string(local), *preset_rules(local)});
  const std::string seats = named.contains("seats") ? settings.seats : "human,snail,duck,hare";
  return {
      .variant = named.contains("rules") ? load_variant(settings.rules, {}).value_or(usual) : usual,
      .seats = read_seats(seats, std::nullopt).value_or(default_seats(std::nullopt)),
      .dice = settings.dice};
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
  return {.names = {first_name_in(suggested_setup(settings).seats)}};
}

Seats usual_empires_seats(const Settings& settings) {
  const auto seats = read_seats(settings.seats, std::nullopt).map(empires::seating_like);
  return seats && empires::check_seating(*seats) ? *seats : default_seats(std::nullopt);
}

Seats suggested_empires_seats(const empires::RecentGames& recent, const Settings& settings) {
  return recent.seats.value_or(usual_empires_seats(settings));
}

}  // namespace ludo
