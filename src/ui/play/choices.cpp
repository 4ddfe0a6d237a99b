#include <algorithm>

#include "base/text/text.hpp"
#include "ui/board/pawn_view.hpp"
#include "ui/play/panel.hpp"

namespace ludo {
namespace {

void draw_choice(Grid& grid, Rect line, const Theme& theme, const GameView& view, std::size_t index,
                 const std::string& text, int indent) {
  const bool chosen = index == view.highlight;
  const Style style = chosen ? theme.selected : Style{};
  grid.fill(line, style);
  grid.put(line.corner, chosen ? theme.symbols.pointer : "", style);
  grid.put(line.at(indent, 0), std::to_string(index + 1), chosen ? style : theme.strong);
  grid.put(line.at(indent + 2, 0), cut_to(text, line.size.width - indent - 2), style);
  grid.on_click(line, number_key(index));
  if (chosen) grid.cursor = line.at(indent + 2, 0);
}

/// A move's phrase is cut to fit its note, unless the note is a risk whose short form fits.
std::string text_in_own_row(const ListedMove& move, int columns) {
  constexpr int shortest_cut = 16;
  if (move.note.empty()) return move.name.phrase;
  const int spare = columns - columns_of(move.name.phrase) - 1;
  const bool is_tight = spare < columns_of(move.note) && spare >= columns_of(move.figure);
  const std::string& note = is_tight && move.figure.starts_with('!') ? move.figure : move.note;
  const int room = columns - columns_of(note) - 1;
  const bool has_phrase = room >= std::min(columns_of(move.name.phrase), shortest_cut);
  return padded(cut_to(has_phrase ? move.name.phrase : move.name.word, room), room + 1) + note;
}

std::string with_note(const std::string& name, const std::string& note) {
  return note.empty() ? name : name + " " + note;
}

/// Each move gets its shortest text, then its whole text if that fits, the highlighted move first.
void draw_choices_in_row(Grid& grid, Rect line, const Theme& theme, const GameView& view) {
  constexpr int around = 4;
  const int most = (line.size.width / static_cast<int>(view.choices.size())) - around;
  std::vector<std::string> texts;
  int spare = line.size.width;
  for (const ListedMove& move : view.choices) {
    const std::string brief = with_note(move.name.word, move.figure);
    const bool is_too_long = !move.figure.empty() && columns_of(brief) > most;
    spare -= columns_of(texts.emplace_back(is_too_long ? move.figure : brief)) + around;
  }
  const std::size_t first =
      std::ranges::find(view.choices, view.highlight, &ListedMove::index) - view.choices.begin();
  for (std::size_t step = 0; step < texts.size(); ++step) {
    const std::size_t i = (first + step) % texts.size();
    const ListedMove& move = view.choices[i];
    const std::string whole =
        with_note(move.note.empty() ? move.name.phrase : move.name.word, move.note);
    const int more = columns_of(whole) - columns_of(texts[i]);
    if (more > spare) continue;
    texts[i] = whole;
    spare -= more;
  }
  Point point = line.corner;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const int width = columns_of(texts[i]) + around;
    draw_choice(grid, {point, {width, 1}}, theme, view, view.choices[i].index, texts[i], 1);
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

int draw_choices(Grid& grid, Rect area, const Theme& theme, const GameView& view) {
  if (area.size.height <= 0) return 0;
  int row = 0;
  if (view.asks_for_number) {
    draw_faces_to_pick(grid, area.below(row++), theme);
  } else if (std::ssize(view.choices) > area.size.height) {
    draw_choices_in_row(grid, area.below(row++).top(1), theme, view);
  } else {
    for (const ListedMove& move : view.choices) {
      draw_choice(grid, area.below(row++).top(1), theme, view, move.index,
                  text_in_own_row(move, area.size.width - 4), 2);
    }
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
