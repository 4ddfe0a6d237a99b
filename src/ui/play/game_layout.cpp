#include "ui/play/game_layout.hpp"

#include <algorithm>
#include <optional>

#include "ui/kit/frame.hpp"

namespace ludo {
namespace {

constexpr int title_and_keys = 2;

std::optional<GameLayout> with_panel(Size window, BoardShape board) {
  constexpr int margins = 4;
  constexpr int widest_panel = 46;
  const Size size = board.size();
  const int body = std::max(size.height, panel_size.height);
  const int spare_rows = window.height - title_and_keys - body;
  const int panel = std::min(window.width - margins - size.width, widest_panel);
  if (spare_rows < 0 || panel < panel_size.width) return std::nullopt;

  // A short panel has no room for the log, which then goes below.
  const bool roomy = Size{panel, body}.holds(roomy_panel);
  const int most_extra = roomy ? 2 : 4;
  const int extra = std::min(spare_rows, body == panel_size.height ? 10 : most_extra);
  const int top = extra >= (roomy ? 2 : 3) ? 2 : 1;
  const Rect frame =
      centred_in(window, {size.width + panel + margins, body + title_and_keys + extra});
  const int gap = extra >= 4 ? 1 : 0;
  board.corner = frame.at(1, top + ((body - size.height) / 2));
  return GameLayout{
      frame,
      board,
      true,
      {frame.at(size.width + 3, top), {panel, body}},
      {frame.at(1, top + body + gap), {frame.size.width - 2, roomy ? 0 : extra + 1 - top - gap}}};
}

GameLayout with_strip(Size window, BoardShape board) {
  constexpr int widest_strip = 18;
  constexpr int most_below = 9;
  const Size size = board.size();
  const Rect frame =
      centred_in(window, {size.width + widest_strip, size.height + title_and_keys + most_below});
  const int gap = frame.size.width - size.width > 5 ? 1 : 0;
  board.corner = frame.at(0, 1);
  return {frame,
          board,
          false,
          {frame.at(size.width + gap, 1), {frame.size.width - size.width - gap, size.height}},
          {frame.at(0, 1 + size.height),
           {frame.size.width, frame.size.height - title_and_keys - size.height}}};
}

}  // namespace

GameLayout game_layout(Size window, Board board, const Theme& theme) {
  const auto shapes = board_shapes(board, theme);
  for (const BoardShape& shape : shapes) {
    if (const auto layout = with_panel(window, shape)) return *layout;
  }
  const auto fits = std::ranges::find_if(shapes, [&](const BoardShape& shape) {
    return window.holds({shape.size().width + 5, shape.size().height + title_and_keys + 1});
  });
  return with_strip(window, fits != shapes.end() ? *fits : shapes.back());
}

}  // namespace ludo
