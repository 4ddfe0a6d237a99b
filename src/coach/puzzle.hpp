// A position and a roll with one clearly best move, and a player's attempt at it.
#pragma once

#include <optional>
#include <string>

#include "coach/coach.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// A choice in which a person seems, at a glance, to have missed a clearly best move.
struct Mistake {
  Setup setup;  ///< with the position
  Roll roll;
  Move played;
  std::string person;   ///< as the statistics call them
  std::string started;  ///< their game
  int round;

  /// The same for the same choice in any copy of the game.
  std::string key() const;
};

struct Puzzle {
  Game game;  ///< it awaits the move
  Hint hint;
  std::optional<Mistake> mistake = std::nullopt;
  Seed seed = 0;  ///< of a puzzle from a bots' game
};

/// How far the best end of the hand is ahead of every move that gives it up.
double lead_of(const SearchResult& result, Colour mover);

/// Nothing if the search finds no clear best move, or no fault with the move played.
std::optional<Puzzle> puzzle_from(const Mistake& mistake);

/// A seed's puzzle has this many players, unless there are teams.
constexpr int players_in_puzzle(Seed seed) {
  return 2 + static_cast<int>(seed % 3);
}

/// Finds the puzzle of one seed in games that `hard` plays against itself. It is the same on every
/// machine.
class PuzzleSearch {
public:
  PuzzleSearch(Variant variant, Seed seed);

  /// Looks through one more game.
  std::optional<Puzzle> step();
  /// Some rules leave no choice that matters.
  bool has_given_up() const { return games_ == most_games; }

private:
  static constexpr int most_games = 60;

  std::optional<Puzzle> puzzle_at(const Position& position, Roll roll, const MoveList& moves) const;

  Variant variant_;
  Seed seed_;
  Coach coach_;
  int games_ = 0;
};

/// A hand is answered move by move, until a mistake is made or none is to be made.
class Attempt {
public:
  enum class State : std::uint8_t { open, solved, missed };

  explicit Attempt(Puzzle puzzle);

  const Puzzle& puzzle() const { return puzzle_; }
  State state() const { return state_; }
  /// The game at the choice that is asked, or else at the one that hint() explains.
  const Game& game() const { return game_; }
  const Hint& hint() const { return hint_; }
  /// The move of game() that was picked. There is none while it is open, or after giving up.
  const std::optional<Move>& answer() const { return answer_; }
  bool is_mid_hand() const { return !game_.plays().empty(); }

  /// Takes a legal move of game(), while the attempt is open.
  void play(const Move& move);
  void give_up() { state_ = State::missed; }

private:
  /// Goes on to the hand's next choice, and returns whether a mistake can be made there.
  bool ask_next_step();

  Puzzle puzzle_;
  Game game_;
  Hint hint_;
  State state_ = State::open;
  std::optional<Move> answer_;
};

}  // namespace ludo
