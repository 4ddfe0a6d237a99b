#include "session/lines/puzzle_lines.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "session/puzzle_sources.hpp"
#include "ui/plain/plain_coach.hpp"
#include "ui/plain/plain_dangers.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/puzzle_words.hpp"

namespace ludo {
namespace {

class PuzzleLines {
public:
  PuzzleLines(LineDriver& driver, const PuzzlePlan& plan)
      : driver_(driver), queue_(plan), feed_(plan) {}

  Result<> run() {
    if (!feed_.notice().empty()) driver_.say(feed_.notice() + "\n");
    driver_.say(instructions() + "\n");
    while (true) {
      auto puzzle = next_puzzle();
      if (!puzzle) return bad_input(tell_no_puzzles());
      if (!pose(Attempt(std::move(*puzzle)))) return {};
    }
  }

private:
  std::optional<Puzzle> next_puzzle() {
    while (queue_.awaits_games()) feed_.step(queue_);
    std::optional<Puzzle> puzzle = queue_.step();
    while (!puzzle && !queue_.is_exhausted()) puzzle = queue_.step();
    for (const std::string& key : queue_.take_unfounded()) driver_.say(note(key));
    return puzzle;
  }

  /// Notes a mistake as solved, and returns what went wrong.
  static std::string note(const std::string& key) {
    const auto noted = note_solved(key);
    return noted ? "" : noted.error().message + "\n";
  }

  static std::string instructions() {
    // TRANSLATORS: the words to type are English in every language.
    return tr(
        "Find the best move, and type its number. You can also type answer, skip, board, rules, player and a name, back or quit.");
  }

  static std::string board_text(const Game& game) {
    return plain_board(game, game.actor()) + plain_outlook(game);
  }

  /// Returns whether to go on to another puzzle.
  bool pose(Attempt attempt) {
    const Puzzle& puzzle = attempt.puzzle();
    std::string text = "\n" +
                       tr("This is {puzzle}: {rules}.", "puzzle"_a = puzzle_title(puzzle),
                          "rules"_a = variant_title(puzzle.game.setup().variant)) +
                       " " + tell_origin(puzzle, queue_) + "\n" + plain_teams(puzzle.game) +
                       plain_board(puzzle.game, puzzle.game.actor());
    is_skipped_ = false;
    while (attempt.state() == Attempt::State::open && !is_skipped_) {
      const auto take = [&](std::string_view line) { return take_answer(attempt, line); };
      driver_.say(text);
      if (!driver_.ask({plain_moves(attempt.game(), false), "answer", take})) return false;
      text = tr("Right so far") + ".\n";
    }
    if (attempt.state() == Attempt::State::missed) queue_.put_back(puzzle);
    if (is_skipped_) queue_.skip(puzzle);
    return is_skipped_ || driver_.ask({judge(attempt), "next", [&](std::string_view line) {
                                         return take_next(attempt, line);
                                       }});
  }

  /// For the words that work at both prompts. An error is only said, and asks again.
  std::optional<Result<>> take_word(const Game& game, std::string_view line) {
    const auto answer_with = [](const std::string& text) -> Result<> {
      return bad_input(std::string(trimmed(text)));
    };
    if (same_word(line, "board")) return answer_with(board_text(game));
    if (same_word(line, "rules")) return answer_with(plain_rules(game.rules()));
    if (is_call_for_help(line)) driver_.say(instructions() + "\n");
    const FirstWord words(line);
    if (!words.is("player")) return std::nullopt;
    std::vector<std::string> people = queue_.people();
    const auto named = std::ranges::find(people, case_folded(words.rest), case_folded);
    if (named == people.end()) {
      std::ranges::transform(people, people.begin(), puzzle_person);
      return answer_with(people.empty() ? tr("Nobody has a mistake waiting.")
                                        : tr("Type player and a name: {names}.",
                                             "names"_a = list_with_or(people)));
    }
    queue_.turn_to(*named);
    is_skipped_ = true;
    return Result<>();
  }

  Result<> take_answer(Attempt& attempt, std::string_view line) {
    if (const auto taken = take_word(attempt.game(), line)) return *taken;
    const std::vector<Move> moves = listed_moves(attempt.game());
    const int number = parse_int(line).value_or(0);
    if (number >= 1 && number <= std::ssize(moves)) {
      attempt.play(moves[number - 1]);
    } else if (same_word(line, "answer") || same_word(line, "hint")) {
      attempt.give_up();
    } else if (same_word(line, "skip") || same_word(line, "next")) {
      is_skipped_ = true;
    } else {
      // TRANSLATORS: answer, skip and quit are English in every language.
      return bad_input(tr("Type a number from 1 to {count}, or answer, skip or quit.",
                          "count"_a = moves.size()));
    }
    return {};
  }

  Result<> take_next(const Attempt& attempt, std::string_view line) {
    if (line.empty() || same_word(line, "next")) return {};
    return take_word(attempt.game(), line).value_or(bad_input(how_to_go_on()));
  }

  static std::string how_to_go_on() {
    // TRANSLATORS: quit is English in every language.
    return tr("Press Enter for the next puzzle, or type quit.");
  }

  std::string judge(const Attempt& attempt) {
    const bool is_solved = attempt.state() == Attempt::State::solved;
    solved_ += is_solved ? 1 : 0;
    std::string text = tell_verdict(attempt) + "\n" +
                       plain_hint(attempt.game(), Coach(attempt.game().rules()), attempt.hint());
    if (const auto& mistake = attempt.puzzle().mistake; mistake && is_solved)
      text += note(mistake->key());
    std::vector<std::string> last{tell_sequel(attempt), score_text(solved_, ++tried_) + ".",
                                  tell_own_left(queue_)};
    std::erase(last, "");
    return text + joined(last, " ") + "\n" + how_to_go_on() + "\n";
  }

  LineDriver& driver_;
  PuzzleQueue queue_;
  PuzzleFeed feed_;
  bool is_skipped_ = false;
  int solved_ = 0;
  int tried_ = 0;
};

}  // namespace

Result<> play_puzzle_lines(LineDriver& driver, const PuzzlePlan& plan) {
  return PuzzleLines(driver, plan).run();
}

}  // namespace ludo
