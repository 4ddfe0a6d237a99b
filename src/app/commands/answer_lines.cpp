#include "app/commands/answer_lines.hpp"

#include <unistd.h>

#include "base/text/line_buffer.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

/// Adds the answers to every line that has arrived, up to the first bad one.
Result<> answer_arrived(const LineAnswerer& answer_to, LineBuffer& lines, std::string& answers) {
  while (true) {
    const auto line = lines.take_line();
    if (!line) return Failed(line.error());
    if (!*line) return {};
    if (trimmed(**line).empty()) continue;
    const auto answer = answer_to(trimmed(**line));
    if (!answer) return Failed(answer.error());
    answers += *answer;
  }
}

}  // namespace

Result<> answer_lines(const LineAnswerer& answer_to) {
  LineBuffer lines;
  while (!lines.exhausted()) {
    const auto bytes = read_some(STDIN_FILENO);
    if (!bytes) return failed_at(tr("standard input"), bytes.error());
    lines.feed(*bytes);
    // Printed before the next read, so that a program can ask one question at a time.
    std::string answers;
    const auto answered = answer_arrived(answer_to, lines, answers);
    if (auto printed = print(answers); !printed) return printed;
    if (!answered)
      return failed_at(tr("line {number}", "number"_a = lines.line_number()), answered.error());
  }
  return {};
}

}  // namespace ludo
