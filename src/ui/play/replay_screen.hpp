// Stepping through a saved game on the real board.
#pragma once

#include <optional>
#include <string>

#include "coach/coach.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/kit/theme.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/playback.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct ReplayScreen {
  /// The replay opens just before the first roll that could move a pawn.
  ReplayScreen(Game whole, const Settings& settings);

  Game record;
  Playback playback;
  Coach coach;
  bool ascii;
  bool bots_talk;
  bool shows_chances;
  bool has_way_back = false;  ///< the replay was opened from another screen
  Size window = usual_window;
  Size least_window = least_window_for(record.rules().board);
  bool playing = false;
  std::optional<TextPage> page;
  std::string message;  ///< the answer to the last key
};

Effects update(ReplayScreen& screen, const Input& input, Time now);
Grid draw(const ReplayScreen& screen, const Theme& theme);

}  // namespace ludo
