// A game of Empires: its setup, and all that has happened since.
#pragma once

#include <utility>
#include <vector>

#include "base/error.hpp"
#include "empires/bots/bot.hpp"
#include "empires/bots/chance.hpp"
#include "game/model/event.hpp"

namespace ludo::empires {

struct Setup {
  Seats seats = {};
  Seed seed = 0;
  const Numbers* numbers = &usual_numbers;
  /// A seated colour that has none here gets one by lot, if the edition has civilisations.
  Civilisations civilisations = {};
  Map map = Chance(seed).map(*numbers);
};

/// An order, with what chance made of it.
struct Ordered {
  Colour colour;
  Order order;
  Draw draw = {};
  bool follows = false;  ///< the order came with the order before it, by one choice

  friend bool operator==(const Ordered&, const Ordered&) = default;
};

using Event = std::variant<Ordered, Undone, SeatChanged>;

/// An order that has not been taken back.
struct Entry : Ordered {
  World before;
  Report report;
  bool is_persons_choice;
  bool is_of_person;  ///< a person had the seat, whether or not the order was a choice
};

class Game {
public:
  explicit Game(const Setup& setup);

  const Setup& setup() const { return setup_; }
  const Seats& seats() const { return seats_; }
  /// Like seats(), but a colour stays with the last person who played it, even if a bot has taken
  /// over. The result and the next game go by these.
  Seats players() const;
  const World& world() const { return world_; }
  const std::vector<Entry>& history() const { return history_; }
  /// The world once that entry had happened.
  const World& after(std::size_t entry) const;

  bool awaits_person() const;
  /// Whether the die or a bot is next.
  bool goes_on_alone() const { return !world_.is_over && !awaits_person(); }
  void go_on();

  /// The order must be allowed.
  void give(const Order& order, bool follows = false);
  std::optional<Undone> next_undo() const;
  /// Whether a person's choice was ever taken back.
  bool has_undone() const { return has_undone_; }
  /// Whether nothing has been ordered since something was taken back.
  bool has_gone_back() const { return has_gone_back_; }
  bool can_undo() const { return next_undo().has_value(); }
  /// Takes back the last choice that a person made in a seat that no bot holds, and all that
  /// followed.
  void undo();
  /// The phases at the start of this turn that were passed for the person, if nothing has followed.
  int phases_passed() const;
  /// Takes those passes back.
  void reopen_turn() { record(Undone{phases_passed()}); }
  /// No colour may join or leave.
  void change_seats(const Seats& seats);

  /// Checks and applies an event from a save, which may hold anything.
  Result<> replay(const Event& event);
  /// The events, but for those replayed, since the last call.
  std::vector<Event> take_news() { return std::exchange(news_, {}); }

private:
  void record(const Event& event);
  void apply(const Event& event);

  Setup setup_;
  Seats seats_;
  Seats last_people_;  ///< for each colour, the person who began with it or last made a choice
  World world_;
  std::vector<Entry> history_;
  std::vector<Event> news_;
  bool has_undone_ = false;
  bool has_gone_back_ = false;
};

}  // namespace ludo::empires
