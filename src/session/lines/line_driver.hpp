// All of plain mode talks through this: its menu, and every kind of game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/config/settings.hpp"
#include "io/event_loop.hpp"
#include "session/lines/background_output.hpp"
#include "session/lines/line_input.hpp"

namespace ludo {

struct Question {
  /// A word that may be typed before the answer, such as "dice" in "dice manual".
  struct Option {
    std::string word;
    std::string help;  ///< a line, which names the word
    std::function<Result<std::string>(std::string_view rest)> act;  ///< returns a sentence to say
  };

  std::string text;                                     ///< it ends its last line
  std::string prompt;                                   ///< without its "> "
  std::function<Result<>(std::string_view line)> take;  ///< an error is said, and it is asked again
  std::vector<Option> options = {};
};

/// LineDriver::ask repeats the question for such a line, unless the question takes it.
bool is_call_for_help(std::string_view line);

/// Standard input and output, line by line. It waits only in the event loop, so tables, bots and
/// timers go on meanwhile. Once it has ended, it says and reads nothing more.
class LineDriver {
public:
  /// The settings must outlive it.
  LineDriver(EventLoop& loop, const Settings& settings);

  /// Ends any open prompt first. If the text doesn't end its last line, that is the new prompt.
  void say(const std::string& text);
  /// The open prompt, and what is typed at it, come again below the text.
  void interrupt(const std::string& text);
  const std::string& prompt() const { return prompt_; }
  /// Says that saving has stopped or goes on again, if that is news.
  void say_save_error(const std::optional<std::string>& error);
  /// For the next game.
  void forget_save_error() { is_unsaved_ = false; }

  /// The next line, if it has come; or else wait() returns when there is more input. The end of
  /// the input ends the driver at once at a terminal, and for a script only once a prompt is open.
  const std::optional<std::string>& peek_line();
  std::string take_line();
  /// Runs the event loop until there is input, a pause is over, or someone calls wake().
  void wait();
  void wake();

  /// The pause is as long as it takes to read a line, at the settings' speed.
  void start_pause(bool is_brief = false);
  bool is_pausing() const { return is_pausing_; }
  // LineInput's guards against an Enter that was not meant. At instant speed they are off.
  void drop_early_enters(std::optional<Colour> to_roll = std::nullopt);
  void ask_person(Colour colour);

  /// Waits for a line at the open prompt.
  std::optional<std::string> read_line();
  /// Asks until a line is taken. Returns false if the person types back or quit, or the input ends.
  bool ask(const Question& question);

  /// A thread then writes the output, so a stuck terminal holds up no connection. Turning that off
  /// waits until all is written.
  void write_in_background(bool on);

  void end(Result<> result = {});
  bool has_ended() const { return result_.has_value(); }
  Result<> result() const { return result_.value_or(Result<>()); }

private:
  void write(const std::string& text);
  void watch_input();

  EventLoop& loop_;
  const Settings& settings_;
  bool at_terminal_ = is_at_terminal();
  LineInput input_;
  InputWatch watch_;
  Timer pause_;
  std::optional<SignalWatch> continued_;
  std::optional<BackgroundOutput> background_;
  std::optional<std::string> line_;  ///< read, and not yet taken
  std::string prompt_;               ///< while one is open
  bool is_mid_line_ = false;         ///< the last thing written did not end its line
  bool is_watching_ = false;
  bool is_pausing_ = false;
  bool is_waiting_ = false;
  bool is_woken_ = false;
  bool is_unsaved_ = false;
  std::optional<Result<>> result_;
};

}  // namespace ludo
