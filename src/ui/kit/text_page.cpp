#include "ui/kit/text_page.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/kit/paint.hpp"

namespace ludo {

void PageText::add(const Line& line) {
  const int indent = columns_of(line.lead) + (line.colour ? 3 : 0);
  const auto parts = wrapped(line.text, width - indent);
  lines.push_back({line.lead, parts.empty() ? "" : parts.front(), line.colour, line.click});
  for (std::size_t i = 1; i < parts.size(); ++i)
    lines.push_back({padded("", indent), parts[i], std::nullopt, line.click});
}

void PageText::add_heading(const std::string& heading) {
  if (!lines.empty()) add_gap();
  for (std::string& part : wrapped(heading, width)) lines.push_back({std::move(part)});
}

TextPage::Layout TextPage::fit_to(Size window) const {
  const int width = std::clamp(window.width, smallest_window.width, usual_window.width) - 2;
  if (width != text_.width) {
    text_ = {width};
    writer_(text_);
  }
  const int lines = static_cast<int>(text_.lines.size());
  const Rect frame = centred_in(window, {width + 2, std::max(usual_window.height, lines + 4)});
  const int rows = frame.size.height - 4;
  return {frame, rows, std::max(0, lines - rows)};
}

bool TextPage::update(const Input& input, Size window) {
  constexpr int wheel_step = 3;
  const auto [frame, rows, last_top] = fit_to(window);
  top_ = std::min(top_, last_top);
  const auto key = command_in(input);
  if (key == Key::up || key == key_of('k')) --top_;
  if (key == Key::down || key == key_of('j')) ++top_;
  if (key == Key::wheel_up) top_ -= wheel_step;
  if (key == Key::wheel_down) top_ += wheel_step;
  if (key == Key::page_up) top_ -= rows;
  if (key == Key::page_down || key == Key::space) top_ += rows;
  if (key == Key::home) top_ = 0;
  if (key == Key::end) top_ = last_top;
  top_ = std::clamp(top_, 0, last_top);
  return key != Key::escape && key != Key::enter && key != key_ && !clicked_key(input);
}

std::optional<Key> TextPage::clicked_key(const Input& input) const {
  const auto* pick = std::get_if<Pick>(&input);
  return pick != nullptr ? text_.lines.at(pick->item).click : std::nullopt;
}

Grid TextPage::draw(Size window, const Theme& theme) const {
  Grid grid(window, theme.ascii);
  const auto [area, rows, last_top] = fit_to(window);
  const int top = std::min(top_, last_top);
  draw_title(grid, area, theme, title_, top < last_top ? tr("more below") : "");
  for (int row = 0; row < rows && top + row < std::ssize(text_.lines); ++row) {
    const PageText::Line& line = text_.lines[top + row];
    const Point start = area.at(1, 2 + row);
    const Point after = line.colour
                            ? draw_chip(grid, start, line.lead, theme.players[*line.colour].pawn)
                            : grid.put(start, line.lead, theme.strong);
    grid.put(after + Point{line.colour ? 1 : 0, 0}, line.text);
    if (line.click) grid.on_click({start, {text_.width, 1}}, Pick{top + row});
  }
  std::vector<KeyHint> hints{escape_hint(tr("back"))};
  if (last_top > 0) {
    hints.insert(hints.begin(), {up_down_hint(theme, tr("scroll")), space_hint(tr("next page"))});
  }
  draw_key_hints(grid, area, theme, hints);
  grid.cursor = area.at(1, 2);
  return grid;
}

std::optional<Key> key_past_page(std::optional<TextPage>& page, const Input& input, Size window) {
  if (!page || command_in(input) == key_of('q')) return command_in(input);
  const auto clicked = page->clicked_key(input);
  if (!page->update(input, window)) page.reset();
  return clicked;
}

}  // namespace ludo
