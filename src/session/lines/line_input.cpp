#include "session/lines/line_input.hpp"

#include <utility>

#include <unistd.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "io/event_loop.hpp"
#include "session/lines/line_editor.hpp"

namespace ludo {

LineInput::LineInput() {
  if (at_terminal_ && is_foreground_job()) take_terminal();
}

Result<std::optional<std::string>> LineInput::take_line(const std::string& prompt,
                                                        const Echo& echo) {
  if (!at_terminal_) {
    return script_.take_line().map_error([&](const Error& error) {
      return error.at(tr("line {number}", "number"_a = script_.line_number()));
    });
  }
  take_terminal();
  // What was typed before Ctrl-Z is no longer on the screen.
  if (TerminalModes::was_stopped()) line_.clear();
  const Echo show = TerminalModes::echoed() ? echo : [](const std::string&) {};
  while (!keys_.empty() && !has_ended_) {
    const TimedKey typed = keys_.front();
    keys_.pop_front();
    if (!accepts(typed, echo)) continue;
    if (typed.key == Key::enter) {
      show("\n");
      return with_plain_spaces(std::exchange(line_, ""));
    }
    if (typed.key == Key::repaint) show("\n" + prompt + line_);
    has_ended_ = typed.key == Key::end_of_input && line_.empty();
    show(edit_line(line_, typed.key));
  }
  return std::nullopt;
}

void LineInput::read_more() {
  // A terminal that is gone gives an error, which is the end of input too.
  const std::string bytes = read_some(STDIN_FILENO).value_or("");
  if (!at_terminal_) {
    script_.feed(bytes);
    return;
  }
  const Time now = Clock::now();
  if (bytes.empty()) keys_.insert(keys_.end(), {{Key::erase_line, now}, {Key::end_of_input, now}});
  for (const TerminalInput& input : decoder_.feed(bytes, now)) {
    if (const auto* key = std::get_if<Key>(&input)) keys_.push_back({*key, now});
    if (const auto* paste = std::get_if<Paste>(&input)) {
      for (const char32_t character : paste->text) keys_.push_back({key_of(character), now});
    }
  }
}

std::string LineInput::unfinished_line() const {
  return modes_ && TerminalModes::echoed() ? line_ : "";
}

void LineInput::drop_early_enters(std::optional<Colour> to_roll) {
  if (!at_terminal_) return;
  take_terminal();
  while (has_input(STDIN_FILENO) && (keys_.empty() || keys_.back().key != Key::end_of_input))
    read_more();
  for (TimedKey& typed : keys_) typed.is_early = true;
  const bool is_own_roll = to_roll && to_roll == person_;
  if (is_own_roll && !keys_.empty() && keys_.front().key == Key::enter)
    keys_.front().is_early = false;
}

void LineInput::ask_person(Colour colour) {
  if (std::exchange(person_, colour).value_or(colour) == colour) return;
  guard_.close(Clock::now());
  has_warned_ = false;
}

void LineInput::take_terminal() {
  if (modes_) return;
  modes_.emplace();
  const bool is_dumb = is_dumb_terminal();
  TerminalModes::take(is_dumb ? "" : paste_marks_on, is_dumb ? "" : paste_marks_off);
}

bool LineInput::accepts(const TimedKey& typed, const Echo& echo) {
  guard_.note(typed.key, typed.time);
  if (typed.key != Key::enter || !line_.empty()) return true;
  if (typed.is_early) return false;
  if (guard_.is_closed() && !std::exchange(has_warned_, true))
    echo(tr("Too quick. Wait a moment, and press it again.") + " ");
  return !guard_.is_closed();
}

}  // namespace ludo
