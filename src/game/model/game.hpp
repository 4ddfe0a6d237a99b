// One game, worked out from its setup and its events.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/model/event.hpp"
#include "game/model/opening.hpp"
#include "game/model/setup.hpp"
#include "ludo/moves.hpp"
#include "rules/standing.hpp"

namespace ludo {

/// One move or pass, and what came of it. A roll has one play for each of its steps that is used.
struct Play {
  Position before;
  Roll roll;                 ///< `no_roll` in all but a roll's first play
  std::optional<Move> move;  ///< none for a pass
  Outcome outcome;
  int rolls;    ///< in the game so far, this play's too
  int round;    ///< from 1; grows each time the turn has been round the board
  bool typed;   ///< the roll was a real die's
  int seating;  ///< for Game::seats_at
  /// The player's own pick: `move`, or the first move that the tutor stopped. None after a hint.
  std::optional<Move> unaided;

  Colour colour() const { return *before.turn(); }
};

/// The kind of event that comes next.
enum class Phase : std::uint8_t { opening, begin, roll, move, over };

/// What the game needs from a person before it can go on.
enum class Need : std::uint8_t { nothing, roll, typed_roll, move };

/// A value with no I/O, clock or dice. The table holds a Game, and each screen a copy that it feeds
/// with events as it shows them.
class Game {
public:
  /// The setup's seats must fit its rules and its position.
  explicit Game(Setup setup);
  /// Makes room for that many plays and their events.
  void reserve(std::size_t plays);

  /// Why the event can't come next, if it can't.
  std::optional<Refusal> check(const Event& event) const;
  /// Takes an event that passes check().
  void apply(const Event& event);

  const Setup& setup() const { return setup_; }
  const Rules& rules() const { return setup_.variant.rules; }
  /// Who plays now. The setup has the players who began.
  const Seats& seats() const { return seatings_.back().seats; }
  const Seat& seat(Colour colour) const { return seats()[colour]; }
  const Seats& seats_at(const Play& play) const { return seatings_[play.seating].seats; }
  /// Like seats(), but with any outside bot back in the seat that it lost by a fault.
  const Seats& chosen_seats() const { return chosen_seats_; }
  /// Results and the next game go by these.
  Seats players() const { return with_last_people(chosen_seats_, last_people_); }
  /// Why that colour's outside bot lost its seat, if it has.
  const std::string& fault_of(Colour colour) const { return seatings_.back().faults[colour]; }
  /// Who took over just before the play with that index, or since the last play.
  std::vector<SeatChanged> seat_changes_before(std::size_t play) const;

  Phase phase() const;
  Need need() const;
  /// Whose event comes next. Nobody's while lots are drawn, or when the game is over.
  std::optional<Colour> actor() const;
  /// How many dice the next roll has. Who begins is rolled for with one.
  int dice_to_roll() const { return phase() == Phase::opening ? 1 : rules().dice_count; }

  const Position& position() const { return position_; }
  /// The roll that awaits its move or pass, which is `no_roll` with steps in hand, and its moves.
  std::optional<Roll> roll() const { return roll_; }
  const MoveList& moves() const { return moves_; }
  /// Whether the moves lead to different ends. Otherwise a person is not asked.
  bool has_choice() const { return has_choice_; }
  /// The move that an event or an action names, if it is legal.
  const Move* find_move(Progress from, std::optional<int> step) const;
  /// The rolls that have been played, if only in part.
  int rolls() const { return plays_.empty() ? 0 : plays_.back().rolls; }
  int round() const { return round_; }
  DiceMode dice() const { return dice_; }

  const Opening& opening() const { return opening_; }
  std::optional<Colour> first_player() const { return first_player_; }
  std::span<const Play> plays() const { return plays_; }
  /// The events that stand: no undone ones, no undos, no hints and no changes of dice or seats.
  std::span<const Event> history() const { return history_; }

  /// The event that takes back the last choice that a person could now make again.
  std::optional<Undone> undo() const;
  /// The event that came next before an undo, as long as play has gone the same way since.
  std::optional<Event> redo() const;
  int undos() const { return undos_; }
  /// The number of choices that had a hint, undone choices too.
  int hints() const { return static_cast<int>(hinted_.size()); }

private:
  struct Seating {
    Seats seats;
    PerColour<std::string> faults = {};
  };

  /// The first hint for a choice. It holds again where an undo leads back to the same choice.
  struct HintRecord {
    std::size_t play;
    Position position;
    Roll roll;
    std::optional<Move> stopped;
  };

  std::optional<Refusal> check_turn(Phase wanted, Colour colour) const;
  const HintRecord* hint_for_this_choice() const;
  void take_hint(const Hinted& hinted);
  void advance(const Event& event);
  void await_move(Roll roll, bool typed);
  void await_roll_or_step();
  void play(const std::optional<Move>& move);
  void take_back();
  void change_dice(DiceMode dice);
  void change_seat(const SeatChanged& change);

  Setup setup_;
  std::vector<Seating> seatings_;
  Seats chosen_seats_;
  Seats last_people_;  ///< for each colour, the person who began with it or last made a play
  Opening opening_;
  std::optional<Colour> first_player_;
  Position position_;
  std::optional<Roll> roll_;
  bool roll_typed_ = false;
  MoveList moves_;
  bool has_choice_ = false;
  int round_ = 1;
  DiceMode dice_;
  std::vector<Play> plays_;
  std::vector<Event> history_;
  std::vector<std::size_t> choices_;  ///< where in the history people chose
  std::vector<Event> taken_back_;     ///< the next to redo is last
  int undos_ = 0;
  std::vector<HintRecord> hinted_;
};

/// Whether the next roll or move is by another colour than the last play.
bool is_new_turn(const Game& game);

/// Whether the game goes on with no person left who has pawns to bring home.
bool only_bots_race(const Game& game);

/// The roll of the last play that had one.
std::optional<Roll> last_roll(const Game& game);

/// How many events of the history come before the play with that index, which may be the next play.
std::size_t events_before(const Game& game, std::size_t play);

/// The game as it stood when the play with that index was about to get its move or pass. The copy
/// is only for looking at, since it gets there by an undo.
Game game_at_choice(const Game& game, std::size_t play);

/// A game of no plays, in which the setup's position awaits the move for that roll.
Game game_awaiting(const Setup& setup, Roll roll);

/// The plays that an undo would take back.
std::span<const Play> plays_to_undo(const Game& game);

/// Whether some of what an undo took back is still to come, before a person's next choice.
bool redo_goes_on(const Game& game);

/// The setup of a game like `game`, for its players(), from the start and with no seed.
Setup setup_for_next(const Game& game);

}  // namespace ludo
