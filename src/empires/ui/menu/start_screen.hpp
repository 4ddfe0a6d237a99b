// Choosing who plays, before a game or in the middle of one.
#pragma once

#include "empires/game/saves.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/menu/pending_continue.hpp"
#include "ui/menu/seats_dialog.hpp"
#include "ui/screen.hpp"

namespace ludo::empires {

/// The first screen of Empires.
struct StartScreen {
  StartScreen(const Seats& seats, std::optional<UnfinishedGame> last_game, bool is_new_player);

  SeatEditor players;
  Civilisations civilisations;
  std::optional<UnfinishedGame> unfinished;
  PendingContinue pending;
  bool explains;
  bool ascii = false;
  Size window = usual_window;
  Form form = Form();
  std::optional<TextPage> page;
};

Effects update(StartScreen& screen, const Input& input, Time now);
Grid draw(const StartScreen& screen, const Theme& theme);

SeatsDialog seats_dialog(const Game& game);

}  // namespace ludo::empires
