#include "app/prompter.hpp"

#include <poll.h>
#include <unistd.h>

#include "app/output.hpp"
#include "base/text.hpp"
#include "rules/words.hpp"

namespace ludo {

void drop_early_enters(LineBuffer& lines) {
  if (!is_at_terminal()) return;
  for (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 0) > 0;) {
    // A terminal hands over one line at a time.
    const std::string line = read_some(STDIN_FILENO).value_or("");
    if (line == "\n") continue;
    lines.feed(line);
    if (line.empty()) return;
  }
}

void Prompter::say(const std::string& text) {
  if (auto said = has_ended() ? Result<>() : print(text, ascii_); !said) end(std::move(said));
}

bool Prompter::ask(const std::string& question, std::string_view prompt, const Reader& reader) {
  say(question);
  while (!has_ended()) {
    say(std::string(prompt) + "> ");
    const std::string word(trimmed(next_line().value_or("quit")));
    if (same_word(word, "quit")) end({});
    if (has_ended() || same_word(word, "back")) break;
    const auto taken = reader(word);
    if (taken) return true;
    say(word == "?" || same_word(word, "help") ? question : taken.error().message + "\n");
  }
  return false;
}

void Prompter::end(Result<> result) {
  if (!has_ended()) result_ = std::move(result);
}

// A byte at a time, so that nothing is taken that is meant for a game.
std::optional<std::string> Prompter::next_line() {
  auto line = lines_.take_line();
  // The terminal's echo of it is far above the prompt.
  if (line && *line && is_at_terminal()) say(printable(**line) + "\n");
  for (; line && !*line && !lines_.exhausted(); line = lines_.take_line()) {
    char byte = 0;
    lines_.feed({&byte, read(STDIN_FILENO, &byte, 1) == 1 ? 1U : 0U});
  }
  if (!line || !*line || !is_at_terminal()) say("\n");
  if (!line) end(Failed(line.error()));
  return line.value_or(std::nullopt);
}

}  // namespace ludo
