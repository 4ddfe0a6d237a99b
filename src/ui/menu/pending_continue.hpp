#pragma once

#include "game/library/unfinished_search.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

/// A menu's first row while the search for a game to continue goes on. The row is there from the
/// first frame, so that the keys do the same however long the search takes.
class PendingContinue {
public:
  bool is_searching() const { return is_searching_; }
  static FormRow row();

  /// Takes a step of the search. The form loses the row if there proves to be no game.
  void step(UnfinishedSearch& search, Form& form);
  /// The row is picked before its game is known.
  void pick() { is_picked_ = true; }
  /// Every input goes here first. True if the game that was picked has been found, and no key or
  /// click has come since.
  bool should_open(const Input& input);

private:
  bool is_searching_ = false;
  bool is_picked_ = false;
};

}  // namespace ludo
