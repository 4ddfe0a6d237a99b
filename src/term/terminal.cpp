#include "term/terminal.hpp"

#include <optional>
#include <utility>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/environment.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "term/curses.hpp"
#include "term/painter.hpp"
#include "term/terminal_modes.hpp"
#include "term/terminal_type.hpp"

namespace ludo {
namespace {

// Mouse reports in the SGR form, which fits any column. A terminal without a mouse ignores these.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";

/// The terminal's control sequence of that name, without the delays that terminfo notes in it.
std::string capability(const char* name) {
  const char* found = tigetstr(name);
  std::string sequence = found != nullptr ? found : "";
  for (auto delay = sequence.find("$<"); delay != std::string::npos; delay = sequence.find("$<")) {
    sequence.erase(delay, sequence.find('>', delay) - delay + 1);
  }
  return sequence;
}

std::optional<Size> window_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 || window.ws_col == 0)
    return std::nullopt;
  return Size{window.ws_col, window.ws_row};
}

void take_keyboard() {
  const bool is_ansi = capability("cup").starts_with("\x1b[");
  // Leaving the alternate screen, some terminals bring back a cursor that was saved while hidden.
  TerminalModes::take(
      is_ansi ? std::string(mouse_on).append(paste_marks_on) : "",
      (is_ansi ? std::string(mouse_off).append(paste_marks_off) : "") + capability("cnorm"),
      capability("sgr0") + capability("cnorm") + capability("rmcup"));
  // Without this call, curses would put its own modes back when it draws again.
  def_prog_mode();
}

}  // namespace

struct Terminal::State {
  TerminalModes modes;  // first, to note the modes before curses changes them
  SCREEN* screen;
  std::optional<Painter> painter;
  Size size;
  bool suspended = false;

  explicit State(const std::string& type) : screen(start_curses(type)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (screen == nullptr) return;
    painter.reset();
    if (!isendwin()) endwin();
    delscreen(screen);
  }
};

Result<Terminal> Terminal::open() {
  const std::string type = environment_variable("TERM");
  if (type.empty()) return failure(tr("TERM is not set; set it, or use --plain"));
  auto state = is_dumb_terminal() ? nullptr : std::make_unique<State>(type);
  if (!state || state->screen == nullptr || capability("cup").empty()) {
    return failure(tr("the terminal type {name} can't show the board; set TERM, or use --plain",
                      "name"_a = in_quotes(type)));
  }
  take_keyboard();
  // Otherwise a waiting key would cut a frame short, and nothing would finish it.
  typeahead(-1);
  curs_set(0);
  state->size = window_size().value_or(Size{getmaxx(stdscr), getmaxy(stdscr)});
  state->painter.emplace();
  return Terminal(std::move(state));
}

Terminal::Terminal(std::unique_ptr<State> state) : state_(std::move(state)) {}
Terminal::Terminal(Terminal&& other) noexcept = default;
Terminal::~Terminal() = default;

Size Terminal::size() const {
  return state_->size;
}

ColourDepth Terminal::colour_depth() const {
  return state_->painter->colour_depth();
}

void Terminal::show(Grid grid) {
  if (!state_->suspended) state_->painter->show(std::move(grid));
}

void Terminal::ring_bell() {
  if (!state_->suspended) state_->painter->ring_bell();
}

bool Terminal::is_suspended() const {
  return state_->suspended;
}

void Terminal::fit_to_window() {
  state_->size = window_size().value_or(state_->size);
  // The terminal may have rewrapped or dropped what it showed.
  state_->painter->forget_screen();
}

void Terminal::give_back() {
  if (std::exchange(state_->suspended, true)) return;
  state_->painter->wait();
  endwin();
  TerminalModes::give_back();
}

void Terminal::suspend() {
  give_back();
  TerminalModes::stop_job();
}

bool Terminal::recover_from_stop() {
  if (TerminalModes::was_stopped() || state_->suspended || !is_foreground_job()) return false;
  give_back();
  return resume();
}

bool Terminal::resume() {
  if (!is_foreground_job()) return false;
  state_->suspended = false;
  wrefresh(stdscr);
  take_keyboard();
  fit_to_window();
  return true;
}

}  // namespace ludo
