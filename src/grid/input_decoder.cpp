#include "grid/input_decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/text/encoding.hpp"
#include "base/text/text.hpp"

namespace ludo {
namespace {

constexpr char escape_byte = '\x1b';
constexpr std::string_view paste_end = "\x1b[201~";
/// After this long, an unfinished sequence is given up, so that it can't swallow the next keys.
constexpr std::chrono::seconds wait_limit(2);
/// Bytes that are further apart than this may be two keys of a person's.
constexpr std::chrono::milliseconds time_between_keys(150);

using Numbers = std::array<int, 3>;

/// The first parameters of a sequence; 0 for one that is left out.
Numbers numbers_in(std::string_view parameters) {
  constexpr int largest = 99'999;
  Numbers numbers{};
  std::size_t index = 0;
  for (const char byte : parameters) {
    if (byte == ';') ++index;
    if (byte >= '0' && byte <= '9' && index < numbers.size())
      numbers[index] = std::min((10 * numbers[index]) + (byte - '0'), largest);
  }
  return numbers;
}

std::optional<Key> key_by_letter(char letter) {
  switch (letter) {
    case 'A': return Key::up;
    case 'B': return Key::down;
    case 'C': return Key::right;
    case 'D': return Key::left;
    case 'H': return Key::home;
    case 'F': return Key::end;
    case 'Z': return Key::back_tab;
    default: return std::nullopt;
  }
}

std::optional<Key> key_by_number(int number) {
  switch (number) {
    case 1:
    case 7: return Key::home;
    case 3: return Key::erase_next;
    case 4:
    case 8: return Key::end;
    case 5: return Key::page_up;
    case 6: return Key::page_down;
    default: return std::nullopt;
  }
}

/// In its application mode a keypad sends ESC O and a letter, 64 above the key's own character.
std::optional<Key> keypad_key(char letter) {
  if (letter == 'M') return Key::enter;
  if (letter == 'X') return key_of('=');
  if (letter >= 'j' && letter <= 'y') return key_of(letter - 64);
  return key_by_letter(letter);
}

std::optional<Key> sequence_key(char opener, int number, char letter) {
  if (opener == 'O') return keypad_key(letter);
  return letter == '~' ? key_by_number(number) : key_by_letter(letter);
}

Key character_key(char32_t character) {
  if (character == '\r') return Key::enter;
  return character == '\b' ? Key::backspace : key_of(character);
}

/// The length of the first UTF-8 character, up to a byte that doesn't fit; 0 if more must come.
std::size_t character_length(std::string_view bytes) {
  const auto ones = [&](std::size_t i) {
    return std::countl_one(static_cast<unsigned char>(bytes[i]));
  };
  std::size_t length = 1;
  for (; std::cmp_less(length, ones(0)); ++length) {
    if (length == bytes.size()) return 0;
    if (ones(length) != 1) break;
  }
  return length;
}

/// The length of a control string: a terminal's answer to some program's question, such as for its
/// colours. The string ends in BEL, or in ESC and a backslash.
std::size_t string_length(std::string_view bytes) {
  const std::size_t end = bytes.find_first_of("\a\x1b", 2);
  if (end == std::string_view::npos || bytes.substr(end) == "\x1b") return 0;
  return bytes[end] == '\a' ? end + 1 : end;
}

bool is_key_sequence(std::string_view bytes) {
  if (bytes.size() < 3 || bytes.starts_with("\x1b[200~")) return false;
  return bytes[1] == 'O' || (bytes[1] == '[' && bytes[2] != '<' && bytes[2] != 'M');
}

bool opens_string(char byte) {
  return std::string_view("]P_^X").find(byte) != std::string_view::npos;
}

/// Whether bytes that come in a later read than an ESC continue its sequence. A person's next key
/// comes alone, and may be a capital.
bool continues_escape(std::string_view bytes) {
  const char first = bytes.front();
  return first == '[' || first == ']' ||
         (bytes.size() > 1 && (first == 'O' || opens_string(first)));
}

}  // namespace

std::vector<TerminalInput> InputDecoder::feed(std::string_view bytes, Time now) {
  if (bytes.empty()) return {};
  resolve_pending(bytes, now);
  const bool was_idle = pending_.empty();
  pending_ += bytes;
  std::string_view rest = pending_;
  for (std::size_t used = 1; used > 0 && !rest.empty(); rest.remove_prefix(used))
    used = paste_ ? take_pasted(rest) : take_next(rest);
  if (was_idle || rest.size() < pending_.size()) pending_since_ = now;
  pending_.erase(0, pending_.size() - rest.size());
  // No sequence is that long, so only its opener still matters.
  if (pending_.size() > Paste::most_bytes) pending_.erase(2, pending_.size() - 3);
  return std::exchange(inputs_, {});
}

void InputDecoder::release_escape() {
  released_escape_ = true;
  pending_.clear();
}

/// Alt with O, P or ] looks like the start of a sequence.
bool InputDecoder::may_be_alt_key() const {
  return !paste_ && pending_.size() == 2 && pending_[0] == escape_byte && pending_[1] != '[';
}

/// Decides whether the new bytes go on with what was left unfinished.
void InputDecoder::resolve_pending(std::string_view bytes, Time now) {
  constexpr std::size_t longest_key = 3;
  const bool is_stale = now - pending_since_ > wait_limit;
  const bool is_late = now - pending_since_ > time_between_keys;
  if (std::exchange(released_escape_, false)) {
    if (!is_stale && continues_escape(bytes)) pending_ = escape_byte;
  } else if (holds_escape()) {
    if (!is_stale && (continues_escape(bytes) || bytes == "O")) return;
    inputs_.emplace_back(Key::escape);
    pending_.clear();
  } else if (bytes.size() <= longest_key && (is_stale || (may_be_alt_key() && is_late))) {
    // A link that has stalled goes on with many bytes at once; these few are a person's key.
    const bool has_parameters = !paste_ && pending_.size() > 2 && pending_[1] == '[';
    if (paste_) end_paste();
    if (!has_parameters) pending_.clear();
  }
}

std::size_t InputDecoder::take_next(std::string_view bytes) {
  if (bytes.front() == escape_byte) return take_escape(bytes);
  if (encoding_ != "UTF-8") return take_legacy_character(bytes);
  const std::size_t length = character_length(bytes);
  for (const char32_t character : characters_of(bytes.substr(0, length)))
    inputs_.emplace_back(character_key(character));
  return length;
}

/// Takes a character of an encoding such as Latin-1 or EUC-JP. A byte that begins none is skipped.
std::size_t InputDecoder::take_legacy_character(std::string_view bytes) {
  constexpr std::size_t longest = 4;
  for (std::size_t length = 1; length <= std::min(longest, bytes.size()); ++length) {
    const auto text = convert_to_utf8(bytes.substr(0, length), encoding_.c_str());
    if (!text) continue;
    for (const char32_t character : characters_of(*text))
      inputs_.emplace_back(character_key(character));
    return length;
  }
  return bytes.size() < longest && ends_within_character(bytes, encoding_.c_str()) ? 0 : 1;
}

std::size_t InputDecoder::take_escape(std::string_view bytes) {
  if (bytes.size() == 1) return 0;
  if (bytes[1] == '[' || bytes[1] == 'O') return take_sequence(bytes);
  if (opens_string(bytes[1])) return string_length(bytes);
  if (bytes[1] == escape_byte) {
    // rxvt and PuTTY send Alt with an arrow as an ESC and the arrow's own sequence.
    if (!is_key_sequence(bytes.substr(1))) inputs_.emplace_back(Key::escape);
    return 1;
  }
  // Alt with a key.
  if (bytes[1] == '\x7f') inputs_.emplace_back(Key::erase_word);
  const std::size_t length = character_length(bytes.substr(1));
  return length == 0 ? 0 : 1 + length;
}

std::size_t InputDecoder::take_sequence(std::string_view bytes) {
  // The Linux console's function keys, and the old report of the mouse, go on after their letter.
  if (bytes.starts_with("\x1b[[")) return bytes.size() < 4 ? 0 : 4;
  if (bytes.starts_with("\x1b[M")) {
    if (bytes.size() < 6) return 0;
    const auto value = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]) - 32; };
    add_mouse_report(value(3), {value(4) - 1, value(5) - 1});
    return 6;
  }

  std::size_t end = 2;
  while (end < bytes.size() && bytes[end] >= ' ' && bytes[end] < '@') ++end;
  // rxvt ends a key with Shift in a dollar sign.
  if (end > 3 && bytes[2] != '?' && bytes[3] == '$') return 4;
  if (end == bytes.size()) return 0;
  const char letter = bytes[end];
  // The sequence was cut short, and this byte begins something else.
  if (letter < '@' || letter > '~') return end;

  const std::string_view parameters = bytes.substr(2, end - 2);
  const Numbers numbers = numbers_in(parameters);
  if (parameters.starts_with('<')) {
    if (letter == 'M') add_mouse_report(numbers[0], {numbers[1] - 1, numbers[2] - 1});
  } else if (letter == '~' && parameters == "200") {
    paste_.emplace();
  } else if (const auto key = sequence_key(bytes[1], numbers[0], letter)) {
    inputs_.emplace_back(*key);
  }
  return end + 1;
}

