#include "game/saves/practice.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "game/saves/save_format.hpp"

namespace ludo {

Result<JournaledGame> start_practice_game(const Library& library, const Retry& retry, Seed seed,
                                          const std::optional<std::string>& path,
                                          const std::shared_ptr<Roster>& roster) {
  const Game& from = retry.from;
  const Colour turn = *from.position().turn();
  Setup setup{from.setup().variant, from.seats(), seed, from.dice(), from.position(), true};
  std::vector<std::string> notices{
      retry.is_puzzle ? tr("Playing on from the puzzle. This game is not in the statistics.")
                      : tr("Trying again from round {number}. This game is not in the statistics.",
                           "number"_a = from.round())};
  if (count_people(setup.seats) == 0) setup.seats[turn] = {Seat::Kind::human};
  setup.seats = with_nets_at_hand(*roster, setup.seats, from.rules(), notices);
  for (const Colour colour : all_colours) {
    Seats alone;
    alone[colour] = setup.seats[colour];
    if (check_bots(*roster, alone, from.rules())) continue;
    notices.push_back(tr("The bot {name} is not here, so medium stands in.",
                         "name"_a = in_quotes(alone[colour].name)));
    setup.seats[colour] = usual_bot();
  }
  return start_game(library, setup, path, roster).map([&](JournaledGame&& journaled) {
    if (retry.keeps_roll && from.roll() != no_roll) {
      const Rolled rolled{turn, *from.roll()};
      journaled.game.apply(rolled);
      journaled.journal.append(event_line(rolled));
    }
    journaled.notices = notices;
    return std::move(journaled);
  });
}

}  // namespace ludo
