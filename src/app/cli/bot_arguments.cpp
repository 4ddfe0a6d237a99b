#include "app/cli/bot_arguments.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "game/model/seats.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Result<BotCommand> read_bot_command(const std::string& text,
                                    const std::vector<BotCommand>& earlier) {
  constexpr std::size_t longest_name = 100;
  const std::size_t sign = text.find('=');
  const std::string name(trimmed(std::string_view(text).substr(0, sign)));
  if (sign == std::string::npos || name.empty() || trimmed(text.substr(sign + 1)).empty()) {
    return bad_input(tr("give NAME=COMMAND, as in mine='python3 bot.py', not {word}",
                        "word"_a = in_quotes(text)));
  }
  if (name.find_first_of(",: ") != std::string::npos || printable(name) != name ||
      name.size() > longest_name) {
    return bad_input(tr("a bot's name is one short word with no comma or colon, not {word}",
                        "word"_a = in_quotes(name)));
  }
  const bool repeated = std::ranges::any_of(
      earlier, [&](const BotCommand& other) { return same_word(other.name, name); });
  const auto seat = read_seat(name);
  if (repeated || (seat && !needs_built_in_mark(*seat))) {
    return bad_input(tr("the name {word} is taken; choose another", "word"_a = in_quotes(name)));
  }
  return BotCommand{name, text.substr(sign + 1)};
}

Result<std::chrono::milliseconds> read_timeout(std::string_view word) {
  constexpr double day = 86'400;
  const std::string digits(trimmed(word));
  char* end = nullptr;
  const double seconds = std::strtod(digits.c_str(), &end);
  if (*end == '\0' && seconds >= 0.001 && seconds <= day) {
    return std::chrono::milliseconds(std::llround(1000 * seconds));
  }
  return bad_input(tr("give seconds from 0.001 to {most}, not {word}", "most"_a = day,
                      "word"_a = in_quotes(word)));
}

}  // namespace

Result<std::shared_ptr<Roster>> read_roster(const BotArguments& arguments) {
  std::vector<BotCommand> commands;
  for (const std::string& text : arguments.commands) {
    auto command = read_bot_command(text, commands);
    if (!command) return failed_at("--bot", command.error());
    commands.push_back(std::move(*command));
  }
  BotOptions options;
  if (arguments.timeout) {
    const auto timeout = read_timeout(*arguments.timeout);
    if (!timeout) return failed_at("--bot-timeout", timeout.error());
    options.timeout = *timeout;
  }
  if (arguments.log) {
    const auto log = BotLog::open(*arguments.log);
    if (!log) return failed_at("--bot-log", log.error());
    options.log = *log;
  }
  return std::make_shared<Roster>(std::move(commands), std::move(options));
}

}  // namespace ludo
