#include "base/formats/read_values.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/dice_faces.hpp"
#include "rules/position_text.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

/// One spelling for "colour-blind", "Color Blind" and "colorblind".
std::string plain_spelling(std::string_view word) {
  std::string plain = folded(trimmed(word));
  std::erase_if(plain, [](char letter) { return letter == '_' || letter == ' '; });
  replace_all(plain, "color", "colour");
  return plain;
}

std::vector<std::string> colour_words() {
  std::vector<std::string> words;
  words.reserve(all_colours.size());
  for (const Colour colour : all_colours) words.emplace_back(to_string(colour));
  return words;
}

std::vector<std::string> all_position_keys() {
  auto keys = colour_words();
  keys.insert(keys.end(), position_keys.begin(), position_keys.end());
  return keys;
}

std::string describe(const PositionError& error) {
  using enum PositionError::Cause;
  const auto& [cause, key, word, limit, least] = error;
  switch (cause) {
    case not_a_field:
      return tr("{word} is not KEY=VALUE; a position is like {example}", "word"_a = in_quotes(word),
                "example"_a = in_quotes("red=0,0,0,5 yellow=0,0,0,0 turn=red"));
    case unknown_key:
      return tr("unknown key {word}; {cure}", "word"_a = in_quotes(word),
                "cure"_a = suggestion_for(word, all_position_keys()));
    case repeated_key: return tr("{key} is given twice", "key"_a = key);
    case not_a_number:
      return tr("{key} has {word}, which is not a number", "key"_a = key,
                "word"_a = in_quotes(word));
    case out_of_range:
      if (limit == 0)
        return tr("{key} is not counted under these rules; leave it out", "key"_a = key);
      return tr("{key} can't have {word}; these rules allow {least} to {most}", "least"_a = least,
                "key"_a = key, "word"_a = in_quotes(word), "most"_a = limit);
    case unknown_colour:
      return tr("unknown colour {word} in {key}; {cure}", "word"_a = in_quotes(word), "key"_a = key,
                "cure"_a = suggestion_for(word, colour_words()));
    case too_few_colours: return tr("a position needs the pawns of two to four colours");
    case teams_need_four: return tr("teams need all four colours");
    case wrong_pawn_count:
      return trn("{colour} must have {count} pawn under these rules",
                 "{colour} must have {count} pawns under these rules", limit, "colour"_a = key,
                 "count"_a = limit);
    case stacked:
      return tr("{colour} shares {progress} with its own side, but stacking=none", "colour"_a = key,
                "progress"_a = word);
    case stack_too_high:
      return tr("{colour} has too many pawns on {progress} for max_stack={most}", "colour"_a = key,
                "progress"_a = word, "most"_a = limit);
    case stacked_on_start:
      return tr(
          "{colour} shares the start square {progress} with its own side, but stack_on_start=false",
          "colour"_a = key, "progress"_a = word);
    case stacked_at_home:
      return tr("{colour} has more than one pawn on {progress}, which holds only one",
                "colour"_a = key, "progress"_a = word);
    case not_seated:
      return tr("{key} names {colour}, which is not playing", "key"_a = key, "colour"_a = word);
    case done_twice: return tr("{key} names {colour} twice", "key"_a = key, "colour"_a = word);
    case done_too_soon:
      return tr("done names {colour}, which has too few pawns home", "colour"_a = word);
    case missing_from_done: return tr("{colour} has finished; add it to done", "colour"_a = word);
    case turn_of_finished: return tr("turn names {colour}, which has finished", "colour"_a = word);
    case turn_missing: return tr("the game is not over; say whose roll it is, as in turn=red");
    case turn_after_end: return tr("the game is over; leave {key} out", "key"_a = key);
    case unused_field: return tr("these rules have no use for {key}; leave it out", "key"_a = key);
    case no_such_step: return tr("these rules have no step of {word}", "word"_a = in_quotes(word));
    case too_many_steps: return tr("steps can hold {most} at the most here", "most"_a = limit);
    case needs_steps: return tr("{key} needs steps in hand; leave it out", "key"_a = key);
    case needs_sixes: return tr("{key} needs sixes=1 or sixes=2", "key"_a = key);
    case no_such_pawn:
      if (key == "parted") {
        return tr(
            "parted names {word}, but takes pairs of the mover's pawns that are out, as in parted=9:12",
            "word"_a = in_quotes(word));
      }
      if (key == "last") {
        return tr("last names {word}, but the colour on turn has no such pawn on the ring",
                  "word"_a = in_quotes(word));
      }
      return tr(
          "later names {word}, but takes one pawn of each start square that two colours share, as in later=green:18",
          "word"_a = in_quotes(word));
    case square_full:
      return tr(
          "{colour} is on {progress} with two other pawns, but a square of board 68 holds two",
          "colour"_a = key, "progress"_a = word);
  }
  return {};
}

