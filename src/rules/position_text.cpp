// The one-line form of a position.
#include "rules/position_text.hpp"

#include <algorithm>
#include <vector>

#include "ludo/position.hpp"
#include "rules/parted.hpp"
#include "rules/position_check.hpp"
#include "rules/position_editor.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// Splits at spaces, except those beside '=', ',' or ':', which are stray.
std::vector<std::string> fields_of(std::string_view text) {
  const auto joins = [](char letter) { return letter == '=' || letter == ',' || letter == ':'; };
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

/// Whether the rules ever give a position that field.
bool is_used(const Rules& rules, std::string_view key) {
  if (key == "steps" || key == "again") return has_hands(rules);
  if (key == "last") return rules.third_six == ThirdSix::send_last;
  if (key == "parted") return parts_blockades(rules);
  if (key == "later") return rules.entry_capture == EntryCapture::when_full;
  return key != "caught" || rules.capture_first;
}

bool is_step_of(const Rules& rules, int step) {
  if (step <= die_faces) return step >= 1;
  return step == rules.capture_bonus || step == rules.goal_bonus ||
         (step == long_six && has_long_sixes(rules));
}

class PositionReader {
public:
  explicit PositionReader(const Rules& rules) : rules_(rules) {}

  tl::expected<Position, PositionError> read(std::string_view text) {
    for (const std::string& field : fields_of(text)) {
      if (auto done = read_field(field); !done) return tl::unexpected(std::move(done.error()));
    }
    if (auto fault = find_fault(rules_, position_)) return tl::unexpected(std::move(*fault));
    return settle_later().map([&] { return position_; });
  }

private:
  using enum PositionError::Cause;
  struct LaterPawn {
    Colour colour;
    Progress pawn;
    std::string word;
  };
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
    if (!colour && std::ranges::count(position_keys, key) == 0) {
      return fail(unknown_key, field.substr(0, equals));
    }
    key_ = key;
    if (std::ranges::find(seen_, key) != seen_.end()) return fail(repeated_key, key);
    seen_.push_back(key);
    if (!is_used(rules_, key)) return fail(unused_field, value);

    if (colour) return read_pawns(*colour, value);
    if (key == "done") return read_done(value);
    if (key == "steps") return read_steps(value);
    if (key == "again") return read_number(value, 1).map([&](int n) { editor_.set_again(n == 1); });
    if (key == "last") return read_last(value);
    if (key == "parted") return read_parted(value);
    if (key == "later") return read_later(value);
    if (key == "caught") return read_caught(value);
    if (key == "turn") return read_colour(value).map([&](Colour turn) { editor_.set_turn(turn); });
    if (key == "tries") {
      return read_number(value, rules_.entry_tries - 1).map([&](int n) { editor_.set_tries(n); });
    }
    const int most = rules_.third_six != ThirdSix::play ? max_sixes : 0;
    return read_number(value, most).map([&](int n) { editor_.set_sixes(n); });
  }

  Status read_pawns(Colour colour, std::string_view value) {
    std::vector<Progress> pawns;
    for (const std::string_view word : split(value, ',')) {
      const auto pawn = read_progress(word);
      if (!pawn) return tl::unexpected(pawn.error());
      pawns.push_back(*pawn);
    }
    if (std::ssize(pawns) != rules_.pawns) return fail(wrong_pawn_count, value, rules_.pawns);
    editor_.seat(colour, rules_.pawns);
    for (const Progress pawn : pawns) editor_.move_pawn(colour, yard, pawn);
    return {};
  }

  Status read_done(std::string_view value) {
    for (const std::string_view word : items_of(value)) {
      const auto colour = read_colour(word);
      if (!colour) return tl::unexpected(colour.error());
      if (is_done(position_, *colour)) return fail(done_twice, to_string(*colour));
      editor_.add_done(*colour);
    }
    return {};
  }

  Status read_steps(std::string_view value) {
    const auto words = items_of(value);
    if (words.size() > max_steps) return fail(too_many_steps, value, most_steps(max_pawns - 1));
    Hand hand;
    for (const std::string_view word : words) {
      const auto step = parse_int(word);
      if (!step) return fail(not_a_number, word);
      if (!is_step_of(rules_, *step)) return fail(no_such_step, word);
      hand.add(*step);
    }
    editor_.set_steps(hand);
    return {};
  }

  Status read_last(std::string_view value) {
    const auto pawn = parse_int(value);
    if (!pawn) return fail(not_a_number, value);
    if (!track_of(rules_.board).is_shared(*pawn)) return fail(no_such_pawn, value);
    editor_.set_last(*pawn);
    return {};
  }

  Status read_parted(std::string_view value) {
    const Track track = track_of(rules_.board);
    const auto is_out = [&](std::optional<int> pawn) { return pawn > yard && pawn < track.home; };
    PartedList pairs;
    for (const std::string_view word : items_of(value)) {
      const auto sides = split(word, ':');
      const auto rear = parse_int(sides.front());
      const auto front = parse_int(sides.back());
      if (sides.size() != 2 || !is_out(rear) || !is_out(front) || pairs.size() == max_pawns / 2)
        return fail(no_such_pawn, word);
      pairs.push_back({*rear, *front});
    }
    editor_.set_parted(pairs);
    return {};
  }

  Status read_later(std::string_view value) {
    for (const std::string_view word : items_of(value)) {
      const auto sides = split(word, ':');
      const auto colour = read_colour(sides.front());
      if (!colour) return tl::unexpected(colour.error());
      const auto pawn = sides.size() == 2 ? parse_int(sides.back()) : std::nullopt;
      if (!pawn) return fail(no_such_pawn, word);
      later_.push_back({*colour, *pawn, std::string(word)});
    }
    return {};
  }

  /// Marks the later pawn of each start square that two colours share.
  Status settle_later() {
    if (!is_used(rules_, "later")) return {};
    key_ = "later";
    const Track track = track_of(rules_.board);
    const auto mark = [&](Colour later, Progress pawn) {
      for (const Colour other : all_colours)
        editor_.set_later(other, *as_progress_of(track, other, later, pawn), other == later);
    };
    for (const Colour colour : all_colours) {
      for (const Progress pawn : position_.pawns(colour)) {
        if (is_start_square(track, pawn) && colours_on(track, position_, colour, pawn).size() >= 2)
          mark(colour, pawn);
      }
    }
    SmallSet<int> named;
    for (const auto& [colour, pawn, word] : later_) {
      if (!is_start_square(track, pawn) || pawns_at(position_, colour, pawn) == 0 ||
          colours_on(track, position_, colour, pawn).size() < 2 ||
          named.contains(track.ring_square(colour, pawn))) {
        return fail(no_such_pawn, word);
      }
      named.insert(track.ring_square(colour, pawn));
      mark(colour, pawn);
    }
    return {};
  }

  Status read_caught(std::string_view value) {
    for (const std::string_view word : items_of(value)) {
      const auto colour = read_colour(word);
      if (!colour) return tl::unexpected(colour.error());
      if (position_.caught().contains(*colour)) return fail(done_twice, to_string(*colour));
      editor_.add_caught(*colour);
    }
    return {};
  }

  static std::vector<std::string_view> items_of(std::string_view value) {
    return value.empty() ? std::vector<std::string_view>() : split(value, ',');
  }

  tl::expected<Progress, PositionError> read_progress(std::string_view word) const {
    const Progress least = rules_.capture_first ? behind_start : yard;
    if (parse_int(word) == least) return least;
    return read_number(word, track_of(rules_.board).last).map_error([&](PositionError error) {
      error.least = least;
      return error;
    });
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
  std::vector<LaterPawn> later_;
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
  std::string_view open_key;
  // A field begins with its first value, so an empty one is left out.
  const auto add = [&](std::string_view key, std::string_view value) {
    if (key == open_key) {
      text += ',';
    } else {
      text.append(text.empty() ? "" : " ").append(key) += '=';
    }
    text += value;
    open_key = key;
  };

  for (const Colour colour : clockwise(position.seated())) {
    for (const Progress pawn : position.pawns(colour)) add(to_string(colour), std::to_string(pawn));
  }
  if (const auto turn = position.turn()) add("turn", to_string(*turn));
  if (position.sixes() > 0) add("sixes", std::to_string(position.sixes()));
  if (position.tries() > 0) add("tries", std::to_string(position.tries()));
  for (const int step : position.steps().list()) add("steps", std::to_string(step));
  if (position.again()) add("again", "1");
  if (const auto last = position.last()) add("last", std::to_string(*last));
  for (const PartedPair pair : position.parted()) add("parted", parted_text(pair));
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour)) {
      if (position.came_later(colour, pawn))
        add("later", std::string(to_string(colour)) + ":" + std::to_string(pawn));
    }
  }
  for (const Colour colour : clockwise(position.caught())) add("caught", to_string(colour));
  for (const Colour colour : position.done()) add("done", to_string(colour));
  return text;
}

}  // namespace ludo
