#pragma once

#include <memory>
#include <string>

#include "game/library/summarizer.hpp"
#include "game/stats/family.hpp"

namespace ludo {

/// Reads the library's games into a Family, a few at a time, so that a screen can answer in
/// between.
class FamilyReader {
public:
  /// The game at `open_save` is left out, since it may end while it is open.
  explicit FamilyReader(Library library, std::string open_save = "");

  /// Returns whether more is to come. The first step does nothing, and so delays no first frame.
  bool step(Family& family);
  Family read_all();

private:
  Library library_;
  std::string open_save_;
  int steps_ = 0;
  std::shared_ptr<Summarizer> summarizer_;
};

}  // namespace ludo
