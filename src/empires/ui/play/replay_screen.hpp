// Stepping through a saved game of Empires, a turn at a time.
#pragma once

#include "empires/ui/play/play_screen.hpp"

namespace ludo::empires {

struct ReplayScreen {
  ReplayScreen(Game whole, const Settings& settings);

  /// The world once the turns that are shown have been played.
  const World& world() const;

  Game record;
  std::vector<std::size_t> turn_ends;  ///< the entries before the first turn's end, the second's, …
  std::size_t turns_shown = 0;
  Speed speed;
  bool ascii;
  bool has_way_back = false;  ///< the replay was opened from another screen
  Size window = usual_window;
  Size least_window{50, 18};
  Pane pane = Pane::map;
  bool playing = false;
  Time next_step = {};
  std::optional<TextPage> page;
  std::string message;  ///< the answer to the last key
};

Effects update(ReplayScreen& screen, const Input& input, Time now);
Grid draw(const ReplayScreen& screen, const Theme& theme);

}  // namespace ludo::empires
