#include "ui/kit/form.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/kit/paint.hpp"

namespace ludo {
namespace {

bool can_rest_on(const FormRow& row) {
  return row.kind != FormRow::Kind::heading;
}

bool takes_text(const FormRow& row) {
  return row.kind == FormRow::Kind::field || row.takes_name;
}

/// Rows to go down, or 0 for a key that doesn't move the cursor.
int distance_for(Key key, int rows) {
  constexpr int page = 10;
  switch (key) {
    case Key::up:
    case Key::back_tab:
    case Key::wheel_up: return -1;
    case Key::down:
    case Key::tab:
    case Key::wheel_down: return 1;
    case Key::page_up: return -page;
    case Key::page_down: return page;
    case Key::home: return -rows;
    case Key::end: return rows;
    default: return static_cast<int>(key == key_of('j')) - static_cast<int>(key == key_of('k'));
  }
}

/// The sign before a row's label. Returns the point after it.
Point draw_lead(Grid& grid, Point point, const Theme& theme, const FormRow& row, Style style) {
  const Point gap{1, 0};
  if (row.colour) return draw_chip(grid, point, theme, *row.colour) + gap;
  if (row.kind == FormRow::Kind::tick)
    return grid.put(point + gap, row.marked ? theme.symbols.home : theme.symbols.away, style) +
           gap + gap;
  if (!row.key) return point;
  style.bold = true;
  return grid.put(point, " " + to_utf8(static_cast<char32_t>(*row.key)) + " ", style) + gap;
}

/// The arrows on both sides of a choice's value, and what a click on either or between them does.
void draw_arrows(Grid& grid, Rect value, const Theme& theme, Style style, int index,
                 bool has_list) {
  const int width = value.size.width;
  grid.put(value.corner, theme.symbols.previous, style);
  grid.put(value.at(width - 1, 0), theme.symbols.pointer, style);
  grid.on_click({value.corner, {width + 1, 1}}, Pick{index, 1});
  if (has_list) grid.on_click({value.corner, {width - 2, 1}}, Pick{index});
  grid.on_click({value.at(-1, 0), {3, 1}}, Pick{index, -1});
}

}  // namespace

std::optional<Pick> Form::update(const Input& input, FormRows rows) {
  const auto* key = std::get_if<Key>(&input);
  const auto* pick = std::get_if<Pick>(&input);
  if ((key == nullptr && pick == nullptr) || rows.empty()) return std::nullopt;
  message.clear();
  if (typed_) return key != nullptr ? type(*key, rows) : Pick{cursor};
  if (key != nullptr) return press(as_command(*key), rows);
  cursor = pick->item;
  return *pick;
}

std::optional<Pick> Form::press(Key key, FormRows rows) {
  const int count = static_cast<int>(rows.size());
  if (const auto row = std::ranges::find(rows, std::optional(key), &FormRow::key);
      row != rows.end()) {
    cursor = static_cast<int>(row - rows.begin());
    return Pick{cursor};
  }
  if (key == Key::enter || key == Key::space) return Pick{cursor};
  if (rows[cursor].kind == FormRow::Kind::choice && (key == Key::left || key == Key::right))
    return Pick{cursor, key == Key::left ? -1 : 1};
  const int distance = distance_for(key, count);
  move(rows, distance, std::abs(distance) == 1 && key != Key::wheel_up && key != Key::wheel_down);
  return std::nullopt;
}

void Form::move(FormRows rows, int distance, bool wraps) {
  const int count = static_cast<int>(rows.size());
  const int step = distance < 0 ? -1 : 1;
  for (int row = cursor + step; distance != 0; row += step) {
    if (!wraps && (row < 0 || row >= count)) return;
    row = (row + count) % count;
    if (!can_rest_on(rows[row])) continue;
    cursor = row;
    distance -= step;
  }
}

std::optional<Pick> Form::type(Key key, FormRows rows) {
  if (key == Key::escape) typed_.reset();
  if (!typed_ || typed_->press(key)) return std::nullopt;
  const Pick finished{cursor};
  if (key == Key::up || key == Key::down || key == Key::tab || key == Key::back_tab)
    press(key, rows);
  return finished;
}

std::string Form::end_typing() {
  return std::exchange(typed_, std::nullopt)->text();
}

void Form::draw(Grid& grid, const FormLayout& layout, const Theme& theme, FormRows rows) const {
  const Rect area = layout.area;
  const int count = static_cast<int>(rows.size());
  const int room = std::max(1, area.size.height - layout.help_rows - 1);
  // A heading comes into view with the row below it.
  const int wanted = cursor > 0 && !can_rest_on(rows[cursor - 1]) ? cursor - 1 : cursor;
  top_ =
      std::clamp(std::max(std::min(top_, wanted), cursor - room + 1), 0, std::max(0, count - room));

  grid.cursor = area.corner;
  const int width = area.size.width - (count > room ? 2 : 0);
  for (int y = 0; y < room && top_ + y < count; ++y)
    draw_row(grid, {area.at(0, y), {width, 1}}, layout, theme, rows[top_ + y], top_ + y);

  if (!rows.empty() && takes_text(rows[cursor])) grid.takes_text = true;

  const auto draw_arrow = [&](int y, std::string_view arrow, Key key) {
    grid.put(area.at(width + 1, y), arrow, theme.strong);
    grid.on_click({area.at(width, y), {2, 1}}, key);
  };
  if (top_ > 0) draw_arrow(0, theme.symbols.more_above, Key::page_up);
  if (top_ + room < count) draw_arrow(room - 1, theme.symbols.more_below, Key::page_down);

  const Rect help{area.at(0, room + 1), {area.size.width, layout.help_rows}};
  if (!message.empty()) {
    put_wrapped(grid, help, message, theme.strong);
  } else if (typed_ && rows[cursor].kind != FormRow::Kind::field) {
    put_wrapped(grid, help, tr("Type a name, and press Enter."));
  } else if (!rows.empty()) {
    put_wrapped(grid, help, rows[cursor].help);
  }
}

void Form::draw_row(Grid& grid, Rect line, const FormLayout& layout, const Theme& theme,
                    const FormRow& row, int index) const {
  if (!can_rest_on(row)) {
    grid.put(line.corner, cut_to(row.label, line.size.width), theme.strong);
    return;
  }
  const bool here = index == cursor;
  const Style style = here ? theme.selected : Style{.bold = row.marked};
  const Style quiet = here ? theme.selected : theme.faint;
  const int end = line.corner.x + line.size.width;
  const auto put = [&](Point point, const std::string& text, int columns, Style ink) {
    grid.put(point, cut_to(text, std::min(columns, end - point.x)), ink);
  };
  grid.fill(line, style);
  grid.on_click(line, Pick{index});
  if (here) grid.put(line.corner, theme.symbols.pointer, style);
  const Point label = draw_lead(grid, line.at(2, 0), theme, row, style);
  const Point value = line.at(2 + layout.label_width, 0);
  const bool is_choice = row.kind == FormRow::Kind::choice;
  const bool is_field = row.kind == FormRow::Kind::field;
  const int gap = is_field && row.value.empty() ? 2 : 3;
  Point note = value + Point{is_choice ? layout.value_width + 1 : columns_of(row.value) + gap, 0};
  // A label with no value beside it may run on, and pushes its note along.
  const bool runs_on = row.value.empty() && !is_field;
  if (runs_on) note.x = std::max(note.x, label.x + columns_of(row.label) + 1);
  put(label, row.label, runs_on ? line.size.width : value.x - label.x + (is_choice ? -1 : 1),
      style);
  if (here) grid.cursor = label;

  if (is_choice) {
    put(value + Point{2, 0}, row.value, layout.value_width - 4, style);
    draw_arrows(grid, {value, {layout.value_width, 1}}, theme, quiet, index, row.has_list);
  } else {
    put(value + Point{2, 0}, row.value, line.size.width, style);
  }
  if (here && typed_) {
    const Point start = runs_on ? label + Point{columns_of(row.label) + 1, 0} : value + Point{2, 0};
    typed_->draw(grid, {start, {end - start.x, 1}});
  } else if (!is_choice || note.x + columns_of(row.note) <= end) {
    put(note, row.note, line.size.width, row.marked ? style : quiet);
  }
}

std::vector<KeyHint> Form::hints(const Theme& theme, FormRows rows,
                                 const std::vector<KeyHint>& more) const {
  if (typed_) return {enter_hint(tr("done")), escape_hint(tr("cancel"))};
  std::vector<KeyHint> all;
  if (!rows.empty()) {
    all = {rows[cursor].kind == FormRow::Kind::choice ? left_right_hint(theme, tr("change"))
                                                      : enter_hint(tr("choose")),
           up_down_hint(theme, trc("the cursor", "move"))};
    if (rows[cursor].has_list) all.insert(all.begin(), enter_hint(trc("show all choices", "list")));
  }
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

}  // namespace ludo
