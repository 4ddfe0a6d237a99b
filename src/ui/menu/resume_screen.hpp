// A saved game that doesn't open at once: its table must be called, or another program holds it.
#pragma once

#include <string>
#include <variant>

#include "ui/kit/form.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct ResumeScreen {
  using Request = std::variant<ResumeGame, ResumeEmpires>;

  /// A table may come back, so only for a game that is held does the cursor start on the copy.
  ResumeScreen(Request wanted, bool is_held);

  Request request;
  bool is_at_table;
  std::string failure;  ///< empty while the table is being called
  Size window = usual_window;
  Form form;
};

Effects update(ResumeScreen& screen, const Input& input, Time now);
Grid draw(const ResumeScreen& screen, const Theme& theme);

}  // namespace ludo
