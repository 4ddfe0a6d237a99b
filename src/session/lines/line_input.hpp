// The lines that plain mode reads from standard input.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "base/text/line_buffer.hpp"
#include "grid/input_decoder.hpp"
#include "ludo/board.hpp"
#include "session/output.hpp"
#include "term/terminal_modes.hpp"
#include "ui/kit/key_guard.hpp"

namespace ludo {

/// A script's lines are taken as they come. At a terminal this edits the line itself, since only
/// then can it tell a paste, an arrow key or a held Enter from what someone meant to type. It takes
/// the terminal at once, but a job in the background only when it first reads. Only one may exist
/// at a time.
class LineInput {
public:
  /// Shows what is typed at a terminal.
  using Echo = std::function<void(const std::string&)>;

  LineInput();

  /// The next line, if a whole one has been read. Call it before each read_more(). Ctrl-L shows the
  /// prompt again.
  Result<std::optional<std::string>> take_line(const std::string& prompt, const Echo& echo);
  /// Waits for more input.
  void read_more();
  /// Whether the input has ended and every line is taken.
  bool exhausted() const { return at_terminal_ ? has_ended_ : script_.exhausted(); }
  /// What has been typed of the next line, as it was echoed.
  std::string unfinished_line() const;

  /// A listener can't tell when the bots are done, and an Enter that was meant to hurry them must
  /// not answer the prompt that follows. Words are kept, and so is all that a script sends.
  /// One Enter is kept if `to_roll` is the person who was asked last, since it can only be theirs.
  void drop_early_enters(std::optional<Colour> to_roll);
  /// Says whom the next prompt asks. When that is another person than the last, an Enter alone
  /// counts only once the keys have gone quiet.
  void ask_person(Colour colour);

private:
  struct TimedKey {
    Key key;
    Time time;
    bool is_early = false;
  };

  void take_terminal();
  bool accepts(const TimedKey& typed, const Echo& echo);

  bool at_terminal_ = is_at_terminal();
  LineBuffer script_;
  std::optional<TerminalModes> modes_;
  InputDecoder decoder_;
  std::deque<TimedKey> keys_;
  std::string line_;
  KeyGuard guard_;
  std::optional<Colour> person_;
  bool has_warned_ = false;
  bool has_ended_ = false;
};

}  // namespace ludo
