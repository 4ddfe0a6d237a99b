#pragma once

#include <optional>

#include "ui/kit/form.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// Where a table's owner picks a watcher, and a vacant seat for them.
class GiveSeatDialog {
public:
  /// The owner must be able to give a seat. `seats` are the current players.
  GiveSeatDialog(OnlineStatus online, Seats seats);

  /// Returns the effects with which the dialog closes, if it does.
  std::optional<Effects> update(const Input& input);
  Grid draw(Size window, const Theme& theme) const;

private:
  std::vector<FormRow> rows() const;

  OnlineStatus online_;
  Seats seats_;
  int watcher_ = 0;  ///< an index
  Form form_{1};
};

/// What the key for giving a seat does: it opens the dialog, or says why not.
void open_give_seat(std::optional<GiveSeatDialog>& dialog, std::string& message,
                    const OnlineStatus& online, const Seats& seats);
/// Gives the input to the open dialog, and closes it when it is done.
Effects update_give_seat(std::optional<GiveSeatDialog>& dialog, const Input& input);

KeyHint give_seat_hint();

}  // namespace ludo
