// All that the screen of a game shows at one moment, and how it is laid out.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ui/board/board_view.hpp"
#include "ui/kit/frame.hpp"
#include "ui/table/stage.hpp"

namespace ludo {

struct TableView {
  std::string title;
  std::string status;
  bool alarm = false;  ///< the status must not be missed
  BoardView board;
  std::optional<Colour> turn;  ///< in the banner and the list of players
  std::string banner;

  std::optional<Roll> die;  ///< none: it waits to be rolled
  std::string headline;     ///< beside the die
  std::string prompt;

  std::vector<std::string> choices;
  std::size_t highlight = 0;
  std::vector<std::string> stuck;  ///< why the other pawns can't move
  std::string detail;

  bool tells_last_event = true;  ///< false while the log would give away a roll or a move
  bool shows_result = false;
  std::vector<KeyHint> keys;
};

/// What the view shows between scenes.
enum class Rest : std::uint8_t { on_next_turn, on_last_play };

/// The view of someone who only watches. A screen adds its prompts and keys.
TableView table_view_of(const Stage& stage, const Theme& theme, Rest rest);

Grid draw_table(const TableView& view, const Game& game, const Theme& theme, Size window);

}  // namespace ludo
