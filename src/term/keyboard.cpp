#include "term/keyboard.hpp"

#include <cstdlib>
#include <optional>

#include "term/curses.hpp"

namespace ludo {
namespace {

std::optional<Key> named_key(wint_t code) {
  switch (code) {
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_BTAB: return Key::back_tab;
    case KEY_PPAGE: return Key::page_up;
    case KEY_NPAGE: return Key::page_down;
    case KEY_HOME: return Key::home;
    case KEY_END: return Key::end;
    case KEY_ENTER: return Key::enter;
    case KEY_BACKSPACE: return Key::backspace;
    case KEY_DC: return Key::erase_next;
    default: return std::nullopt;
  }
}

Key character_key(wint_t code) {
  if (code == '\r') return Key::enter;
  return code == '\b' ? Key::backspace : key_of(code);
}

void add_mouse_strokes(std::vector<Stroke>& strokes) {
  // One KEY_MOUSE may stand for several events, and curses gives the newest first.
  const auto start = std::ssize(strokes);
  const auto add = [&](Stroke stroke) { strokes.insert(strokes.begin() + start, stroke); };
  for (MEVENT event{}; getmouse(&event) == OK;) {
    if ((event.bstate & BUTTON1_PRESSED) != 0) add(Point{event.x, event.y});
    if ((event.bstate & BUTTON4_PRESSED) != 0) add(Key::wheel_up);
    if ((event.bstate & BUTTON5_PRESSED) != 0) add(Key::wheel_down);
  }
}

/// After an Esc. A key that the terminal's type doesn't list arrives as Esc and some characters,
/// and the 3 in Delete's "Esc [ 3 ~" must not play a move.
std::optional<Key> read_after_escape() {
  const int opener = wgetch(stdscr);
  if (opener != '[' && opener != 'O') {
    if (opener != ERR) ungetch(opener);
    return Key::escape;
  }
  int last = wgetch(stdscr);
  while (last >= ' ' && last < '@') last = wgetch(stdscr);
  switch (last) {
    case 'A': return Key::up;
    case 'B': return Key::down;
    case 'C': return Key::right;
    case 'D': return Key::left;
    case 'H': return Key::home;
    case 'F': return Key::end;
    case 'Z': return Key::back_tab;
    default: return std::nullopt;
  }
}

}  // namespace

void start_keyboard() {
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  // Otherwise a waiting key would cut a frame short, and nothing would finish it.
  typeahead(-1);
  const char* delay = std::getenv("ESCDELAY");
  if (delay == nullptr || *delay == '\0') set_escdelay(25);
  mouseinterval(0);
  // Curses waits for more input after an event that is not asked for, so ask for every button.
  mmask_t wanted = 0;
  for (int button = 1; button <= 5; ++button)
    wanted |= static_cast<mmask_t>(
        NCURSES_MOUSE_MASK(button, NCURSES_BUTTON_PRESSED | NCURSES_BUTTON_RELEASED));
  mousemask(wanted | REPORT_MOUSE_POSITION, nullptr);
}

std::string mouse_off_sequence() {
  return has_mouse() ? "\x1b[?1006;1000l" : "";
}

std::vector<Stroke> read_waiting_strokes() {
  // A flood of keys must not keep the loop from its signals.
  constexpr int most_at_once = 4096;
  std::vector<Stroke> strokes;
  for (int count = 0; count < most_at_once; ++count) {
    wint_t code = 0;
    const int kind = wget_wch(stdscr, &code);
    if (kind == ERR) break;
    if (kind == KEY_CODE_YES && code == KEY_MOUSE) {
      add_mouse_strokes(strokes);
      continue;
    }
    auto key = kind == KEY_CODE_YES ? named_key(code) : character_key(code);
    if (key == Key::escape) key = read_after_escape();
    if (key) strokes.emplace_back(*key);
  }
  return strokes;
}

}  // namespace ludo
