// Asking for the address and code of a table.
#pragma once

#include "game/table/online_requests.hpp"
#include "ui/kit/form.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct JoinScreen {
  /// The cursor starts on the address, or on the code if an address is suggested.
  explicit JoinScreen(Invitation suggested);

  Invitation invitation;
  Size window = usual_window;
  Form form;
};

Effects update(JoinScreen& screen, const Input& input, Time now);
Grid draw(const JoinScreen& screen, const Theme& theme);

}  // namespace ludo
