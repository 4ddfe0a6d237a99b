#include "session/screens/screen_host.hpp"

#include <algorithm>
#include <csignal>
#include <utility>

#include <unistd.h>

#include "base/environment.hpp"
#include "base/files/file.hpp"
#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "session/interrupted.hpp"
#include "ui/kit/key_guard.hpp"

namespace ludo {
namespace {

/// How long an ESC waits for the rest of a sequence.
std::chrono::milliseconds escape_delay() {
  constexpr int usual = 90;
  constexpr int longest = 2000;
  return std::chrono::milliseconds(
      std::clamp(parse_int(environment_variable("ESCDELAY")).value_or(usual), 0, longest));
}

/// The notice covers the grid's last row.
void draw_notice(Grid& grid, const std::string& notice) {
  const Rect row{{0, grid.size().height - 1}, {grid.size().width, 1}};
  const Style style{.bold = true, .reverse = true};
  grid.fill(row, style);
  grid.put(row.at(1, 0), cut_to(notice, row.size.width - 1), style);
  grid.on_click(row, Key::click);
}

}  // namespace

ScreenHost::ScreenHost(EventLoop& loop, Handlers handlers)
    : loop_(loop),
      handlers_(std::move(handlers)),
      keys_(loop, STDIN_FILENO),
      escape_timer_(loop),
      tick_timer_(loop),
      frame_timer_(loop),
      background_timer_(loop) {}

Result<> ScreenHost::run() {
  const SignalWatch signals(loop_, {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH},
                            [this](int signal) { on_signal(signal); });
  auto terminal = Terminal::open();
  if (!terminal) return Failed(terminal.error());
  terminal_ = &*terminal;

  note_size();
  watch_keys();
  loop_.run();
  // The loop may run again, to say goodbye over the network.
  terminal_ = nullptr;
  lifetime_.renew();
  for (Timer* timer : {&escape_timer_, &tick_timer_, &frame_timer_, &background_timer_})
    timer->cancel();
  if (ending_signal_) throw Interrupted{*ending_signal_};
  return {};
}

void ScreenHost::note_update(std::optional<Time> wake, bool goes_on) {
  animating_ = wake || goes_on;
  if (wake) {
    tick_timer_.set(*wake, [this] { handlers_.on_input(Tick{}); });
  } else {
    tick_timer_.cancel();
  }
  redraw_soon();
}

void ScreenHost::note_size() {
  awaited_ = true;
  handlers_.on_resize(terminal_->size());
}

void ScreenHost::after_frame(const Task& task) {
  loop_.post(lifetime_.guard([this, task] { redraw_posted_ ? after_frame(task) : task(); }));
}

void ScreenHost::watch_keys() {
  if (std::exchange(is_watching_keys_, true)) return;
  keys_.when_ready(lifetime_.guard([this] {
    is_watching_keys_ = false;
    // The keys are the shell's until the job is resumed.
    if (terminal_->is_suspended()) return;
    read_keys();
    if (!stopped_) watch_keys();
  }));
}

void ScreenHost::read_keys() {
  // The shell may have taken the keys since the loop saw them, and a read must not wait.
  if (!has_input(STDIN_FILENO)) return;
  const std::string bytes = read_some(STDIN_FILENO).value_or("");
  // The terminal has hung up.
  if (bytes.empty()) stop();
  escape_timer_.cancel();
  for (const TerminalInput& input : decoder_.feed(bytes, Clock::now())) on_terminal_input(input);
  if (!decoder_.holds_escape()) return;
  escape_timer_.set(Clock::now() + escape_delay(), [this] {
    // If the loop was busy, the rest of the sequence may be waiting already.
    if (has_input(STDIN_FILENO)) return;
    decoder_.release_escape();
    on_terminal_input(Key::escape);
  });
}

void ScreenHost::on_terminal_input(const TerminalInput& input) {
  // A held key hurries the game along, and its frames are an animation like any other.
  const Time now = Clock::now();
  awaited_ = now - std::exchange(last_input_, now) >= faster_than_fingers || awaited_;
  const auto* click = std::get_if<Point>(&input);
  const ClickAction clicked = click != nullptr ? draw().click_at(*click) : ClickAction();
  notice_.clear();
  std::visit(
      Overloaded{
          [&](Key key) { on_key(key); },
          [&](Point) { std::visit([&](auto press) { handlers_.on_input(press); }, clicked); },
          [&](const Paste& paste) { on_paste(paste); },
      },
      input);
  redraw_soon();
}

void ScreenHost::on_key(Key key) {
  if (key == Key::repaint) {
    on_signal(SIGWINCH);
    return;
  }
  handlers_.on_input(key);
  // Every command is a key of ASCII. Beyond that, the same letter is on other keys from one layout
  // to the next, so a guess could play a move.
  if (!is_text(key) || key <= Key::backspace) return;
  const Grid grid = draw();
  if (grid.takes_text) return;
  // In ASCII the letter would be drawn as one that may be a command.
  notice_ = grid.is_ascii() ? tr("That is no key here. Check the keyboard layout.")
                            : tr("{key} is no key here. Check the keyboard layout.",
                                 "key"_a = in_quotes(to_utf8(static_cast<char32_t>(key))));
}

void ScreenHost::on_paste(const Paste& paste) {
  const Grid grid = draw();
  if (!grid.takes_text) {
    notice_ = tr("Nothing here takes pasted text.");
    return;
  }
  // Ctrl-U opens the field, where the first letter might be a command.
  if (!grid.shows_cursor && !paste.text.empty()) handlers_.on_input(Key::erase_line);
  for (const char32_t character : paste.text) handlers_.on_input(key_of(character));
}

void ScreenHost::on_signal(int signal) {
  if (signal == SIGTSTP) {
    suspend();
  } else if (signal == SIGCONT) {
    if (terminal_->recover_from_stop()) note_size();
  } else if (signal == SIGWINCH) {
    terminal_->fit_to_window();
    note_size();
  } else {
    ending_signal_ = signal;
    stop();
  }
}

void ScreenHost::suspend() {
  terminal_->suspend();
  if (terminal_->resume()) {
    note_size();
    watch_keys();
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

Grid ScreenHost::draw() const {
  Grid grid = handlers_.draw(terminal_->colour_depth());
  if (!notice_.empty()) draw_notice(grid, notice_);
  return grid;
}

void ScreenHost::redraw() {
  frame_timer_.cancel();
  Grid grid = draw();
  terminal_->show(grid);
  budget_.spend(bytes_to_change(shown_, grid, terminal_->colour_depth()), grid.size(),
                Clock::now());
  if (std::exchange(awaited_, false) || !animating_) budget_.forgive(Clock::now());
  shown_ = std::move(grid);
}

void ScreenHost::stop() {
  stopped_ = true;
  loop_.stop();
}

}  // namespace ludo