std::size_t InputDecoder::take_pasted(std::string_view bytes) {
  if (bytes.starts_with(paste_end)) {
    end_paste();
    return paste_end.size();
  }
  if (paste_end.starts_with(bytes)) return 0;
  const std::size_t length = std::min(bytes.find(escape_byte, 1), bytes.size());
  paste_->append(bytes.substr(0, std::min(length, Paste::most_bytes - paste_->size())));
  return length;
}

void InputDecoder::add_mouse_report(int button, Point place) {
  constexpr int shift_alt_and_control = 4 | 8 | 16;
  button &= ~shift_alt_and_control;
  if (button == 0 && place.x >= 0 && place.y >= 0) inputs_.emplace_back(place);
  if (button == 64) inputs_.emplace_back(Key::wheel_up);
  if (button == 65) inputs_.emplace_back(Key::wheel_down);
}

void InputDecoder::end_paste() {
  const std::string pasted = *std::exchange(paste_, std::nullopt);
  const std::string text = convert_to_utf8(pasted, encoding_.c_str()).value_or(pasted);
  std::u32string line;
  bool has_gap = false;
  for (const char32_t character : characters_of(text)) {
    const std::string bytes = to_utf8(character);
    if (character == ' ' || printable(bytes) != bytes) {
      has_gap = !line.empty();
      continue;
    }
    if (std::exchange(has_gap, false)) line += ' ';
    line += character;
  }
  inputs_.emplace_back(Paste{line});
}

}  // namespace ludo
