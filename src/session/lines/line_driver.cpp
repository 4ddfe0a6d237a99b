#include "session/lines/line_driver.hpp"

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <utility>

#include <unistd.h>

#include "base/text/suggest.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "ui/play/pace.hpp"
#include "ui/words/story.hpp"

namespace ludo {

LineDriver::LineDriver(EventLoop& loop, const Settings& settings)
    : loop_(loop), settings_(settings), watch_(loop, STDIN_FILENO), pause_(loop) {
  if (!at_terminal_) return;
  // After Ctrl-Z and fg, the shell's lines stand below the prompt.
  continued_.emplace(loop, std::vector{SIGCONT}, [this](int) {
    if (is_foreground_job()) write(prompt_);
  });
}

void LineDriver::write(const std::string& text) {
  if (text.empty() || has_ended()) return;
  is_mid_line_ = !text.ends_with('\n');
  auto written =
      background_ ? background_->print(text, settings_.ascii) : print(text, settings_.ascii);
  if (!written) end(std::move(written));
}

void LineDriver::say(const std::string& text) {
  const bool breaks = is_mid_line_ && (!prompt_.empty() || !text.empty());
  prompt_ = text.substr(text.rfind('\n') + 1);
  write((breaks ? "\n" : "") + text + (prompt_.empty() ? "" : input_.unfinished_line()));
}

void LineDriver::interrupt(const std::string& text) {
  if (text.empty()) return;
  say(text + prompt_);
  if (prompt_.empty()) write(input_.unfinished_line());
}

void LineDriver::say_save_error(const std::optional<std::string>& error) {
  if (std::exchange(is_unsaved_, error.has_value()) == error.has_value()) return;
  interrupt((error ? tell_save_error(*error) : tr("The game is being saved again.")) + "\n");
}

const std::optional<std::string>& LineDriver::peek_line() {
  if (line_ || has_ended()) return line_;
  const auto line = input_.take_line(prompt_, [this](const std::string& text) { write(text); });
  if (line && *line) {
    line_ = *line;
  } else if (line && !input_.exhausted()) {
    watch_input();
  } else if (!line || at_terminal_ || !prompt_.empty()) {
    say("");
    end(line ? Result<>() : Failed(line.error()));
  }
  return line_;
}

std::string LineDriver::take_line() {
  // Where Enter was not echoed, this ends the prompt's line.
  say("");
  return *std::exchange(line_, std::nullopt);
}

void LineDriver::watch_input() {
  if (std::exchange(is_watching_, true)) return;
  watch_.when_ready([this] {
    is_watching_ = false;
    // drop_early_enters may have read the input since, and a read must not wait.
    if (has_input(STDIN_FILENO)) input_.read_more();
    wake();
  });
}

void LineDriver::wait() {
  if (has_ended()) return;
  is_woken_ = false;
  is_waiting_ = true;
  loop_.run();
  is_waiting_ = false;
  if (!is_woken_) throw std::logic_error("plain mode has nothing to wait for");
}

void LineDriver::wake() {
  is_woken_ = true;
  if (is_waiting_) loop_.stop();
}

void LineDriver::start_pause(bool is_brief) {
  if (settings_.speed == Speed::instant) return;
  is_pausing_ = true;
  pause_.set(Clock::now() + time_to_read(settings_.speed, is_brief), [this] {
    is_pausing_ = false;
    wake();
  });
}

void LineDriver::drop_early_enters(std::optional<Colour> to_roll) {
  if (settings_.speed != Speed::instant) input_.drop_early_enters(to_roll);
}

void LineDriver::ask_person(Colour colour) {
  if (settings_.speed != Speed::instant) input_.ask_person(colour);
}

std::optional<std::string> LineDriver::read_line() {
  while (!peek_line() && !has_ended()) wait();
  return has_ended() ? std::nullopt : std::optional(take_line());
}

bool is_call_for_help(std::string_view line) {
  return line == "?" || same_word(line, "help");
}

bool LineDriver::ask(const Question& question) {
  std::string text = question.text;
  if (!question.options.empty()) text += tr("Before that, you can type:") + "\n";
  std::vector<std::string> words;
  for (const Question::Option& option : question.options) {
    text += "  " + option.help + "\n";
    words.push_back(option.word);
  }
  say(text);
  while (true) {
    say(question.prompt + "> ");
    const std::string line(trimmed(read_line().value_or("quit")));
    if (same_word(line, "quit")) end();
    if (has_ended() || same_word(line, "back")) return false;
    const FirstWord first(line);
    const auto option = std::ranges::find_if(question.options,
                                             [&](const auto& each) { return first.is(each.word); });
    if (option != question.options.end()) {
      const auto said = option->act(first.rest);
      say((said ? *said : said.error().message) + "\n");
    } else if (const auto taken = question.take(line); !taken) {
      // These short words come last, since one may be the name of a player or of their rules.
      if (same_word(line, "q")) end();
      const bool means_option = !first.rest.empty() && nearest_word(first.word, words);
      const std::string cause =
          means_option ? suggestion_for(first.word, words) : taken.error().message;
      say(is_call_for_help(line) ? text : cause + "\n");
    } else {
      return true;
    }
  }
}

void LineDriver::write_in_background(bool on) {
  if (on) background_.emplace();
  if (on || !background_) return;
  const Result<> written = background_->finish();
  background_.reset();
  if (!written && result()) result_ = written;
}

void LineDriver::end(Result<> result) {
  if (!has_ended()) result_ = std::move(result);
  wake();
}

}  // namespace ludo
