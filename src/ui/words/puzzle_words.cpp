#include "ui/words/puzzle_words.hpp"

#include "base/text/translate.hpp"
#include "base/timestamp.hpp"
#include "rules/words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {

std::string puzzle_person(const std::string& recorded) {
  const auto colour = parse_colour(recorded);
  return colour ? colour_name(*colour) : short_name(recorded);
}

std::string puzzle_title(const Puzzle& puzzle) {
  if (!puzzle.mistake) return tr("puzzle {number}", "number"_a = puzzle.seed);
  return tr("a puzzle for {name}", "name"_a = puzzle_person(puzzle.mistake->person));
}

std::string tell_origin(const Puzzle& puzzle, const PuzzleQueue& queue) {
  if (!puzzle.mistake) {
    const bool has_none = queue.person() && queue.count_own() == 0;
    return tr("It comes from a game between bots.") + (has_none ? " " + tell_own_left(queue) : "");
  }
  return tr("{name} had this choice on {date}, in round {number}.",
            "name"_a = puzzle_person(puzzle.mistake->person),
            "date"_a = local_time(puzzle.mistake->started, "%Y-%m-%d"),
            "number"_a = puzzle.mistake->round);
}

std::string tell_verdict(const Attempt& attempt) {
  const Hint& hint = attempt.hint();
  if (attempt.state() == Attempt::State::solved)
    return tr("Right!") + " " + tell_standing(hint, hint.moves.front());
  return attempt.answer() ? tell_standing(hint, hint.on(*attempt.answer()))
                          : tr("Here is the answer.");
}

std::string tell_sequel(const Attempt& attempt) {
  const Puzzle& puzzle = attempt.puzzle();
  if (attempt.state() == Attempt::State::missed) return tr("This puzzle will come back.");
  if (!puzzle.mistake) return {};
  const std::size_t played = listed_index(puzzle.game, puzzle.mistake->played);
  return tr("In the game, the choice was to {move}.",
            "move"_a = listed_move_names(puzzle.game)[played].phrase);
}

std::string score_text(int solved, int tried) {
  return tr("{solved} of {tried} solved", "solved"_a = solved, "tried"_a = tried);
}

std::string tell_own_left(const PuzzleQueue& queue) {
  if (!queue.person()) return {};
  const std::string name = puzzle_person(*queue.person());
  const int count = queue.count_own();
  if (count == 0) return tr("No mistake by {name} is waiting.", "name"_a = name);
  return trn("{count} mistake by {name} is waiting.", "{count} mistakes by {name} are waiting.",
             count, "count"_a = count, "name"_a = name);
}

std::string tell_no_puzzles() {
  return tr("These rules leave too few choices that matter, so there is no puzzle.");
}

std::string tell_unnoted(const Error& error) {
  return tr("Solved puzzles may come back: {cause}", "cause"_a = error.message);
}

}  // namespace ludo
