#pragma once

#include <functional>
#include <optional>
#include <string>

#include "grid/frame_budget.hpp"
#include "grid/input_decoder.hpp"
#include "io/event_loop.hpp"
#include "term/terminal.hpp"
#include "ui/kit/input.hpp"

namespace ludo {

/// Connects the screens to the real terminal: it hands on keys, clicks, resizes and ticks from the
/// event loop, and draws after each batch of them. Frames of an animation that the budget has no
/// room for are dropped. A paste is handed on as typed text, and only while a field takes that.
class ScreenHost {
public:
  struct Handlers {
    std::function<void(const Input&)> on_input;
    std::function<void(Size)> on_resize;  ///< also at the start
    std::function<Grid(ColourDepth)> draw;
  };

  ScreenHost(EventLoop& loop, Handlers handlers);

  /// Returns after stop(), or when the terminal goes away. A signal throws Interrupted.
  Result<> run();
  bool is_running() const { return terminal_ != nullptr && !stopped_; }
  void stop();

  /// A screen has changed. It wants a Tick at `wake`. `goes_on` says that its game needs no key.
  void note_update(std::optional<Time> wake, bool goes_on);
  void ring_bell() { terminal_->ring_bell(); }
  /// Posts a task that must not hold up a frame that is due.
  void after_frame(const Task& task);

private:
  void watch_keys();
  void read_keys();
  void on_terminal_input(const TerminalInput& input);
  void on_key(Key key);
  void on_paste(const Paste& paste);
  /// Draws afresh, since the last frame may be older than the screen's state.
  Grid draw() const;
  void on_signal(int signal);
  void suspend();
  void redraw_soon();
  void redraw();
  void note_size();

  EventLoop& loop_;
  Handlers handlers_;
  InputWatch keys_;
  InputDecoder decoder_;
  Timer escape_timer_;
  Timer tick_timer_;
  Timer frame_timer_;
  Timer background_timer_;
  Terminal* terminal_ = nullptr;  ///< while run() lasts
  Grid shown_{{}, false};
  FrameBudget budget_;
  std::string notice_;  ///< why the last key or paste did nothing
  Time last_input_ = {};
  bool animating_ = false;  ///< more frames will follow by themselves
  bool awaited_ = false;    ///< a person waits for the next frame
  bool is_watching_keys_ = false;
  bool redraw_posted_ = false;
  bool stopped_ = false;
  std::optional<int> ending_signal_;
  Lifetime lifetime_;
};

}  // namespace ludo
