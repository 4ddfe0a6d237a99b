#include <algorithm>

#include <unistd.h>

#include "app/arguments.hpp"
#include "app/output.hpp"
#include "base/line_buffer.hpp"
#include "base/translate.hpp"
#include "bots/moves_json.hpp"
#include "game/read_values.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<std::string> answer_to(const Rules& rules, std::string_view line) {
  const std::size_t roll_length = std::ranges::find_if(line, is_space) - line.begin();
  const auto roll = read_roll(line.substr(0, roll_length));
  if (!roll) {
    return bad_input(tr("{cause}; a line is ROLL POSITION", "cause"_a = roll.error().message));
  }
  return read_open_position(rules, line.substr(roll_length)).map([&](const Position& position) {
    return moves_json(rules, position, *roll) + "\n";
  });
}

/// Adds the answers to every line that has arrived, up to the first bad one.
Result<> answer_lines(const Rules& rules, LineBuffer& lines, std::string& answers) {
  while (true) {
    const auto line = lines.take_line();
    if (!line) return Failed(line.error());
    if (!*line) return {};
    if (trimmed(**line).empty()) continue;
    const auto answer = answer_to(rules, trimmed(**line));
    if (!answer) return Failed(answer.error());
    answers += *answer;
  }
}

}  // namespace

Result<> moves_command(const RulesArguments& arguments) {
  const auto variant = read_variant(arguments);
  if (!variant) return Failed(variant.error());
  LineBuffer lines;
  while (!lines.exhausted()) {
    const auto bytes = read_some(STDIN_FILENO);
    if (!bytes) return failed_at(tr("standard input"), bytes.error());
    lines.feed(*bytes);
    // Printed before the next read, so that a program can ask one question at a time.
    std::string answers;
    const auto answered = answer_lines(variant->rules, lines, answers);
    if (auto printed = print(answers); !printed) return printed;
    if (!answered)
      return failed_at(tr("line {number}", "number"_a = lines.line_number()), answered.error());
  }
  return {};
}

}  // namespace ludo
