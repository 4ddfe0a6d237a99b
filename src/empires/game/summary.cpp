#include "empires/game/summary.hpp"

#include "empires/game/save_format.hpp"

namespace ludo::empires {
namespace {

/// Whoever gave most of the colour's orders; a person if it is a tie.
Seats main_players(const Game& game) {
  PerColour<int> lead_of_people;
  for (const Entry& entry : game.history())
    lead_of_people[entry.colour] += entry.is_of_person ? 1 : -1;
  Seats seats = game.players();
  for (const Colour colour : all_colours) {
    if (lead_of_people[colour] >= 0 || !seats[colour].is_human()) continue;
    if (!game.seats()[colour].is_human()) seats[colour] = game.seats()[colour];
    if (!game.setup().seats[colour].is_human()) seats[colour] = game.setup().seats[colour];
  }
  return seats;
}

SeatSummary seat_summary(const Game& game, const Seats& players, Colour colour) {
  const World& world = game.world();
  SeatSummary seat;
  seat.name = recorded_name(players, colour);
  seat.human = players[colour].is_human();
  if (game.players()[colour].is_human()) seat.person = recorded_name(game.players(), colour);
  seat.won = world.win && world.win->colour == colour;
  if (const auto civilisation = world.empires[colour].civilisation)
    seat.civilisation = word_of(*civilisation);
  for (const Entry& entry : game.history()) {
    const auto* cast = std::get_if<DieRoll>(&entry.order);
    if (cast != nullptr && entry.colour == colour) seat.dice.add(Roll{cast->roll});
    const auto& battle = entry.report.battle;
    if (!battle || (battle->attacker.colour != colour && battle->defender.colour != colour))
      continue;
    ++(battle->is_won == (battle->attacker.colour == colour) ? seat.caught : seat.lost);
  }
  return seat;
}

}  // namespace

Summary summary_of(const Game& game, const std::string& played) {
  const World& world = game.world();
  const std::hash<std::string> hash;
  std::string orders;
  for (const Entry& entry : game.history())
    orders += event_line(Ordered{entry.colour, entry.order, entry.draw});
  Summary summary;
  summary.is_empires = true;
  summary.id = summary.origin = std::to_string(hash(header_line(game.setup())));
  summary.started = played;
  summary.ending = std::to_string(hash(orders));
  summary.seed = game.setup().seed;
  summary.finished = world.is_over;
  summary.undone = game.has_undone();
  summary.rounds = world.round;
  if (world.win) summary.victory = word_of(world.win->victory);
  const Seats players = main_players(game);
  for (const Colour colour : turn_order(world.seated))
    summary.rolls += summary.seats.emplace_back(seat_summary(game, players, colour)).dice.rolls();
  return summary;
}

SaveSource own_source() {
  return {own_library(), [](const ListedSave& save) {
            return read_saved_game(save.path).map(
                [&](const SavedGame& saved) { return summary_of(saved.game, save.played); });
          }};
}

}  // namespace ludo::empires
