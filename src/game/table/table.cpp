#include "game/table/table.hpp"

#include <stdexcept>
#include <utility>

#include "base/overloaded.hpp"
#include "game/model/seat_bots.hpp"
#include "game/saves/save_format.hpp"
#include "rules/dice_faces.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// The game's dice, one by one, from any place on.
struct DiceFrom {
  const Dice& dice;
  std::uint64_t index;

  int roll() { return dice.roll(index++); }
};

}  // namespace

Table::Table(EventLoop& loop, Game game, Journal* journal, std::shared_ptr<Roster> roster,
             DiceSource dice_source)
    : loop_(loop),
      game_(std::move(game)),
      journal_(journal),
      dice_(game_.setup().seed),
      dice_source_(std::move(dice_source)),
      roster_(std::move(roster)) {
  if (const auto fit = check_bots(*roster_, game_.seats(), game_.rules()); !fit) {
    throw std::invalid_argument(fit.error().message);
  }
  for (const Colour colour : all_colours) seat_bot(colour, game_.seat(colour));
}

// The event loop waits for a job that has begun, so no job may go on waiting for an outside bot.
Table::~Table() {
  lifetime_.renew();
  for (const Colour colour : all_colours) seat_bot(colour, Seat{});
}

void Table::seat_bot(Colour colour, const Seat& seat) {
  if (bots_[colour].outside != nullptr) bots_[colour].outside->interrupt();
  bots_[colour] = seat.kind == Seat::Kind::bot
                      ? bot_for_seat(*roster_, seat, static_cast<int>(colour))
                      : SeatedBot{};
  start_outside_bot(colour);
}

void Table::start_outside_bot(Colour colour) {
  if (bots_[colour].outside == nullptr || game_.phase() == Phase::over) return;
  bots_[colour].outside->begin_game(game_.rules(), colour,
                                    dice_.seat_seed(static_cast<int>(colour)));
}

// Tells the outside bots that the game is over, or that an undo has opened it again.
void Table::tell_outside_bots() {
  for (const Colour colour : all_colours) {
    if (game_.phase() != Phase::over) {
      start_outside_bot(colour);
    } else if (bots_[colour].outside != nullptr) {
      bots_[colour].outside->end_game(game_.position());
    }
  }
}

std::optional<std::string> Table::save_error() const {
  return journal_ != nullptr ? journal_->write_error() : std::nullopt;
}

std::optional<Refusal> Table::submit(Colour seat, const Action& action) {
  return std::visit(
      Overloaded{
          [&](const RollDie& die) { return roll(seat, die.typed); },
          [&](const PickMove& pick) { return move(seat, pick); },
          [&](const Undo&) { return undo(); },
          [&](const Redo&) { return redo(); },
          [&](const UseDice& use) { return use_dice(use.dice); },
          [&](const UseSeats& use) { return use_seats(use.seats); },
          [&](const TakeHint& hint) { return record(Hinted{seat, hint.stopped, hint.step}); },
      },
      action);
}

std::optional<Roll> Table::roll_due() const {
  const int count = game_.dice_to_roll();
  if (dice_source_) {
    const auto way = dice_source_(game_, ways_to_fall(count));
    return way ? std::optional(roll_of_way(count, *way)) : std::nullopt;
  }
  if (game_.phase() == Phase::opening)
    return Roll{dice_.opening_roll(game_.opening().throws().size())};
  DiceFrom rest{dice_, static_cast<std::uint64_t>(count) * game_.rolls()};
  return next_roll(count, rest);
}

std::optional<Refusal> Table::roll(Colour seat, std::optional<Roll> typed) {
  if (typed.has_value() != (game_.dice() == DiceMode::manual)) return Refusal::wrong_dice;
  const auto thrown = typed ? ascending(*typed) : roll_due();
  // Any roll will do to find out that it is not the time for one.
  if (!thrown)
    return game_.check(Rolled{seat, roll_of_way(game_.dice_to_roll(), 0)})
        .value_or(Refusal::too_fast);
  if (game_.phase() == Phase::opening) return record(OpeningRolled{seat, *thrown});
  return record(Rolled{seat, *thrown});
}

std::optional<Refusal> Table::move(Colour seat, const PickMove& pick) {
  const Move* found = game_.find_move(pick.from, pick.step);
  return record(
      Moved{seat, pick.from, found != nullptr ? step_to_record(game_.rules(), *found) : pick.step});
}

std::optional<Refusal> Table::undo() {
  const auto undone = game_.undo();
  if (!undone) return Refusal::nothing_to_undo;
  cancel_step();
  return record(*undone);
}

