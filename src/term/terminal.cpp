#include "term/terminal.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <utility>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "term/crash_guard.hpp"
#include "term/curses.hpp"

namespace ludo {
namespace {

/// The terminal's control sequence of that name, without the delays that terminfo notes in it.
std::string capability(const char* name) {
  const char* found = tigetstr(name);
  std::string sequence = found != nullptr ? found : "";
  for (auto delay = sequence.find("$<"); delay != std::string::npos; delay = sequence.find("$<")) {
    sequence.erase(delay, sequence.find('>', delay) - delay + 1);
  }
  return sequence;
}

ColourDepth start_colours() {
  const char* refusal = std::getenv("NO_COLOR");
  if ((refusal != nullptr && *refusal != '\0') || !has_colors() || start_color() == ERR)
    return ColourDepth::none;
  // In direct-colour terminals only the first eight numbers are a palette.
  if (COLORS == 256) return ColourDepth::full;
  return COLORS >= 8 ? ColourDepth::eight : ColourDepth::none;
}

}  // namespace

struct Terminal::State {
  SCREEN* screen;
  ColourDepth depth = ColourDepth::none;
  bool has_own_colours = false;
  bool suspended = false;
  std::optional<CrashGuard> guard;

  explicit State(SCREEN* opened) : screen(opened) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (!isendwin()) endwin();
    delscreen(screen);
  }

  void use(const Style& style) const {
    int pair = 0;
    if (depth != ColourDepth::none && (style.fore != own_ink || style.back != own_ink)) {
      const auto ink = [&](Ink wanted, int fallback) {
        return wanted == own_ink && !has_own_colours ? fallback : wanted;
      };
      // alloc_pair reuses the oldest pair on a terminal that has few.
      pair = std::max(0, alloc_pair(ink(style.fore, COLOR_WHITE), ink(style.back, COLOR_BLACK)));
    }
    const attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) |
                              (style.reverse ? A_REVERSE : A_NORMAL) |
                              (style.underline ? A_UNDERLINE : A_NORMAL);
    // Curses would colour blanks by erasing them, and some terminals that go by xterm's name erase
    // to their own background. An attribute that none of them shows makes it write spaces.
    const attr_t unerasable = style.back != own_ink ? A_LOW : A_NORMAL;
    wattr_set(stdscr, attributes | unerasable, 0, &pair);
  }
};

Result<Terminal> Terminal::open() {
  const char* type = std::getenv("TERM");
  if (type == nullptr || *type == '\0')
    return failure(tr("TERM is not set; set it, or use --plain"));
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  const auto unusable = [&] {
    return failure(tr("the terminal type {name} can't show the board; set TERM, or use --plain",
                      "name"_a = in_quotes(type)));
  };
  SCREEN* screen = newterm(nullptr, stdout, stdin);
  if (screen == nullptr) return unusable();
  auto state = std::make_unique<State>(screen);
  if (capability("cup").empty()) return unusable();

  start_keyboard();
  state->guard.emplace(mouse_off_sequence() + capability("sgr0") + capability("cnorm") +
                           capability("rmkx") + capability("rmcup"),
                       modes);
  state->depth = start_colours();
  state->has_own_colours = state->depth != ColourDepth::none && use_default_colors() != ERR;
  curs_set(0);

  return Terminal(std::move(state));
}

Terminal::Terminal(std::unique_ptr<State> state) : state_(std::move(state)) {}
Terminal::Terminal(Terminal&& other) noexcept = default;
Terminal::~Terminal() = default;

// These members use only curses' globals, which are valid while the object lives.
// NOLINTBEGIN(readability-convert-member-functions-to-static)

Size Terminal::size() const {
  return {getmaxx(stdscr), getmaxy(stdscr)};
}

ColourDepth Terminal::colour_depth() const {
  return state_->depth;
}

void Terminal::show(const Grid& grid) {
  if (state_->suspended) return;
  werase(stdscr);
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      const Cell& cell = grid.at({x, y});
      if (cell.text.empty() || cell == Cell{}) continue;
      state_->use(cell.style);
      // This reports an error for the bottom right cell, having drawn it.
      mvwaddstr(stdscr, y, x, cell.text.c_str());
    }
  }
  wmove(stdscr, grid.cursor.y, grid.cursor.x);
  wrefresh(stdscr);
  curs_set(grid.shows_cursor ? 1 : 0);
}

void Terminal::ring_bell() {
  if (!state_->suspended) beep();
}

std::vector<Stroke> Terminal::read_strokes() {
  return state_->suspended ? std::vector<Stroke>() : read_waiting_strokes();
}

bool Terminal::is_gone() const {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

void Terminal::fit_to_window() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
    resize_term(window.ws_row, window.ws_col);
  }
  // The terminal may have rewrapped or dropped what it showed.
  clearok(curscr, true);
}

void Terminal::suspend() {
  if (!std::exchange(state_->suspended, true)) endwin();
  struct sigaction stop{};
  struct sigaction ours{};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &ours);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
}

bool Terminal::resume() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  if (foreground >= 0 && foreground != getpgrp()) return false;
  state_->suspended = false;
  fit_to_window();
  wrefresh(stdscr);
  return true;
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace ludo
