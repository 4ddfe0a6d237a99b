#include "support/program/pty.hpp"

#include <chrono>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text/text.hpp"

namespace ludo::test {

Pty::Pty(const Home& home, const Words& arguments, const std::function<void()>& prepare,
         int columns, int rows)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)),
      vterm_(vterm_new(rows, columns), vterm_free) {
  if (grantpt(master_.descriptor()) != 0 || unlockpt(master_.descriptor()) != 0) {
    throw std::runtime_error("no pseudo-terminal");
  }
  slave_ = File(open(ptsname(master_.descriptor()), O_RDWR | O_NOCTTY | O_CLOEXEC));
  tcgetattr(slave_.descriptor(), &modes_);

  static const VTermScreenCallbacks callbacks = [] {
    VTermScreenCallbacks all{};
    all.settermprop = [](VTermProp property, VTermValue* value, void* user) {
      Pty& pty = *static_cast<Pty*>(user);
      if (property == VTERM_PROP_CURSORVISIBLE) pty.cursor_visible_ = value->boolean != 0;
      if (property == VTERM_PROP_ALTSCREEN) pty.alternate_screen_ = value->boolean != 0;
      if (property == VTERM_PROP_MOUSE) pty.reports_mouse_ = value->number != VTERM_PROP_MOUSE_NONE;
      return 1;
    };
    return all;
  }();
  vterm_set_utf8(vterm_.get(), 1);
  VTermScreen* display = vterm_obtain_screen(vterm_.get());
  vterm_screen_enable_altscreen(display, 1);
  vterm_screen_set_callbacks(display, &callbacks, this);
  vterm_screen_reset(display, 1);
  resize(columns, rows);

  const Seed seed = fresh_seed();
  child_ = fork();
  if (child_ == 0) {
    setsid();
    ioctl(slave_.descriptor(), TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
      dup2(slave_.descriptor(), stream);
    if (prepare) prepare();
    home.exec(arguments, seed);
  }
}

Pty::~Pty() {
  if (status_) return;
  kill(child_, SIGKILL);
  waitpid(child_, nullptr, 0);
}

void Pty::type(std::string_view keys) const {
  if (!write_all(master_.descriptor(), keys)) throw std::runtime_error("the terminal is closed");
}

void Pty::answer(std::string_view text, std::string_view keys) {
  wait_for(text);
  type(keys);
}

void Pty::click(std::string_view text) {
  wait_for(text);
  const VTermPos place = place_of(text);
  vterm_mouse_move(vterm_.get(), place.row, place.col, VTERM_MOD_NONE);
  for (const bool pressed : {true, false})
    vterm_mouse_button(vterm_.get(), 1, pressed, VTERM_MOD_NONE);
  type(take_report());
}

void Pty::paste(std::string_view text) const {
  vterm_keyboard_start_paste(vterm_.get());
  const std::string start = take_report();
  vterm_keyboard_end_paste(vterm_.get());
  type(start + std::string(text) + take_report());
}

void Pty::spoil(std::string_view text) const {
  if (!write_all(slave_.descriptor(), text)) throw std::runtime_error("the terminal is closed");
}

std::string Pty::take_report() const {
  std::string report(64, '\0');
  report.resize(vterm_output_read(vterm_.get(), report.data(), report.size()));
  return report;
}

void Pty::play_to_the_end() {
  const auto ended = [&] { return shows("r rematch"); };
  const auto asks = [&] { return shows("Space roll") || shows("Enter move"); };
  wait_until(asks);
  while (!ended()) {
    const std::size_t before = output_.size();
    type("\r");
    wait_until([&] { return ended() || (output_.size() > before && asks()); });
  }
}

void Pty::settle() {
  while (pump(50)) {
  }
}

void Pty::resize(int columns, int rows) {
  vterm_set_size(vterm_.get(), rows, columns);
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
  ioctl(master_.descriptor(), TIOCSWINSZ, &size);
}

bool Pty::pump(int milliseconds) {
  pollfd ready{master_.descriptor(), POLLIN, 0};
  if (poll(&ready, 1, milliseconds) <= 0) return false;
  const std::string bytes = read_some(master_.descriptor()).value_or("");
  output_ += bytes;
  // libvterm garbles a character that is split between two writes.
  if (const std::string fresh = output_.substr(parsed_); is_utf8(fresh)) {
    parsed_ += vterm_input_write(vterm_.get(), fresh.data(), fresh.size());
  }
  return !bytes.empty();
}

void Pty::wait_until(const std::function<bool()>& condition, std::string_view what) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("waited in vain for " + std::string(what) + " at this screen:\n" +
                               screen());
    }
    pump(5);
  }
}

void Pty::wait_for(std::string_view text) {
  wait_until([&] { return shows(text); }, text);
}

int Pty::wait_for_exit() {
  wait_until([&] {
    int status = 0;
    if (!status_ && waitpid(child_, &status, WNOHANG) == child_) status_ = exit_status(status);
    return status_.has_value();
  });
  while (pump(0)) {
  }
  return *status_;
}

std::string Pty::row_text(int row) const {
  int rows = 0;
  int columns = 0;
  vterm_get_size(vterm_.get(), &rows, &columns);
  std::string text(static_cast<std::size_t>(columns) * 16, '\0');
  text.resize(vterm_screen_get_text(vterm_obtain_screen(vterm_.get()), text.data(), text.size(),
                                    {row, row + 1, 0, columns}));
  return text.erase(text.find_last_not_of(' ') + 1);
}

std::string Pty::screen() const {
  int rows = 0;
  vterm_get_size(vterm_.get(), &rows, nullptr);
  std::string text;
  for (int row = 0; row < rows; ++row) text += row_text(row) + "\n";
  return text;
}

std::string Pty::address() const {
  const std::string host = "127.0.0.1:";
  const std::string text = screen();
  return host + std::to_string(std::stoi(text.substr(text.find(host) + host.size())));
}

VTermPos Pty::place_of(std::string_view text) const {
  const Words rows = lines_of(screen());
  for (int row = 0; row < std::ssize(rows); ++row) {
    const auto found = rows[row].find(text);
    if (found != std::string::npos) return {row, columns_of(rows[row].substr(0, found))};
  }
  throw std::runtime_error("no such text on this screen:\n" + screen());
}

int Pty::background_of(std::string_view text) const {
  VTermScreenCell cell{};
  vterm_screen_get_cell(vterm_obtain_screen(vterm_.get()), place_of(text), &cell);
  return VTERM_COLOR_IS_INDEXED(&cell.bg) ? cell.bg.indexed.idx : -1;
}

bool Pty::is_restored() const {
  termios now{};
  tcgetattr(slave_.descriptor(), &now);
  vterm_keyboard_start_paste(vterm_.get());
  const bool marks_pastes = !take_report().empty();
  const bool blocking = (fcntl(slave_.descriptor(), F_GETFL) & O_NONBLOCK) == 0;
  return now.c_lflag == modes_.c_lflag && now.c_iflag == modes_.c_iflag &&
         now.c_oflag == modes_.c_oflag && blocking && cursor_visible_ && !alternate_screen_ &&
         !reports_mouse_ && !marks_pastes;
}

}  // namespace ludo::test
