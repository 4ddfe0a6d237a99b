#include "app/prompter.hpp"

#include "app/output.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {

void Prompter::say(const std::string& text) {
  input_.note_prompt(text);
  write(text);
}

void Prompter::write(const std::string& text) {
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

std::optional<std::string> Prompter::next_line() {
  const auto echo = [this](const std::string& text) { write(text); };
  auto line = input_.take_line(echo);
  for (; line && !*line && !input_.exhausted(); line = input_.take_line(echo)) input_.read_more();
  if (!line || !*line || !is_at_terminal()) say("\n");
  if (!line) end(Failed(line.error()));
  return line.value_or(std::nullopt);
}

bool Prompter::wants_copy() {
  if (!is_at_terminal()) return false;
  say(tr("Another ludo has this game open, perhaps in a login that was cut off.") + "\n" +
      tr("Go on from a copy? Press Enter for yes, or type no: "));
  const std::string word(trimmed(next_line().value_or("no")));
  return word.empty() || same_word(word, "y") || parse_truth(word) == true;
}

bool person_wants_copy() {
  return Prompter(!locale_is_utf8()).wants_copy();
}

}  // namespace ludo
