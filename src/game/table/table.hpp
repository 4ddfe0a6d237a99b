#pragma once

#include <memory>

#include "base/dice.hpp"
#include "base/files/journal.hpp"
#include "bots/roster.hpp"
#include "game/table/game_link.hpp"
#include "io/event_loop.hpp"

namespace ludo {

/// Which of `count` results, from 0, falls for the lot or the roll that the game is at; roll_of_way
/// gives the roll. Nothing while that is not yet known; the table then waits for the next
/// proceed().
using DiceSource = std::function<std::optional<int>(const Game& game, int count)>;

/// A game played on this machine. It owns the dice and the bots, and turns actions into events.
class Table final : public GameLink {
public:
  /// The roster must have every bot that the game's seats name. Each event goes into the journal,
  /// if there is one, before the listener hears of it. With no `dice_source`, the seed gives the
  /// rolls.
  Table(EventLoop& loop, Game game, Journal* journal = nullptr,
        std::shared_ptr<Roster> roster = std::make_shared<Roster>(), DiceSource dice_source = {});
  ~Table() override;

  const Game& game() const override { return game_; }
  const Roster& roster() const { return *roster_; }
  std::optional<std::string> save_error() const override;
  void listen(Listener listener) override { listener_ = std::move(listener); }
  std::optional<Refusal> submit(Colour seat, const Action& action) override;
  void proceed() override;

private:
  std::optional<Roll> roll_due() const;
  std::optional<Refusal> roll(Colour seat, std::optional<Roll> typed);
  std::optional<Refusal> move(Colour seat, const PickMove& pick);
  std::optional<Refusal> undo();
  std::optional<Refusal> redo();
  std::optional<Refusal> use_dice(DiceMode dice);
  std::optional<Refusal> use_seats(const Seats& seats);
  void seat_bot(Colour colour, const Seat& seat);
  void start_outside_bot(Colour colour);
  void tell_outside_bots();
  void cancel_step();
  void step();
  void ask_bot(Colour colour);
  std::optional<Refusal> record(const Event& event);

  EventLoop& loop_;
  Game game_;
  Journal* journal_;
  Dice dice_;
  DiceSource dice_source_;
  std::shared_ptr<Roster> roster_;
  PerColour<SeatedBot> bots_;  ///< shared with the thread that thinks
  Listener listener_;
  bool stepping_ = false;
  std::optional<Colour> thinking_;
  Lifetime lifetime_;
};

}  // namespace ludo
