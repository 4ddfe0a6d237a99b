#include "session/progress_bar.hpp"

#include <algorithm>
#include <tuple>

#include <sys/ioctl.h>
#include <unistd.h>

#include "base/files/file.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

int error_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressBar::ProgressBar(std::string unit, std::uint64_t done)
    : unit_(std::move(unit)), done_at_start_(done) {}

ProgressBar::~ProgressBar() {
  if (columns_drawn_ == 0) return;
  // To the edge, since the echo of a Ctrl-C may follow the bar.
  std::ignore = write_all(STDERR_FILENO, "\r" + padded("", error_columns() - 1) + "\r");
}

std::string ProgressBar::time_left(std::uint64_t done, std::uint64_t total) const {
  const double spent = std::chrono::duration<double>(Clock::now() - start_).count();
  if (done <= done_at_start_ || spent < 1) return "";
  const double left =
      spent * static_cast<double>(total - done) / static_cast<double>(done - done_at_start_);
  if (left < 100) return tr(", {seconds} s left", "seconds"_a = decimal_text(left, 0));
  if (left < 6000) return tr(", {minutes} min left", "minutes"_a = decimal_text(left / 60, 0));
  return tr(", {hours} h left", "hours"_a = decimal_text(left / 3600, 1));
}

void ProgressBar::show(std::uint64_t done, std::uint64_t total) {
  if (Clock::now() < next_ || isatty(STDERR_FILENO) == 0) return;
  next_ = Clock::now() + std::chrono::milliseconds(200);
  // Short of the edge, where some terminals wrap; and room to spare for the echo of a Ctrl-C.
  const int columns = std::max(error_columns() - 3, 1);
  const int width = std::clamp(columns - 48, 5, 30);
  const double share = static_cast<double>(done) / static_cast<double>(total);
  const std::string bar(static_cast<std::size_t>(share * width), '#');
  const std::string line =
      cut_to(fmt::format("[{:.<{}}] {:3}% {}/{} {}{}", bar, width, static_cast<int>(100 * share),
                         done, total, unit_, time_left(done, total)),
             columns);
  columns_drawn_ = std::min(std::max(columns_drawn_, columns_of(line)), columns);
  std::ignore = write_all(STDERR_FILENO, "\r" + padded(line, columns_drawn_));
}

}  // namespace ludo
