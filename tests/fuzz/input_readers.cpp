// What comes from a terminal, or from a script in its place.
#include <algorithm>
#include <chrono>
#include <iterator>
#include <vector>

#include "base/overloaded.hpp"
#include "base/text/line_buffer.hpp"
#include "fuzz/readers.hpp"
#include "grid/input_decoder.hpp"
#include "session/lines/line_editor.hpp"

namespace ludo::test {
namespace {

using TerminalInputs = std::vector<TerminalInput>;

/// The bytes of one read, and the time since the last.
struct Piece {
  std::chrono::milliseconds pause;
  std::string bytes;
};

/// Before each piece is a byte with its length in the low six bits, and its pause in the other two.
std::vector<Piece> pieces_in(std::string_view bytes) {
  constexpr std::array pauses{0, 100, 200, 3000};
  std::vector<Piece> pieces;
  while (!bytes.empty()) {
    const auto head = static_cast<unsigned char>(bytes.front());
    const std::string_view piece = bytes.substr(1, head % 64);
    pieces.push_back({std::chrono::milliseconds(pauses.at(head / 64)), std::string(piece)});
    bytes.remove_prefix(1 + piece.size());
  }
  return pieces;
}

/// Byte by byte with no pauses, but for where a read's end has a meaning: it tells the Escape key
/// from Alt with a key.
std::vector<Piece> smallest_pieces(std::string_view bytes) {
  constexpr std::size_t longest_lookahead = 7;
  std::vector<Piece> pieces(1);
  std::size_t joined_until = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (i >= joined_until) pieces.emplace_back();
    pieces.back().bytes += bytes[i];
    const std::string_view rest = bytes.substr(i);
    if (rest.starts_with('\x1b') && !rest.starts_with("\x1b["))
      joined_until =
          std::max(joined_until, i + (rest.starts_with("\x1b\x1b") ? longest_lookahead : 2));
  }
  return pieces;
}

/// As ScreenHost drives the decoder.
TerminalInputs decoded(const std::vector<Piece>& pieces, const char* encoding) {
  InputDecoder decoder(encoding);
  InputDecoder::Time now;
  TerminalInputs inputs;
  for (const Piece& piece : pieces) {
    if (piece.pause.count() > 0 && decoder.holds_escape()) {
      decoder.release_escape();
      inputs.emplace_back(Key::escape);
    }
    std::ranges::move(decoder.feed(piece.bytes, now += piece.pause), std::back_inserter(inputs));
    insist(decoder.held_bytes() <= 2 * Paste::most_bytes, "the decoder's memory is bounded");
  }
  return inputs;
}

/// The keys that plain mode makes of the inputs, each of which must be fit for a screen.
std::vector<Key> checked_keys(const TerminalInputs& inputs) {
  std::vector<Key> keys;
  const auto take_key = [&](Key key) {
    insist(key < Key::click, "a key is a character or has a name");
    keys.push_back(key);
  };
  const auto take_click = [](Point place) {
    insist(std::min(place.x, place.y) >= 0, "no click is above or left of the window");
  };
  const auto take_paste = [&](const Paste& paste) {
    std::string text;
    for (const char32_t character : paste.text) {
      text += to_utf8(character);
      keys.push_back(key_of(character));
    }
    insist(paste.text.size() <= Paste::most_bytes, "a paste is bounded");
    insist(printable(text) == text && !text.starts_with(' ') && !text.ends_with(' '),
           "a paste is one printable line with no outer spaces");
  };
  for (const TerminalInput& input : inputs)
    std::visit(Overloaded{take_key, take_click, take_paste}, input);
  return keys;
}

void type_at_a_prompt(const std::vector<Key>& keys) {
  // Each key that is no text measures the whole line.
  constexpr int most_edits = 200;
  std::string line;
  int cursor = 0;
  int edits = 0;
  for (const Key key : keys) {
    if (!is_text(key) && ++edits > most_edits) break;
    std::string echo = edit_line(line, key);
    for (; echo.ends_with("\b \b"); --cursor) echo.resize(echo.size() - 3);
    cursor += columns_of(echo);
    insist(printable(echo) == echo && cursor >= 0, "an echo is printable, and spares the prompt");
    insist(line.size() < Paste::most_bytes + 4, "a line is bounded");
  }
  insist(printable(line) == line && columns_of(line) == cursor, "the line is what was echoed");
}

/// Up to the first line that is refused, which is "\n" in the list.
std::vector<std::string> lines_of_script(std::vector<Piece> pieces) {
  constexpr std::size_t longest = 100;
  std::erase_if(pieces, [](const Piece& piece) { return piece.bytes.empty(); });
  pieces.emplace_back();
  LineBuffer buffer(longest);
  std::vector<std::string> lines;
  for (const Piece& piece : pieces) {
    buffer.feed(piece.bytes);
    auto line = buffer.take_line();
    for (; line && *line; line = buffer.take_line()) {
      insist((*line)->size() <= longest && (*line)->find_first_of("\r\n") == std::string::npos,
             "a script's line is one bounded line");
      lines.push_back(**line);
    }
    if (accepted(line)) continue;
    lines.emplace_back("\n");
    break;
  }
  return lines;
}

}  // namespace

// A byte that picks the terminal's encoding, and then the pieces.
bool try_input(std::string_view bytes) {
  constexpr std::array encodings{"UTF-8", "ISO-8859-1", "GBK", "EUC-JP"};
  if (bytes.empty()) return false;
  const char* encoding = encodings.at(static_cast<unsigned char>(bytes[0]) % encodings.size());
  const std::vector<Piece> pieces = pieces_in(bytes.substr(1));
  const TerminalInputs inputs = decoded(pieces, encoding);
  type_at_a_prompt(checked_keys(inputs));

  std::string whole;
  for (const Piece& piece : pieces) whole += piece.bytes;
  insist(lines_of_script(pieces) == lines_of_script({{{}, whole}}),
         "a script has the same lines however it is split");
  // The decoder forgets the middle of a sequence that is longer than this.
  whole.resize(std::min(whole.size(), Paste::most_bytes));
  insist(decoded(smallest_pieces(whole), encoding) == decoded({{{}, whole}}, encoding),
         "the keys are the same however their bytes are split");
  return !inputs.empty();
}

}  // namespace ludo::test
