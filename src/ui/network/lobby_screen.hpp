// Where people gather before a game over the network.
#pragma once

#include <optional>

#include "ui/kit/form.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/network/chat.hpp"
#include "ui/network/give_seat_dialog.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct LobbyScreen {
  explicit LobbyScreen(OnlineStatus status);

  OnlineStatus online;
  Chat chat;
  bool rings = false;           ///< the bell, when someone takes a seat
  std::optional<Colour> mover;  ///< which of several people here would change colour
  Size window = usual_window;
  Form form;
  std::optional<TextPage> page;
  std::optional<GiveSeatDialog> giving;
};

Effects update(LobbyScreen& screen, const Input& input, Time now);
Effects update(LobbyScreen& screen, const GameNews& news, Time now);
Grid draw(const LobbyScreen& screen, const Theme& theme);

}  // namespace ludo
