// The one-line form of a position.
#include "rules/position_text.hpp"

#include <algorithm>
#include <vector>

#include "ludo/position.hpp"
#include "rules/position_check.hpp"
#include "rules/position_editor.hpp"
#include "rules/standing.hpp"
#include "rules/turn.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// Splits at spaces, except those beside '=' or ',', which are stray.
std::vector<std::string> fields_of(std::string_view text) {
  const auto joins = [](char letter) { return letter == '=' || letter == ','; };
  std::vector<std::string> fields;
  bool after_space = false;
  for (const char letter : text) {
    if (is_space(letter)) {
      after_space = true;
      continue;
    }
    if (fields.empty() || (after_space && !joins(letter) && !joins(fields.back().back()))) {
      fields.emplace_back();
    }
    fields.back() += letter;
    after_space = false;
  }
  return fields;
}

class PositionReader {
public:
  explicit PositionReader(const Rules& rules) : rules_(rules) {}

  tl::expected<Position, PositionError> read(std::string_view text) {
    for (const std::string& field : fields_of(text)) {
      if (auto done = read_field(field); !done) return tl::unexpected(std::move(done.error()));
    }
    if (auto fault = find_fault(rules_, position_)) return tl::unexpected(std::move(*fault));
    return position_;
  }

private:
  using enum PositionError::Cause;
  using Status = tl::expected<void, PositionError>;

  tl::unexpected<PositionError> fail(PositionError::Cause cause, std::string_view word,
                                     int limit = 0) const {
    return tl::unexpected(PositionError{cause, key_, std::string(word), limit});
  }

  Status read_field(std::string_view field) {
    key_.clear();
    const auto equals = field.find('=');
    if (equals == std::string_view::npos) return fail(not_a_field, field);
    const std::string key = folded(field.substr(0, equals));
    const std::string_view value = field.substr(equals + 1);
    const auto colour = parse_colour(key);
    if (!colour && key != "turn" && key != "sixes" && key != "tries" && key != "done") {
      return fail(unknown_key, field.substr(0, equals));
    }
    key_ = key;
    if (std::ranges::find(seen_, key) != seen_.end()) return fail(repeated_key, key);
    seen_.push_back(key);

    if (colour) return read_pawns(*colour, value);
    if (key == "done") return read_done(value);
    if (key == "turn") return read_colour(value).map([&](Colour turn) { editor_.set_turn(turn); });
    if (key == "tries") {
      return read_number(value, rules_.entry_tries - 1).map([&](int n) { editor_.set_tries(n); });
    }
    const int most = rules_.third_six == ThirdSix::forfeit ? max_sixes : 0;
    return read_number(value, most).map([&](int n) { editor_.set_sixes(n); });
  }

  Status read_pawns(Colour colour, std::string_view value) {
    std::vector<Progress> pawns;
    for (const std::string_view word : split(value, ',')) {
      const auto pawn = read_number(word, track_of(rules_.board).last);
      if (!pawn) return tl::unexpected(pawn.error());
      pawns.push_back(*pawn);
    }
    if (std::ssize(pawns) != rules_.pawns) return fail(wrong_pawn_count, value, rules_.pawns);
    editor_.seat(colour, rules_.pawns);
    for (const Progress pawn : pawns) editor_.move_pawn(colour, yard, pawn);
    return {};
  }

  Status read_done(std::string_view value) {
    if (value.empty()) return {};
    for (const std::string_view word : split(value, ',')) {
      const auto colour = read_colour(word);
      if (!colour) return tl::unexpected(colour.error());
      if (is_done(position_, *colour)) return fail(done_twice, to_string(*colour));
      editor_.add_done(*colour);
    }
    return {};
  }

  tl::expected<Colour, PositionError> read_colour(std::string_view word) const {
    if (const auto colour = parse_colour(word)) return *colour;
    return fail(unknown_colour, word);
  }

  tl::expected<int, PositionError> read_number(std::string_view word, int most) const {
    const auto number = parse_int(word);
    if (!number) return fail(not_a_number, word);
    if (*number < 0 || *number > most) return fail(out_of_range, word, most);
    return *number;
  }

  const Rules& rules_;
  Position position_;
  PositionEditor editor_{position_};
  std::string key_;
  std::vector<std::string> seen_;
};

}  // namespace

tl::expected<Position, PositionError> position_in(const Rules& rules, std::string_view text) {
  return PositionReader(rules).read(text);
}

std::optional<Position> parse_position(const Rules& rules, std::string_view text,
                                       PositionError* error) {
  auto position = position_in(rules, text);
  if (position) return *position;
  if (error != nullptr) *error = std::move(position.error());
  return std::nullopt;
}

std::string to_string(const Position& position) {
  std::string text;
  const auto begin_field = [&](std::string_view key) {
    if (!text.empty()) text += ' ';
    text.append(key) += '=';
  };
  const auto add = [&](std::string_view value) {
    if (text.back() != '=') text += ',';
    text += value;
  };
  const auto add_field = [&](std::string_view key, std::string_view value) {
    begin_field(key);
    add(value);
  };

  for (const Colour colour : clockwise(position.seated())) {
    begin_field(to_string(colour));
    for (const Progress pawn : position.pawns(colour)) add(std::to_string(pawn));
  }
  if (const auto turn = position.turn()) add_field("turn", to_string(*turn));
  if (position.sixes() > 0) add_field("sixes", std::to_string(position.sixes()));
  if (position.tries() > 0) add_field("tries", std::to_string(position.tries()));
  if (!position.done().empty()) begin_field("done");
  for (const Colour colour : position.done()) add(to_string(colour));
  return text;
}

}  // namespace ludo
