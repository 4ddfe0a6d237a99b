#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/text/translate.hpp"

namespace ludo {

/// The line "undo" of plain mode, in either game. If other players' turns would go too, a person
/// must type it twice. A script can't be asked.
class UndoCommand {
public:
  explicit UndoCommand(bool asks) : asks_(asks) {}

  /// Every line comes here first.
  void note_line() { is_confirmed_ = std::exchange(has_asked_, false); }

  /// The question to put in place of the undo, given the sentence on its extent.
  std::optional<std::string> question(const std::string& extent) {
    has_asked_ = asks_ && !is_confirmed_ && !extent.empty();
    if (!has_asked_) return std::nullopt;
    return extent + " " + tr("Type undo again to do it.") + "\n";
  }

private:
  bool asks_;
  bool has_asked_ = false;
  bool is_confirmed_ = false;
};

}  // namespace ludo
