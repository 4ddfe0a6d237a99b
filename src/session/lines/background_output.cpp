#include "session/lines/background_output.hpp"

#include <utility>

#include "base/files/file.hpp"
#include "base/text/text.hpp"
#include "session/output.hpp"

namespace ludo {

Result<> BackgroundOutput::print(std::string_view text, bool only_ascii) {
  const std::scoped_lock lock(mutex_);
  if (waiting_.empty()) worker_.post([this] { write_waiting(); });
  if (waiting_.size() < 16 * megabyte) waiting_ += only_ascii ? ascii_only(text) : text;
  return result_;
}

Result<> BackgroundOutput::finish() {
  worker_.wait();
  return result_;
}

void BackgroundOutput::write_waiting() {
  std::unique_lock lock(mutex_);
  const std::string text = std::exchange(waiting_, "");
  lock.unlock();
  Result<> printed = ludo::print(text);
  lock.lock();
  if (result_) result_ = std::move(printed);
}

}  // namespace ludo
