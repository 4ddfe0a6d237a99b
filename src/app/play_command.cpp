#include "app/arguments.hpp"
#include "app/plain_session.hpp"
#include "app/screen_session.hpp"
#include "game/read_values.hpp"
#include "game/seats.hpp"
#include "game/table.hpp"

namespace ludo {
namespace {

Result<Setup> read_setup(const PlayArguments& arguments) {
  const auto variant = read_variant(arguments.rules);
  if (!variant) return Failed(variant.error());
  Setup setup{.variant = *variant};

  if (arguments.position) {
    const auto position = read_open_position(variant->rules, *arguments.position);
    if (!position) return failed_at("--position", position.error());
    setup.position = *position;
  }

  const auto seats = arguments.seats ? read_seats(*arguments.seats, setup.position)
                                     : default_seats(setup.position);
  if (!seats) return failed_at("--seats", seats.error());
  setup.seats = *seats;
  if (const auto fit = check_seats(setup); !fit) return failed_at("--seats", fit.error());

  const auto seed = arguments.seed ? read_seed(*arguments.seed) : fresh_seed();
  if (!seed) return failed_at("--seed", seed.error());
  setup.seed = *seed;
  return setup;
}

}  // namespace

Result<> play_command(const PlayArguments& arguments) {
  const auto setup = read_setup(arguments);
  if (!setup) return Failed(setup.error());
  const auto display = read_display(arguments.display);
  if (!display) return Failed(display.error());

  EventLoop loop;
  Table table(loop, Game(*setup));
  return display->plain ? play_plain(loop, table, *display) : play_on_screen(loop, table, *display);
}

}  // namespace ludo
