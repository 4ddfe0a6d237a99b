#include "game/table/online_requests.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"

namespace ludo {
namespace {

/// The words of a command line, as a shell would take its quotes off.
std::vector<std::string> shell_words(std::string_view line) {
  std::vector<std::string> words(1);
  char quote = 0;
  bool is_escaped = false;
  for (const char letter : line) {
    if (std::exchange(is_escaped, false)) {
      words.back() += letter;
      continue;
    }
    if (quote == 0 ? letter == '\'' || letter == '"' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else if (quote == 0 && letter == '\\') {
      is_escaped = true;
    } else if (quote != 0 || letter != ' ') {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  return words;
}

}  // namespace

bool take_join_command(Invitation& invitation, std::string_view text) {
  constexpr std::string_view command = "join ";
  const std::string line = with_plain_spaces(std::string(text));
  const std::size_t start = line.rfind(command, line.find("--code"));
  if (start == std::string::npos) return false;
  const auto words = shell_words(line.substr(start + command.size()));
  const auto flag = std::ranges::find(words, "--code");
  if (flag == words.begin() || words.end() - flag < 2) return false;
  invitation.address = words.front();
  invitation.code = *std::next(flag);
  return true;
}

}  // namespace ludo
