// One puzzle after another: a choice on the board, and then the coach's word on it.
#pragma once

#include <optional>
#include <string>

#include "coach/puzzle_queue.hpp"
#include "ui/kit/key_guard.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/move_picker.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// The screen looks for each puzzle between its frames.
struct PuzzleScreen {
  PuzzleScreen(PuzzlePlan plan, bool only_ascii) : queue(std::move(plan)), ascii(only_ascii) {}

  bool is_answered() const { return attempt && attempt->state() != Attempt::State::open; }

  PuzzleQueue queue;
  bool ascii;
  bool has_way_back = true;
  Size window = usual_window;
  Size least_window = smallest_window;
  std::optional<Attempt> attempt;  ///< none while the next puzzle is looked for
  MovePicker picker;
  KeyGuard guard;
  int solved = 0;
  int tried = 0;
  std::optional<TextPage> page;
  std::string message;  ///< shown until the next key
};

Effects update(PuzzleScreen& screen, const Input& input, Time now);
Grid draw(const PuzzleScreen& screen, const Theme& theme);

}  // namespace ludo
