// The mistakes in a library's games that are still to be solved.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "coach/puzzle.hpp"
#include "game/library/library.hpp"
#include "game/saves/save_file.hpp"

namespace ludo {

/// The worst first. A move that the tutor stopped counts, and a choice after a hint doesn't.
std::vector<Mistake> mistakes_in(const SavedGame& saved);

/// Goes through the saves one at a time, so that a screen can answer in between.
class MistakeReader {
public:
  /// Mistakes with those keys are passed over.
  MistakeReader(std::vector<ListedSave> saves, std::unordered_set<std::string> solved)
      : saves_(std::move(saves)), known_(std::move(solved)) {}

  bool is_done() const { return next_ == saves_.size(); }
  /// Those of the next game. A save that can't be read has none.
  std::vector<Mistake> step();

private:
  std::vector<ListedSave> saves_;
  std::size_t next_ = 0;
  std::unordered_set<std::string> known_;
};

}  // namespace ludo
