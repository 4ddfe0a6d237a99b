#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "game/event_loop.hpp"
#include "term/terminal.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/theme.hpp"

namespace ludo {

/// Runs a screen on the real terminal: it feeds it keys, resizes and ticks from the event loop,
/// and draws it after each batch of them.
class ScreenHost {
public:
  using Update = std::function<Effects(const Input&, Time)>;
  using Draw = std::function<Grid(const Theme&)>;

  /// Of the effects, this acts on `wake` and `quit`.
  ScreenHost(EventLoop& loop, bool ascii, Update update, Draw draw);

  /// Returns when the screen quits, the terminal goes away or a signal ends the program.
  Result<> run();

  /// It may be called from within an update; the input then waits for that to end.
  void send(const Input& input);

private:
  void watch_keys();
  void on_signal(int signal);
  void suspend();
  void redraw_soon();
  void stop();

  EventLoop& loop_;
  bool ascii_;
  Update update_;
  Draw draw_;
  InputWatch keys_;
  Timer timer_;
  Timer background_timer_;
  Terminal* terminal_ = nullptr;  ///< while run() lasts
  Theme theme_;
  std::deque<Input> inputs_;
  bool redraw_posted_ = false;
  bool stopped_ = false;
  std::optional<int> ending_signal_;
  Lifetime lifetime_;
};

}  // namespace ludo
