#include "coach/puzzle_queue.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace ludo {

bool PuzzleQueue::is_own(const Mistake& mistake) const {
  return plan_.person && case_folded(mistake.person) == case_folded(*plan_.person);
}

bool PuzzleQueue::is_for_person(const Puzzle& puzzle) const {
  return !puzzle.mistake || is_own(*puzzle.mistake);
}

void PuzzleQueue::add_game(const std::vector<Mistake>& mistakes, bool is_last) {
  for (const Mistake& mistake : mistakes) {
    if (plan_.keeps_to_rules && mistake.setup.variant.rules != plan_.variant.rules) continue;
    if (!plan_.person) plan_.person = mistake.person;
    mistakes_[case_folded(mistake.person)].push_back(mistake);
  }
  ++games_read_;
  is_reading_ = !is_last;
}

bool PuzzleQueue::awaits_games() const {
  // Older games are still read, but nobody waits for them.
  constexpr int games_for_each_puzzle = 200;
  return is_reading_ && games_read_ < games_for_each_puzzle * (served_ + 1);
}

std::optional<Puzzle> PuzzleQueue::step() {
  constexpr int others_before_return = 3;
  const auto due = std::ranges::find_if(missed_, [&](const Missed& each) {
    return !last_was_return_ && served_ >= each.served + others_before_return &&
           is_for_person(each.puzzle);
  });
  std::optional<Puzzle> puzzle;
  const bool returns = due != missed_.end();
  if (returns) {
    puzzle = std::move(due->puzzle);
    missed_.erase(due);
  } else {
    puzzle = count_waiting() > 0 ? next_own() : next_from_bots();
  }
  if (puzzle) {
    ++served_;
    last_was_return_ = returns;
  }
  return puzzle;
}

std::size_t PuzzleQueue::count_waiting() const {
  const auto own = plan_.person ? mistakes_.find(case_folded(*plan_.person)) : mistakes_.end();
  return own != mistakes_.end() ? own->second.size() : 0;
}

std::optional<Puzzle> PuzzleQueue::next_own() {
  const auto own = mistakes_.find(case_folded(*plan_.person));
  auto puzzle = puzzle_from(own->second.front());
  if (!puzzle) unfounded_.push_back(own->second.front().key());
  own->second.pop_front();
  if (own->second.empty()) mistakes_.erase(own);
  return puzzle;
}

std::optional<Puzzle> PuzzleQueue::next_from_bots() {
  if (!search_) search_.emplace(plan_.variant, plan_.seed);
  auto puzzle = is_exhausted() ? std::nullopt : search_->step();
  if (puzzle) {
    search_.reset();
    plan_.seed += plan_.seed_step;
  }
  return puzzle;
}

std::vector<std::string> PuzzleQueue::people() const {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (std::ranges::count(names, case_folded(name), case_folded) == 0) names.push_back(name);
  };
  for (const auto& [person, waiting] : mistakes_) add(waiting.front().person);
  for (const Missed& each : missed_) {
    if (each.puzzle.mistake) add(each.puzzle.mistake->person);
  }
  if (plan_.person) add(*plan_.person);
  std::ranges::sort(names, {}, case_folded);
  return names;
}

int PuzzleQueue::count_own() const {
  const auto is_missed_own = [&](const Missed& each) {
    return each.puzzle.mistake && is_own(*each.puzzle.mistake);
  };
  return static_cast<int>(count_waiting() + std::ranges::count_if(missed_, is_missed_own));
}

}  // namespace ludo
