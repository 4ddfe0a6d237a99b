#include "app/screen_host.hpp"

#include <csignal>
#include <utility>

#include <unistd.h>

#include "app/run.hpp"
#include "ui/kit/key_guard.hpp"

namespace ludo {

ScreenHost::ScreenHost(EventLoop& loop, Update update, Draw draw)
    : loop_(loop),
      update_(std::move(update)),
      draw_(std::move(draw)),
      keys_(loop, STDIN_FILENO),
      timer_(loop),
      frame_timer_(loop),
      background_timer_(loop) {}

Result<> ScreenHost::run() {
  const SignalWatch signals(loop_, {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGWINCH},
                            [this](int signal) { on_signal(signal); });
  auto terminal = Terminal::open();
  if (!terminal) return Failed(terminal.error());
  terminal_ = &*terminal;

  loop_.post(lifetime_.guard([this] { send(Resized{terminal_->size()}); }));
  watch_keys();
  loop_.run();
  // The loop may run again, to say goodbye over the network.
  terminal_ = nullptr;
  lifetime_.renew();
  for (Timer* timer : {&timer_, &frame_timer_, &background_timer_}) timer->cancel();
  if (ending_signal_) throw Interrupted{*ending_signal_};
  return {};
}

void ScreenHost::send(const Input& input) {
  if (stopped_) return;
  inputs_.push_back(input);
  if (inputs_.size() > 1) return;
  for (; !inputs_.empty() && !stopped_; inputs_.pop_front()) {
    const Effects effects = update_(inputs_.front(), Clock::now());
    if (effects.quit) stop();
    if (effects.bell) terminal_->ring_bell();
    animating_ = effects.wake || effects.proceed;
    awaited_ = awaited_ || std::holds_alternative<Resized>(inputs_.front());
    if (effects.wake) {
      timer_.set(*effects.wake, [this] { send(Tick{}); });
    } else {
      timer_.cancel();
    }
  }
  redraw_soon();
}

void ScreenHost::watch_keys() {
  keys_.when_ready(lifetime_.guard([this] {
    for (const Stroke& stroke : terminal_->read_strokes()) on_stroke(stroke);
    if (terminal_->is_gone()) {
      stop();
    } else {
      watch_keys();
    }
  }));
}

void ScreenHost::on_stroke(const Stroke& stroke) {
  // A held key hurries the game along, and its frames are an animation like any other.
  const Time now = Clock::now();
  awaited_ = now - std::exchange(last_stroke_, now) >= faster_than_fingers || awaited_;
  const auto* click = std::get_if<Point>(&stroke);
  // Drawn afresh, since the last frame may be behind the screen that takes the click.
  const Press press =
      click != nullptr ? draw_(terminal_->colour_depth()).press_at(*click) : std::get<Key>(stroke);
  std::visit([this](auto each) { send(each); }, press);
}

void ScreenHost::on_signal(int signal) {
  if (signal == SIGTSTP) {
    suspend();
  } else if (signal == SIGWINCH) {
    terminal_->fit_to_window();
    send(Resized{terminal_->size()});
  } else {
    ending_signal_ = signal;
    stop();
  }
}

void ScreenHost::suspend() {
  terminal_->suspend();
  if (terminal_->resume()) {
    send(Resized{terminal_->size()});
    return;
  }
  // Continued in the background: `kill` does that to deliver its signal, so give that a moment
  // to arrive before stopping again.
  background_timer_.set(Clock::now() + std::chrono::milliseconds(20), [this] { suspend(); });
}

void ScreenHost::redraw_soon() {
  if (std::exchange(redraw_posted_, true)) return;
  loop_.post(lifetime_.guard([this] {
    redraw_posted_ = false;
    if (animating_ && !awaited_ && budget_.next_frame() > Clock::now()) {
      frame_timer_.set(budget_.next_frame(), [this] { redraw(); });
    } else {
      redraw();
    }
  }));
}

void ScreenHost::redraw() {
  frame_timer_.cancel();
  Grid grid = draw_(terminal_->colour_depth());
  terminal_->show(grid);
  budget_.spend(bytes_to_change(shown_, grid), grid.size(), Clock::now());
  if (std::exchange(awaited_, false) || !animating_) budget_.forgive(Clock::now());
  shown_ = std::move(grid);
}

void ScreenHost::stop() {
  stopped_ = true;
  loop_.stop();
}

}  // namespace ludo
