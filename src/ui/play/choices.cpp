// The list of moves, and of the pawns that have none.
#include <algorithm>
#include <ranges>

#include "base/text/text.hpp"
#include "ui/kit/paint.hpp"
#include "ui/play/panel.hpp"

namespace ludo {
namespace {

/// From this width a move's number stands on a chip, like the pawn that has it on the board.
constexpr int width_for_chips = 22;

int indent_of_choices(Rect area) {
  return area.size.width >= width_for_chips ? 5 : 3;
}

void draw_number(Grid& grid, Rect line, const Theme& theme, const GameView& view, std::size_t index,
                 int indent) {
  const Style pawn = theme.players[*view.board.turn].pawn;
  if (indent > 3) {
    draw_chip(grid, line.at(1, 0), std::to_string(index + 1), pawn);
  } else {
    grid.put(line.at(1, 0), std::to_string(index + 1), pawn);
  }
}

void draw_choice(Grid& grid, Rect line, const Theme& theme, const GameView& view, std::size_t row,
                 const std::string& text, int indent) {
  const std::size_t index = view.choices[row].index;
  const bool chosen = row == view.highlight;
  const Style style = chosen ? theme.selected : Style{};
  // Reversed text can't be the ground of a chip.
  const int start = style.reverse ? indent - 1 : 0;
  grid.fill({line.at(start, 0), {line.size.width - start, 1}}, style);
  grid.put(line.corner, chosen ? theme.symbols.pointer : "", style.reverse ? theme.strong : style);
  draw_number(grid, line, theme, view, index, indent);
  grid.put(line.at(indent, 0), cut_to(text, line.size.width - indent), style);
  // Rows of one pawn share its number.
  grid.on_click(line, chosen ? Key::enter : number_key(index));
  if (chosen) grid.cursor = line.at(indent, 0);
}

const std::string& longest_name_in(const MoveName& name, int columns) {
  if (columns_of(name.phrase) <= columns) return name.phrase;
  return columns_of(name.deed) <= columns ? name.deed : name.word;
}

/// A move's name gives way to its note, and the note to its short form.
std::string text_in_own_row(const ListedMove& move, int columns) {
  if (move.note.empty()) return longest_name_in(move.name, columns);
  // A risk's short form says as much, and any other note's does not.
  const std::string& shortest = move.figure.starts_with('!') ? move.name.deed : move.name.word;
  const bool has_room = columns_of(shortest) + 1 + columns_of(move.note) <= columns;
  const std::string& note = has_room ? move.note : move.figure;
  const int room = columns - columns_of(note) - 1;
  return padded(cut_to(longest_name_in(move.name, room), room), room + 1) + note;
}

/// The rows that are shown, which are as many as there is room for around the highlighted row.
std::ranges::iota_view<std::size_t, std::size_t> rows_in_sight(const GameView& view, int room) {
  const auto count = std::min<std::size_t>(view.choices.size(), std::max(room, max_pawns));
  const std::size_t first = std::max(view.highlight + 1, count) - count;
  return std::views::iota(first, first + count);
}

/// Each move gets its shortest text, then its whole text if that fits, the highlighted move first.
void draw_choices_in_row(Grid& grid, Rect line, const Theme& theme, const GameView& view) {
  const auto rows = rows_in_sight(view, 1);
  const auto choices = std::span(view.choices).subspan(rows.front(), rows.size());
  constexpr int around = 3;
  const auto with_note = [](const std::string& name, const std::string& note) {
    return note.empty() ? name : name + " " + note;
  };
  const int most = (line.size.width / static_cast<int>(choices.size())) - around;
  std::vector<std::string> texts;
  int spare = line.size.width;
  for (const ListedMove& move : choices) {
    const std::string brief = with_note(move.name.word, move.figure);
    const bool is_too_long = !move.figure.empty() && columns_of(brief) > most;
    spare -= columns_of(texts.emplace_back(is_too_long ? move.figure : brief)) + around;
  }
  // Where even the shortest texts don't fit, the longest of them are cut.
  for (; spare < 0; ++spare) {
    std::string& longest = *std::ranges::max_element(texts, {}, columns_of);
    longest = padded(cut_to(longest, columns_of(longest) - 1), columns_of(longest) - 1);
  }
  for (std::size_t step = 0; step < texts.size(); ++step) {
    const std::size_t i = (view.highlight - rows.front() + step) % texts.size();
    const ListedMove& move = choices[i];
    const std::string whole =
        with_note(move.note.empty() ? move.name.deed : move.name.word, move.note) + " ";
    const int more = columns_of(whole) - columns_of(texts[i]);
    if (more > spare) continue;
    texts[i] = whole;
    spare -= more;
  }
  Point point = line.corner;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const int width = columns_of(texts[i]) + around;
    draw_choice(grid, {point, {width, 1}}, theme, view, rows[i], texts[i], around);
    point.x += width;
  }
}

/// Returns the number of rows used.
int draw_faces_to_pick(Grid& grid, Rect area, const Theme& theme) {
  const bool is_narrow = area.size.width < 12;
  const int most_across = area.size.width >= 25 ? 6 : 3;
  const int across = is_narrow ? 2 : most_across;
  for (int face = 0; face < 6; ++face) {
    const Point point = area.at((is_narrow ? 0 : 1) + (face % across * 4), face / across);
    grid.put(point, " " + std::to_string(face + 1) + " ", theme.selected);
    grid.on_click({point, {3, 1}}, number_key(face));
  }
  return 6 / across;
}

/// Returns the number of rows used.
int draw_choices_in_column(Grid& grid, Rect area, const Theme& theme, const GameView& view) {
  const int indent = indent_of_choices(area);
  const auto rows = rows_in_sight(view, area.size.height);
  if (rows.empty()) return 0;
  int row = 0;
  for (const std::size_t each : rows) {
    draw_choice(grid, area.below(row++).top(1), theme, view, each,
                text_in_own_row(view.choices[each], area.size.width - indent), indent);
  }
  if (rows.front() > 0) grid.put(area.corner, theme.symbols.more_above, theme.strong);
  if (rows.back() + 1 < view.choices.size())
    grid.put(area.at(0, row - 1), theme.symbols.more_below, theme.strong);
  return row;
}

/// Returns the number of rows used.
int draw_stuck_pawns(Grid& grid, Rect area, const Theme& theme, const GameView& view) {
  const int indent = indent_of_choices(area);
  int widest = 0;
  for (const std::string& reason : view.stuck) widest = std::max(widest, columns_of(reason));
  const int spare = area.size.width - widest;
  const int margin = spare >= 0 ? std::min(spare, indent) : std::min(indent, 2);
  int row = 0;
  for (const std::string& reason : view.stuck) {
    const Rect rest{area.at(margin, row), {area.size.width - margin, area.size.height - row}};
    // A click on the pawn tells what there is no room for.
    const int beside_moves = std::min(rest.size.height > 5 ? 2 : 1, rest.size.height);
    const int most_rows = view.choices.empty() ? rest.size.height : beside_moves;
    if (std::ssize(wrapped(reason, rest.size.width)) > most_rows) continue;
    // Without a sign, the reason would read as a note on the move above it.
    if (margin >= 2) grid.put(rest.at(margin == 5 ? -3 : -2, 0), "-", theme.faint);
    row += put_wrapped(grid, rest, reason, theme.faint);
  }
  return row;
}

}  // namespace

int draw_choices(Grid& grid, Rect area, const Theme& theme, const GameView& view) {
  if (area.size.height <= 0) return 0;
  const int indent = indent_of_choices(area);
  int row = 0;
  if (view.asks_for_number) {
    row = draw_faces_to_pick(grid, area, theme);
  } else if (std::ssize(rows_in_sight(view, area.size.height)) > area.size.height) {
    draw_choices_in_row(grid, area.below(row++).top(1), theme, view);
  } else {
    row = draw_choices_in_column(grid, area, theme, view);
  }
  for (std::size_t i = 0; i < view.risks.size() && row < area.size.height; ++i, ++row) {
    draw_number(grid, area.below(row), theme, view, i, indent);
    grid.put(area.at(indent, row), cut_to(view.risks[i], area.size.width - indent));
  }
  return row + draw_stuck_pawns(grid, area.below(row), theme, view);
}

}  // namespace ludo
