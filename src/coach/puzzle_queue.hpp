// Which puzzle comes next: one that was missed, a person's own mistake, or one from bots' games.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "coach/puzzle.hpp"

namespace ludo {

struct PuzzlePlan {
  Variant variant = {};  ///< for the bots' games
  Seed seed = 0;         ///< of the first of their puzzles
  /// What is added for the next. With 3, all have the same number of players.
  Seed seed_step = 1;
  bool has_own = false;                              ///< whether a person's own mistakes come too
  bool keeps_to_rules = false;                       ///< only those under these rules
  std::optional<std::string> person = std::nullopt;  ///< by default, of the latest mistake
};

class PuzzleQueue {
public:
  explicit PuzzleQueue(PuzzlePlan plan) : plan_(std::move(plan)), is_reading_(plan_.has_own) {}

  /// The mistakes of one more saved game, from the latest back.
  void add_game(const std::vector<Mistake>& mistakes, bool is_last);
  /// Whether the next puzzle should wait for add_game.
  bool awaits_games() const;

  /// A few hundredths of a second's work towards the next puzzle.
  std::optional<Puzzle> step();
  /// The keys of mistakes that a step found to be none. They count as solved, or each later sitting
  /// would begin by searching them all again.
  std::vector<std::string> take_unfounded() { return std::exchange(unfounded_, {}); }
  /// The rules have no puzzles to give.
  bool is_exhausted() const { return search_ && search_->has_given_up(); }
  /// A puzzle that was missed returns after a few others.
  void put_back(const Puzzle& puzzle) { missed_.push_back({puzzle, served_}); }
  /// So does a person's own mistake that they skip.
  void skip(const Puzzle& puzzle) {
    if (puzzle.mistake) put_back(puzzle);
  }

  const std::optional<std::string>& person() const { return plan_.person; }
  /// Everyone who has a mistake waiting, and the person at hand.
  std::vector<std::string> people() const;
  void turn_to(std::string person) { plan_.person = std::move(person); }
  /// The person's mistakes that are still to come, with those that were missed.
  int count_own() const;

private:
  struct Missed {
    Puzzle puzzle;
    int served;
  };

  bool is_own(const Mistake& mistake) const;
  bool is_for_person(const Puzzle& puzzle) const;
  std::optional<Puzzle> next_own();
  std::optional<Puzzle> next_from_bots();
  std::size_t count_waiting() const;

  PuzzlePlan plan_;
  bool is_reading_;
  int games_read_ = 0;
  std::map<std::string, std::deque<Mistake>> mistakes_;  ///< by person, case-folded; none is empty
  std::vector<std::string> unfounded_;
  std::deque<Missed> missed_;
  std::optional<PuzzleSearch> search_;
  int served_ = 0;
  bool last_was_return_ = false;  ///< a new puzzle comes between any two that return
};

}  // namespace ludo
