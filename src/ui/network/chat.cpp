#include "ui/network/chat.hpp"

#include <ranges>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/kit/colour_names.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {

Effects Chat::press(const Input& input) {
  const auto* key = std::get_if<Key>(&input);
  if (!typed) {
    typed.emplace("", longest_chat_line);
  } else if (key != nullptr && (*key == Key::enter || *key == Key::escape)) {
    const std::string text = std::exchange(typed, std::nullopt)->text();
    if (*key == Key::enter && !text.empty()) return {LobbyRequest(Say{text})};
  } else if (key != nullptr) {
    typed->press(*key);
  }
  return {};
}

int draw_chat_lines(Grid& grid, Rect area, const Theme& theme, const OnlineStatus& online) {
  constexpr int indent = 2;
  int row = area.size.height;
  for (const ChatLine& line : std::views::reverse(online.chat)) {
    const std::string text = tell_chat(line);
    const int rows = static_cast<int>(wrapped(text, area.size.width - indent).size());
    if (row == 0 || (rows > row && row < area.size.height)) break;
    const int top = std::max(0, row - rows);
    if (line.colour)
      grid.put(area.at(0, top), colour_letter(*line.colour), theme.players[*line.colour].pawn);
    put_wrapped(grid, {area.at(indent, top), {area.size.width - indent, row - top}}, text,
                theme.strong);
    row = top;
  }
  grid.on_click(area.below(row), key_of('w'));
  return area.size.height - row;
}

bool Chat::draw_typing(Grid& grid, Rect frame, const Theme& theme) const {
  if (!typed) return false;
  const std::vector hints{enter_hint(tr("send")), escape_hint(tr("cancel"))};
  int width = 0;
  for (const KeyHint& hint : hints) width += columns_of(hint.keys) + columns_of(hint.does) + 3;
  grid.fill(frame.below(frame.size.height - 1), {});
  const Point start = grid.put(frame.at(1, frame.size.height - 1), tr("Say:") + " ", theme.strong);
  const Rect keys{frame.at(frame.size.width - width, 0), {width, frame.size.height}};
  draw_key_hints(grid, keys, theme, hints, 2);
  typed->draw(grid, {start, {std::max(1, keys.corner.x - start.x), 1}});
  return true;
}

KeyHint chat_hint() {
  return letter_hint('/', tr("chat"));
}

}  // namespace ludo