Failed unknown_value(std::string_view word, const std::vector<std::string>& valid) {
  return bad_input(tr("unknown value {word}; {cure}", "word"_a = in_quotes(word),
                      "cure"_a = suggestion_for(word, valid)));
}

}  // namespace

Result<Position> read_position(const Rules& rules, std::string_view text) {
  return position_in(rules, with_plain_spaces(std::string(text)))
      .map_error([](const PositionError& error) { return Error{describe(error)}; });
}

Result<Position> read_open_position(const Rules& rules, std::string_view text) {
  auto position = read_position(rules, text);
  if (position && !position->turn()) return bad_input(tr("the game is over in this position"));
  return position;
}

Result<Colour> read_colour(std::string_view word) {
  if (const auto colour = parse_colour(trimmed(word))) return *colour;
  return bad_input(tr("unknown colour {word}; {cure}", "word"_a = in_quotes(word),
                      "cure"_a = suggestion_for(word, colour_words())));
}

Result<bool> read_truth(std::string_view word) {
  if (const auto truth = parse_truth(trimmed(word))) return *truth;
  return unknown_value(word, {"true", "false", "yes", "no", "on", "off"});
}

Result<Roll> read_roll(int dice_count, std::string_view word) {
  if (dice_count == 1) {
    const auto pips = parse_int(trimmed(word));
    if (pips && is_face(*pips)) return Roll{*pips};
    return bad_input(tr("a roll is 1 to 6, not {word}", "word"_a = in_quotes(word)));
  }
  const std::string plain = with_plain_spaces(std::string(word));
  if (const std::string_view text = trimmed(plain); text.size() >= 2) {
    const std::string_view between = trimmed(text.substr(1, text.size() - 2));
    const Roll roll{text.front() - '0', text.back() - '0'};
    if (is_roll_of(2, roll) &&
        (between.empty() || between == "," || between == "-" || between == "+"))
      return ascending(roll);
  }
  return bad_input(
      tr("a roll is two dice of 1 to 6, as in 3,5, not {word}", "word"_a = in_quotes(word)));
}

Result<Roll> read_roll_for(const Rules& rules, const Position& position, std::string_view word) {
  const bool is_dash = trimmed(word) == "-";
  if (position.steps().empty()) {
    if (is_dash) return bad_input(tr("this position has no steps in hand, so it needs a roll"));
    return read_roll(rules.dice_count, word);
  }
  if (is_dash) return no_roll;
  return bad_input(tr("this position has steps in hand, so give - and not the roll {word}",
                      "word"_a = in_quotes(word)));
}

Result<std::uint64_t> read_count(std::string_view word, std::uint64_t least, std::uint64_t most) {
  const auto count = read_seed(word);
  if (count && *count >= least && *count <= most) return *count;
  return bad_input(tr("give a whole number from {least} to {most}, not {word}", "least"_a = least,
                      "most"_a = most, "word"_a = in_quotes(word)));
}

Result<Seed> read_seed(std::string_view word) {
  word = trimmed(word);
  Seed seed = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), seed);
  if (error == std::errc() && end == word.data() + word.size()) return seed;
  return bad_input(tr("a seed is a whole number from 0 to {most}, not {word}",
                      "most"_a = std::numeric_limits<Seed>::max(), "word"_a = in_quotes(word)));
}

Assignment split_assignment(std::string_view text) {
  const std::string plain = with_plain_spaces(std::string(text));
  const std::size_t equals = plain.find('=');
  const std::string value = equals == std::string::npos ? "" : plain.substr(equals + 1);
  return {std::string(trimmed(plain.substr(0, equals))), std::string(trimmed(value))};
}

Result<std::size_t> read_choice(std::string_view word, std::span<const std::string_view> choices) {
  // The exact word is tried first, for speed, since every line of a save comes this way.
  if (const auto found = std::ranges::find(choices, word); found != choices.end())
    return found - choices.begin();
  const std::string typed = plain_spelling(word);
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (typed == plain_spelling(choices[index])) return index;
  }
  return unknown_value(word, {choices.begin(), choices.end()});
}

Result<std::uint16_t> read_port(std::string_view word) {
  return read_count(word, 0, 65'535).map([](std::uint64_t port) {
    return static_cast<std::uint16_t>(port);
  });
}

}  // namespace ludo
