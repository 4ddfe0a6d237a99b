#include "session/puzzle_sources.hpp"

#include "game/library/solved_puzzles.hpp"
#include "session/suggestions.hpp"
#include "ui/words/puzzle_words.hpp"

namespace ludo {

PuzzlePlan usual_puzzles(const Settings& settings) {
  // A seed of few digits is easy to pass on.
  constexpr Seed seeds = 300'000;
  constexpr Seed kinds_of_table = 3;
  const Setup last = suggested_setup(settings);
  PuzzlePlan plan{last.variant, fresh_seed() % seeds, kinds_of_table, true};
  while (players_in_puzzle(plan.seed) != taken(last.seats).size()) ++plan.seed;
  return plan;
}

PuzzleFeed::PuzzleFeed(const PuzzlePlan& plan) {
  if (!plan.has_own) return;
  const auto saves = Library().list();
  const auto solved = read_solved_puzzles(solved_puzzles_path());
  if (!solved) notice_ = tell_unnoted(solved.error());
  if (!saves) notice_ = saves.error().message;
  reader_.emplace(saves.value_or(std::vector<ListedSave>()),
                  solved.value_or(std::unordered_set<std::string>()));
}

bool PuzzleFeed::step(PuzzleQueue& queue) {
  if (!reader_) return false;
  const std::vector<Mistake> mistakes = reader_->step();
  queue.add_game(mistakes, reader_->is_done());
  return !reader_->is_done();
}

Result<> note_solved(const std::string& key) {
  return note_solved_puzzle(solved_puzzles_path(), key).map_error([](const Error& error) {
    return Error{tell_unnoted(error), Error::Kind::failure};
  });
}

}  // namespace ludo
