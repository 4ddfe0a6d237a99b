// The real terminal. This layer holds the only ncurses code.
#pragma once

#include <memory>
#include <vector>

#include "base/error.hpp"
#include "grid/grid.hpp"
#include "term/keyboard.hpp"

namespace ludo {

/// Takes over standard input and output, and gives them back as they were when it ends. Catch
/// signals before opening one, or ncurses sets handlers of its own. Use it from one thread.
class Terminal {
public:
  static Result<Terminal> open();

  Terminal(Terminal&& other) noexcept;
  ~Terminal();

  Size size() const;
  /// Honours NO_COLOR.
  ColourDepth colour_depth() const;

  void show(const Grid& grid);
  void ring_bell();

  /// The keys and clicks that are waiting, if any.
  std::vector<Stroke> read_strokes();
  /// Whether the other end has hung up.
  bool is_gone() const;

  /// After SIGWINCH.
  void fit_to_window();
  /// After SIGTSTP: hands the terminal to the shell, and returns when the job is continued.
  void suspend();
  /// Takes the terminal back, unless the job is in the background. Until then nothing is shown
  /// and no key is read.
  bool resume();

private:
  struct State;
  explicit Terminal(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace ludo
