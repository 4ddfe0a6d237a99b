// The screen on which a game is played.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "ui/kit/screen.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/kit/theme.hpp"
#include "ui/table/stage.hpp"

namespace ludo {

struct GameScreen {
  Stage stage;
  bool ascii = false;
  std::string message = {};  ///< it stands until the next key
  Size window = frame_size;
  std::size_t highlight = 0;  ///< among the listed moves
  bool submitted = false;     ///< an action is on its way, so keys choose nothing
  bool paused = false;
  std::optional<TextPage> page = std::nullopt;
  std::optional<std::string> save_trouble = std::nullopt;
  bool warned_of_quitting = false;
  std::optional<Time> last_undo_key = std::nullopt;

  /// What the people at the keyboard can do now.
  Need need() const { return stage.is_idle() && !submitted ? stage.game().need() : Need::nothing; }
};

Effects update(GameScreen& screen, const Input& input, Time now);
Grid draw(const GameScreen& screen, const Theme& theme);

}  // namespace ludo
