// The real terminal. This layer holds the only ncurses code.
#pragma once

#include <memory>

#include "base/error.hpp"
#include "grid/grid.hpp"

namespace ludo {

/// Takes over standard input and output, and restores them when it is destroyed. Handlers of
/// signals that were set before it was opened stay. Use it from one thread.
class Terminal {
public:
  static Result<Terminal> open();

  Terminal(Terminal&& other) noexcept;
  ~Terminal();

  Size size() const;
  ColourDepth colour_depth() const;

  /// show() and ring_bell() never wait for the terminal.
  void show(Grid grid);
  void ring_bell();

  bool is_suspended() const;
  /// After SIGWINCH, or when something else has spoilt the screen: the next frame is drawn whole.
  void fit_to_window();
  /// After SIGTSTP: hands the terminal to the shell, and returns when the job is continued.
  void suspend();
  /// Takes the terminal back, unless the job is in the background. Until then nothing is shown.
  bool resume();
  /// For SIGCONT. After a stop that was not our own, the shell has changed the modes and the
  /// screen. Returns whether the terminal was taken afresh.
  bool recover_from_stop();

private:
  void give_back();

  struct State;
  explicit Terminal(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace ludo
