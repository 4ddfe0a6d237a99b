#include "ui/menu/pending_continue.hpp"

#include <algorithm>
#include <utility>

#include "base/text/translate.hpp"

namespace ludo {

FormRow PendingContinue::row() {
  return button_row('c', tr("Continue"), tr("Looking for a game to continue..."));
}

void PendingContinue::step(UnfinishedSearch& search, Form& form) {
  search.step();
  const bool was_searching = std::exchange(is_searching_, !search.is_done());
  if (is_searching_) return;
  if (!search.found() && was_searching) form.cursor = std::max(0, form.cursor - 1);
  if (!search.faults().empty() && form.message.empty()) {
    form.message = search.short_fault();
    if (search.found())
      form.message =
          tr("A newer save is damaged, so this is an earlier game.") + " " + form.message;
  }
  if (!search.found() && std::exchange(is_picked_, false) && form.message.empty())
    form.message = tr("There is no game to continue.");
}

bool PendingContinue::should_open(const Input& input) {
  if (is_key_or_click(input)) is_picked_ = false;
  return !is_searching_ && std::exchange(is_picked_, false);
}

}  // namespace ludo
