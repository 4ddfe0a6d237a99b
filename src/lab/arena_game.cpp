#include "lab/arena_game.hpp"

#include <optional>

#include "bots/playout.hpp"
#include "game/model/opening.hpp"
#include "game/model/seat_bots.hpp"
#include "game/saves/save_format.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Who sits where in one game.
struct Seating {
  ColourList colours;
  PerColour<int> entrants = {};
  PerColour<Bot*> bots = {};

  Seating(const Seats& seats, const std::vector<SeatedBot>& players, std::uint64_t index)
      : colours(clockwise(taken(seats))) {
    for (std::size_t entrant = 0; entrant < players.size(); ++entrant) {
      const Colour colour = colour_of_entrant(colours, entrant, index);
      entrants[colour] = static_cast<int>(entrant);
      bots[colour] = players[entrant].bot.get();
    }
  }
};

/// Writes a game down as the table would.
class SaveWriter {
public:
  SaveWriter(Setup setup, const Seating& seating, const std::vector<SeatedBot>& players, Seed seed)
      : rules_(setup.variant.rules), seating_(seating), players_(players) {
    const Seats listed = with_whole_paths(setup.seats);
    for (const Colour colour : seating.colours) {
      setup.seats[colour] = listed[seating.colours[seating.entrants[colour]]];
    }
    setup.seed = seed;
    text_ = header_line(new_header(setup)) + "\n";
  }

  void add(const Event& event) { text_ += event_line(event) + "\n"; }

  void add_play(Colour colour, Roll roll, const Move* move) {
    if (roll != no_roll) add(Rolled{colour, roll});
    const OutsideBot* outside = players_[seating_.entrants[colour]].outside;
    if (outside != nullptr && outside->fault() && !replaced_.contains(colour)) {
      add(stand_in_for(colour, *outside->fault()));
      replaced_.insert(colour);
    }
    add(move != nullptr ? Event(Moved{colour, move->from, step_to_record(rules_, *move)})
                        : Passed{colour});
  }

  std::string take_text() { return std::move(text_); }

private:
  Rules rules_;
  const Seating& seating_;
  const std::vector<SeatedBot>& players_;
  ColourSet replaced_;
  std::string text_;
};

/// Decides who begins, and tells the writer, if there is one.
Position play_opening(const Setup& setup, const Dice& dice, std::optional<SaveWriter>& writer) {
  if (setup.position) return *setup.position;
  const Rules& rules = setup.variant.rules;
  const ColourSet seated = taken(setup.seats);
  Opening opening(seated);
  while (rules.first_player == FirstPlayer::highest_roll && !opening.winner()) {
    const Roll roll{dice.opening_roll(opening.throws().size())};
    if (writer) writer->add(OpeningRolled{*opening.next(), roll});
    opening.add(roll);
  }
  const Colour first =
      opening.winner() ? *opening.winner() : clockwise(seated)[dice.lot(seated.size())];
  if (writer) writer->add(Began{first});
  return start_position(rules, seated, first);
}

}  // namespace

GameResult play_arena_game(const ArenaPlan& plan, const std::vector<SeatedBot>& players,
                           std::uint64_t index, const std::atomic<bool>& stop) {
  const Rules& rules = plan.setup.variant.rules;
  const Seed seed = Dice(plan.setup.seed).game_seed(index);
  const Dice dice(seed);
  const Seating seating(plan.setup.seats, players, index);
  for (const Colour colour : seating.colours) {
    if (OutsideBot* outside = players[seating.entrants[colour]].outside) {
      outside->begin_game(rules, colour, dice.seat_seed(static_cast<int>(colour)));
      outside->catch_up();
    }
  }

  std::optional<SaveWriter> writer;
  PlayWatcher write;
  if (plan.save_folder) {
    writer.emplace(plan.setup, seating, players, seed);
    write = [&](Colour colour, Roll roll, const Move* move) {
      writer->add_play(colour, roll, move);
      return true;
    };
  }
  const PlayoutResult playout =
      play_out(rules, play_opening(plan.setup, dice, writer), seating.bots, dice, write, stop);

  GameResult result{.rolls = playout.rolls, .save = writer ? writer->take_text() : ""};
  const ColourSet won = winners(rules, playout.position);
  for (const Colour colour : seating.colours) {
    const int entrant = seating.entrants[colour];
    if (won.contains(colour)) result.winners.insert(entrant);
    OutsideBot* outside = players[entrant].outside;
    if (outside == nullptr) continue;
    outside->end_game(playout.position);
    if (outside->fault()) result.faults.push_back({entrant, *outside->fault()});
  }
  return result;
}

}  // namespace ludo
