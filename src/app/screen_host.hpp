#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "grid/frame_budget.hpp"
#include "grid/input_decoder.hpp"
#include "io/event_loop.hpp"
#include "term/terminal.hpp"
#include "ui/kit/screen.hpp"

namespace ludo {

/// Runs a screen on the real terminal: it feeds it keys, clicks, resizes and ticks from the event
/// loop, and draws it after each batch of them. Frames of an animation that the budget has no room
/// for are dropped. A paste reaches a screen as typed text, and only while a field takes that.
class ScreenHost {
public:
  using Update = std::function<Effects(const Input&, Time)>;
  using Draw = std::function<Grid(ColourDepth)>;

  /// Of the effects, this acts on `wake`, `bell` and `quit`.
  ScreenHost(EventLoop& loop, Update update, Draw draw);

  /// Returns when the screen quits, the terminal goes away or a signal ends the program.
  Result<> run();

  /// It may be called from within an update; the input then waits for that to end.
  void send(const Input& input);
  /// Posts a task that must not hold up a frame that is due.
  void after_frame(const Task& task);

private:
  void watch_keys();
  void read_keys();
  void on_stroke(const Stroke& stroke);
  void on_key(Key key);
  void on_paste(const Paste& paste);
  /// Afresh, since the last frame may be behind the screen.
  Grid draw() const;
  void on_signal(int signal);
  void suspend();
  void redraw_soon();
  void redraw();
  void stop();

  EventLoop& loop_;

  Update update_;
  Draw draw_;
  InputWatch keys_;
  InputDecoder decoder_;
  Timer escape_timer_;
  Timer timer_;
  Timer frame_timer_;
  Timer background_timer_;
  Terminal* terminal_ = nullptr;  ///< while run() lasts
  Grid shown_{{}, false};
  FrameBudget budget_;
  std::deque<Input> inputs_;
  std::string notice_;  ///< why the last stroke did nothing
  Time last_stroke_ = {};
  bool animating_ = false;  ///< more frames will follow by themselves
  bool awaited_ = false;    ///< the next frame answers a person
  bool is_watching_keys_ = false;
  bool redraw_posted_ = false;
  bool stopped_ = false;
  std::optional<int> ending_signal_;
  Lifetime lifetime_;
};

}  // namespace ludo
