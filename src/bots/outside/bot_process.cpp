#include "bots/outside/bot_process.hpp"

#include <utility>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

using namespace std::chrono_literals;

/// Bytes of standard error logged for each line sent to a bot, so that a flood can't fill the disk.
constexpr std::size_t most_errors_logged = 256 * kilobyte;
constexpr std::size_t longest_error_line = 4 * kilobyte;

}  // namespace

// Cut in bytes too, since a line of any length may take no columns, and a fault goes into the save.
std::string excerpt(std::string_view line) {
  constexpr int columns = 200;
  return cut_to(line.substr(0, 4 * std::size_t{columns + 1}), columns);
}

BotProcess::BotProcess(std::unique_ptr<ChildProcess> child, std::string tag,
                       std::shared_ptr<BotLog> log)
    : child_(std::move(child)), tag_(std::move(tag)), log_(std::move(log)) {}

void BotProcess::note(BotLog::Entry entry, std::string_view line) const {
  if (log_) log_->add(tag_, entry, line);
}

void BotProcess::send(const std::string& line) {
  note(BotLog::Entry::sent, line);
  error_bytes_ = 0;
  unsent_ += line + "\n";
  child_->send(unsent_);
}

// `done` is asked once more after the time is up, in case it is we who were stopped meanwhile.
template <typename Done>
bool BotProcess::wait_until(WaitLimit wait_limit, const Done& done) {
  constexpr auto between_looks = 10ms;
  const auto deadline = std::chrono::steady_clock::now() + wait_limit.limit;
  while (true) {
    const bool late = wait_limit.interrupted || std::chrono::steady_clock::now() >= deadline;
    child_->send(unsent_);
    take_errors();
    if (done()) return true;
    if (late) return false;
    child_->wait(between_looks, !unsent_.empty());
  }
}

bool BotProcess::flush(WaitLimit wait_limit) {
  wait_until(wait_limit, [&] { return unsent_.empty() || child_->ending().has_value(); });
  return unsent_.empty();
}

Result<std::optional<std::string>> BotProcess::take_line() {
  for (bool has_read = false;;) {
    auto line = lines_.take_line();
    if (!line) return line;
    if (*line && !trimmed(**line).empty()) return line;
    if (*line) continue;
    // One read at a time, so that endless blank lines run into the time limit.
    const auto bytes = std::exchange(has_read, true)
                           ? std::nullopt
                           : child_->receive(ChildProcess::Stream::output);
    if (!bytes) return std::nullopt;
    lines_.feed(*bytes);
  }
}

Result<std::string> BotProcess::next_line(WaitLimit wait_limit) {
  Result<std::optional<std::string>> line;
  const bool in_time = wait_until(wait_limit, [&] {
    if (!unsent_.empty()) return false;
    line = take_line();
    return !line || *line || lines_.exhausted();
  });
  if (line && *line) {
    note(BotLog::Entry::answer, **line);
    take_errors();
    return std::move(**line);
  }
  if (!line) {
    return failure(
        fmt::format("its answer can't be read: {cause}", "cause"_a = line.error().message));
  }
  if (in_time || child_->ending()) return failure(explain_exit(wait_limit));
  const double seconds = std::chrono::duration<double>(wait_limit.limit).count();
  return failure(
      unsent_.empty()
          ? fmt::format("it gave no answer in {seconds:g} s; does it end and flush each line?",
                        "seconds"_a = seconds)
          : fmt::format("it read none of its input for {seconds:g} s", "seconds"_a = seconds));
}

std::string BotProcess::explain_exit(WaitLimit wait_limit) {
  wait_until({std::min(wait_limit.limit, 500ms), wait_limit.interrupted},
             [&] { return child_->ending().has_value(); });
  take_last_errors();
  std::string ending = child_->ending().value_or("it closed its output");
  if (last_error_line_.empty()) return ending;
  return fmt::format("{ending}, and last said: {line}", "ending"_a = ending,
                     "line"_a = excerpt(last_error_line_));
}

void BotProcess::dismiss(WaitLimit wait_limit) {
  if (!flush(wait_limit)) return;
  child_->close_input();
  wait_until(wait_limit, [&] {
    child_->receive(ChildProcess::Stream::output);
    return child_->ending().has_value();
  });
  take_last_errors();
}

bool BotProcess::take_errors() {
  const auto bytes = child_->receive(ChildProcess::Stream::errors);
  if (!bytes) return false;
  for (const char byte : bytes->empty() ? std::string("\n") : *bytes) {
    if (byte != '\n' && error_line_.size() < longest_error_line) error_line_ += byte;
    if (byte != '\n') continue;
    std::string line = std::exchange(error_line_, {});
    if (trimmed(line).empty()) continue;
    last_error_line_ = std::move(line);
    if (error_bytes_ > most_errors_logged) continue;
    error_bytes_ += last_error_line_.size() + tag_.size();
    note(BotLog::Entry::errors, last_error_line_);
    if (error_bytes_ > most_errors_logged) {
      note(BotLog::Entry::fault, "the rest of its standard error is left out");
    }
  }
  return true;
}

// Reads only as much as a pipe holds, since something that the bot started may still be writing.
void BotProcess::take_last_errors() {
  for (int reads = 0; reads < 8 && take_errors(); ++reads) {
  }
}

}  // namespace ludo
