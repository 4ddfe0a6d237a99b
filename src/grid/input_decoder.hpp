// What the bytes from a terminal stand for.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/text/locale.hpp"
#include "grid/grid.hpp"

namespace ludo {

/// Pasted text, as one line of printable characters with no outer spaces.
struct Paste {
  /// A longer paste is cut to this; no field is as long.
  static constexpr std::size_t most_bytes = 4096;

  std::u32string text;

  friend bool operator==(const Paste&, const Paste&) = default;
};

/// A key, the place of a click, or a paste.
using TerminalInput = std::variant<Key, Point, Paste>;

/// Reads the sequences of xterm and its kin, whatever TERM says and however their bytes are split.
/// A sequence that it doesn't know, such as a function key or Alt with a letter, gives nothing.
class InputDecoder {
public:
  using Time = std::chrono::steady_clock::time_point;

  explicit InputDecoder(std::string encoding = keyboard_encoding())
      : encoding_(std::move(encoding)) {}

  /// `bytes` are the bytes of one read.
  std::vector<TerminalInput> feed(std::string_view bytes, Time now);

  /// Whether the last byte was an ESC, which is either the key or the start of a sequence.
  bool holds_escape() const { return !paste_ && pending_ == "\x1b"; }
  /// Nothing followed the held ESC in time, so the caller takes it for the Escape key. If the rest
  /// of a sequence comes after all, it is still read as a sequence.
  void release_escape();
  /// How much is kept of an unfinished sequence and paste: at most Paste::most_bytes of each.
  std::size_t held_bytes() const { return pending_.size() + (paste_ ? paste_->size() : 0); }

private:
  bool may_be_alt_key() const;
  void resolve_pending(std::string_view bytes, Time now);
  // Each take_ function returns how many bytes it has used, or 0 if it needs more.
  std::size_t take_next(std::string_view bytes);
  std::size_t take_legacy_character(std::string_view bytes);
  std::size_t take_escape(std::string_view bytes);
  std::size_t take_sequence(std::string_view bytes);
  std::size_t take_pasted(std::string_view bytes);
  void add_mouse_report(int button, Point place);
  void end_paste();

  std::string encoding_;
  std::string pending_;
  std::optional<std::string> paste_;
  std::vector<TerminalInput> inputs_;
  Time pending_since_ = {};
  bool released_escape_ = false;
};

}  // namespace ludo