std::optional<Refusal> Table::redo() {
  // The steps between a person's actions come again by themselves: the dice and the bots repeat.
  if (!game_.redo() || game_.need() == Need::nothing) return Refusal::nothing_to_redo;
  return record(*game_.redo());
}

std::optional<Refusal> Table::use_dice(DiceMode dice) {
  return dice != game_.dice() ? record(DiceChanged{dice}) : std::nullopt;
}

std::optional<Refusal> Table::use_seats(const Seats& seats) {
  if (taken(seats) != taken(game_.seats())) return Refusal::seat_not_in_play;
  if (count_open(seats) > 0) return Refusal::no_such_bot;
  const Seats wanted = with_whole_paths(seats);
  if (wanted == game_.seats()) return Refusal::seat_unchanged;
  for (const std::string& name : outside_bots_in(wanted)) {
    if (!roster_->check_outside(name)) return Refusal::no_such_bot;
  }
  if (!check_bots(*roster_, wanted, game_.rules())) return Refusal::unfit_net;
  for (const SeatChanged& change : seat_changes(game_.seats(), wanted)) {
    cancel_step();
    seat_bot(change.colour, change.seat);
    record(change);
  }
  return std::nullopt;
}

// A step on its way, such as a bot's answer, belongs to the game as it was.
void Table::cancel_step() {
  lifetime_.renew();
  stepping_ = false;
  // An outside bot starts afresh, or every other bot would wait for an answer that nobody needs.
  if (thinking_) start_outside_bot(*std::exchange(thinking_, std::nullopt));
}

void Table::proceed() {
  if (std::exchange(stepping_, true)) return;
  // Posted, so that a game of bots leaves room for keys and signals between its steps.
  loop_.post(lifetime_.guard([this] {
    stepping_ = false;
    if (game_.need() == Need::nothing) step();
  }));
}

void Table::step() {
  const auto actor = game_.actor();
  switch (game_.phase()) {
    case Phase::opening:
    case Phase::roll: submit(*actor, RollDie{}); break;
    case Phase::begin: {
      const ColourSet seated = game_.position().seated();
      if (actor) {
        record(Began{*actor});
      } else if (const auto lot =
                     dice_source_ ? dice_source_(game_, seated.size()) : dice_.lot(seated.size())) {
        record(Began{clockwise(seated)[*lot]});
      }
      break;
    }
    case Phase::move:
      if (game_.moves().empty()) {
        record(Passed{*actor});
      } else if (const auto again = game_.redo()) {
        // An outside bot might choose otherwise, and the rest of a redo would be lost.
        record(*again);
      } else if (game_.moves().size() == 1 || game_.seat(*actor).is_human()) {
        move(*actor, pick_of(game_.rules(), game_.moves().back()));
      } else {
        ask_bot(*actor);
      }
      break;
    case Phase::over: break;
  }
}

void Table::ask_bot(Colour colour) {
  const Choice choice{game_.rules(), game_.position(), *game_.roll(), game_.moves(),
                      dice_.bot_seed(game_.plays().size())};
  struct Answer {
    Move move;
    std::optional<std::string> fault;
  };
  const auto answer = std::make_shared<Answer>();
  const auto think = [player = bots_[colour], choice, answer] {
    answer->move = player.bot->choose(choice);
    if (player.outside != nullptr) answer->fault = player.outside->fault();
  };
  const auto play = [this, colour, answer] {
    stepping_ = false;
    thinking_.reset();
    if (answer->fault) {
      // The new bot is asked once the screen has shown the change of seat.
      const SeatChanged change = stand_in_for(colour, *answer->fault);
      seat_bot(colour, change.seat);
      record(change);
    } else if (submit(colour, pick_of(game_.rules(), answer->move))) {
      throw std::logic_error("a bot chose a move that it was not offered");
    }
  };
  // On the worker thread, a quick bot would queue behind the slow bots of a server's other tables.
  if (bots_[colour].outside == nullptr && !built_in_bot(game_.seat(colour))->is_slow) {
    think();
    play();
    return;
  }
  stepping_ = true;
  thinking_ = colour;
  loop_.work(lifetime_.guard(think), lifetime_.guard(play));
}

std::optional<Refusal> Table::record(const Event& event) {
  if (const auto refusal = game_.check(event)) return refusal;
  const bool was_over = game_.phase() == Phase::over;
  game_.apply(event);
  if (was_over != (game_.phase() == Phase::over)) tell_outside_bots();
  if (journal_ != nullptr) journal_->append(event_line(event));
  if (listener_) listener_(event);
  return std::nullopt;
}

}  // namespace ludo
