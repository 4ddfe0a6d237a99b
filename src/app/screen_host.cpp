#include "app/screen_host.hpp"

#include <csignal>
#include <utility>

#include <unistd.h>

#include "app/run.hpp"

namespace ludo {

ScreenHost::ScreenHost(EventLoop& loop, bool ascii, Update update, Draw draw)
    : loop_(loop),
      ascii_(ascii),
      update_(std::move(update)),
      draw_(std::move(draw)),
      keys_(loop, STDIN_FILENO),
      timer_(loop),
      background_timer_(loop) {}

Result<> ScreenHost::run() {
  const SignalWatch signals(loop_, {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGWINCH},
                            [this](int signal) { on_signal(signal); });
  auto terminal = Terminal::open();
  if (!terminal) return Failed(terminal.error());
  terminal_ = &*terminal;
  theme_ = make_theme(terminal->colour_depth(), ascii_);

  loop_.post([this] { send(Resized{terminal_->size()}); });
  watch_keys();
  loop_.run();
  terminal_ = nullptr;
  if (ending_signal_) throw Interrupted{*ending_signal_};
  return {};
}

void ScreenHost::send(const Input& input) {
  inputs_.push_back(input);
  if (inputs_.size() > 1) return;
  for (; !inputs_.empty() && !stopped_; inputs_.pop_front()) {
    const Effects effects = update_(inputs_.front(), Clock::now());
    if (effects.quit) stop();
    if (effects.wake) {
      timer_.set(*effects.wake, [this] { send(Tick{}); });
    } else {
      timer_.cancel();
    }
  }
  redraw_soon();
}

void ScreenHost::watch_keys() {
  keys_.when_ready([this] {
    for (const Key key : terminal_->read_keys()) send(key);
    if (terminal_->is_gone()) {
      stop();
    } else {
      watch_keys();
    }
  });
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
    terminal_->show(draw_(theme_));
  }));
}

void ScreenHost::stop() {
  stopped_ = true;
  loop_.stop();
}

}  // namespace ludo
