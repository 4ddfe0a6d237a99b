#include <algorithm>

#include "base/text.hpp"
#include "ui/board/pawn_view.hpp"
#include "ui/table/panel.hpp"

namespace ludo {
namespace {

void draw_choice(Grid& grid, Rect line, const Theme& theme, const TableView& view,
                 std::size_t index, const std::string& text, int indent) {
  const bool chosen = index == view.highlight;
  const Style style = chosen ? theme.selected : Style{};
  grid.fill(line, style);
  grid.put(line.corner, chosen ? theme.symbols.pointer : "", style);
  grid.put(line.at(indent, 0), std::to_string(index + 1), chosen ? style : theme.strong);
  grid.put(line.at(indent + 2, 0), cut_to(text, line.size.width - indent - 2), style);
  grid.on_click(line, number_key(index));
  if (chosen) grid.cursor = line.at(indent + 2, 0);
}

/// Each move has a word, and then its whole phrase if there is room: the highlighted one first.
void draw_choices_in_row(Grid& grid, Rect line, const Theme& theme, const TableView& view) {
  constexpr int around = 4;
  std::vector<std::string> texts;
  int spare = line.size.width;
  for (const MoveName& choice : view.choices)
    spare -= columns_of(texts.emplace_back(choice.word)) + around;
  for (std::size_t step = 0; step < texts.size(); ++step) {
    const std::size_t i = (view.highlight + step) % texts.size();
    const int more = columns_of(view.choices[i].phrase) - columns_of(texts[i]);
    if (more > spare) continue;
    texts[i] = view.choices[i].phrase;
    spare -= more;
  }
  Point point = line.corner;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const int width = columns_of(texts[i]) + around;
    draw_choice(grid, {point, {width, 1}}, theme, view, i, texts[i], 1);
    point.x += width;
  }
}

void draw_faces_to_pick(Grid& grid, Rect line, const Theme& theme) {
  for (int face = 0; face < 6; ++face) {
    const Point point = line.at(2 + (face * 4), 0);
    grid.put(point, " " + std::to_string(face + 1) + " ", theme.selected);
    grid.on_click({point, {3, 1}}, number_key(face));
  }
}

}  // namespace

int draw_choices(Grid& grid, Rect area, const Theme& theme, const TableView& view) {
  if (area.size.height <= 0) return 0;
  if (view.asks_for_number) {
    draw_faces_to_pick(grid, area, theme);
    return 1;
  }
  int row = 0;
  if (std::ssize(view.choices) > area.size.height) {
    draw_choices_in_row(grid, area.below(row++).top(1), theme, view);
  } else {
    for (std::size_t i = 0; i < view.choices.size(); ++i)
      draw_choice(grid, area.below(row++).top(1), theme, view, i, view.choices[i].phrase, 2);
  }
  for (std::size_t i = 0; i < view.stuck.size() && row < area.size.height; ++i, ++row) {
    const Colour colour = *view.board.turn;
    if (view.board.stuck[i] == yard) {
      grid.put(area.at(2, row), theme.symbols.times, theme.faint);
    } else {
      draw_piles(grid, patch_of({area.at(0, row), {3, 1}}), theme,
                 {{colour, 1, Pile::Role::stuck, stuck_tag(i)}});
    }
    grid.put(area.at(4, row), cut_to(view.stuck[i], area.size.width - 4), theme.faint);
  }
  return row;
}

}  // namespace ludo
