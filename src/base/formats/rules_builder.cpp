#include "base/formats/rules_builder.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/conflicts.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

std::string unknown_option(std::string_view key) {
  std::vector<std::string> names{"base"};
  for (const Option& option : all_options()) names.emplace_back(option.name);
  if (same_word(key, "base")) return tr("base belongs in a rule file; use --rules");
  if (nearest_word(folded(key), names)) {
    return tr("unknown option {word}; {cure}", "word"_a = in_quotes(key),
              "cure"_a = suggestion_for(folded(key), names));
  }
  return tr("unknown option {word}; \"ludo rules classic\" lists them all",
            "word"_a = in_quotes(key));
}

std::string describe(const Option& option, const OptionError& error) {
  const std::string values = accepted_values(option);
  switch (error.cause) {
    case OptionError::Cause::needs_a_value:
      return tr("{option} needs a value: {values}", "option"_a = option.name, "values"_a = values);
    case OptionError::Cause::needs_one_value:
      return tr("{option} takes a single value: {values}", "option"_a = option.name,
                "values"_a = values);
    case OptionError::Cause::unknown_value: break;
  }
  std::vector<std::string> words = option.words;
  if (option.is_truth()) words.insert(words.end(), {"yes", "no", "on", "off"});
  if (option.arity == Arity::any && !same_word(error.word, "none")) words.emplace_back("none");
  if (!parse_int(error.word) && nearest_word(error.word, words)) {
    return tr("{option} can't be {word}; {cure}", "option"_a = option.name,
              "word"_a = in_quotes(error.word), "cure"_a = suggestion_for(error.word, words));
  }
  return tr("{option} can't be {word}; it takes {values}", "option"_a = option.name,
            "word"_a = in_quotes(error.word), "values"_a = values);
}

std::string describe(const Rules& rules, const Conflict& conflict) {
  const auto setting_of = [&](const Option* option, const Rules& values) {
    return fmt::format("{}={}", option->name, option_text(values, *option));
  };
  const std::string setting = setting_of(conflict.option, rules);
  const std::string other = setting_of(conflict.other, rules);
  const std::string cure = setting_of(conflict.option, Rules{});
  using enum Conflict::Cause;
  switch (conflict.cause) {
    case more_than_pawns:
      return tr("{setting} is more than pawns={pawns}", "setting"_a = setting,
                "pawns"_a = rules.pawns);
    case beyond_quarter:
      return tr("{setting} doesn't fit {board}, where it takes 1 to {most}", "setting"_a = setting,
                "board"_a = other, "most"_a = track_of(rules.board).quarter());
    case needs_board_52:
    case needs_board_68:
      return tr("{setting} needs board={squares}; on {board}, set {cure}", "setting"_a = setting,
                "squares"_a = conflict.cause == needs_board_52 ? 52 : 68, "board"_a = other,
                "cure"_a = cure);
    case needs_a_lane:
      return tr("{setting} needs board=52 or board=68; on {board}, set {cure}",
                "setting"_a = setting, "board"_a = other, "cure"_a = cure);
    case needs_no_stars:
      return tr("{setting} can't go with {other}; set star_squares=none", "setting"_a = setting,
                "other"_a = other);
    case needs_one_die:
      return tr("{setting} needs dice_count=1; with {other}, set {cure}", "setting"_a = setting,
                "other"_a = other, "cure"_a = cure);
    case needs_forfeit:
      return tr("{setting} needs third_six=forfeit, not {other}", "setting"_a = setting,
                "other"_a = other);
    case needs_six_again:
      return tr("{setting} needs six in roll_again_on, not {other}", "setting"_a = setting,
                "other"_a = other);
    case too_many_on_start: break;
  }
  return tr("{setting} is more than may stand on the start square with {other}",
            "setting"_a = setting, "other"_a = other);
}

}  // namespace

template <typename Value>
Result<> RulesBuilder::set_value(std::string_view key, const Value& value,
                                 const std::string& place) {
  const Option* option = find_option(trimmed(key));
  if (option == nullptr) return failed_at(place, {unknown_option(trimmed(key))});
  if (const auto done = set_option(rules_, *option, value); !done) {
    return failed_at(place, {describe(*option, done.error())});
  }
  origins_.push_back({option, place});
  return {};
}

Result<> RulesBuilder::set(std::string_view key, std::string_view text, const std::string& place) {
  return set_value(key, text, place);
}

Result<> RulesBuilder::set(std::string_view key, std::span<const std::string> words,
                           const std::string& place) {
  std::vector<std::string_view> views;
  for (const std::string& word : words) views.push_back(trimmed(word));
  return set_value(key, std::span<const std::string_view>(views), place);
}

Result<> RulesBuilder::set_json(std::string_view key, const ParsedJson& value) {
  std::vector<std::string> words;
  for (const ParsedJson& item : value.is_array() ? value : ParsedJson::array({value}))
    words.push_back(item.is_primitive() ? json_word(item).value_or("null") : item.dump());
  return set(key, words, "");
}

Result<> RulesBuilder::set_all(const ParsedJson& options) {
  for (const auto& [key, value] : options.items()) {
    if (auto done = set_json(key, value); !done) return done;
  }
  return {};
}

const Option* RulesBuilder::first_unset() const {
  const bool has_added = std::ranges::any_of(origins_, &Option::is_added, &Origin::option);
  for (const Option& option : all_options()) {
    if ((has_added || !option.is_added) &&
        std::ranges::count(origins_, &option, &Origin::option) == 0)
      return &option;
  }
  return nullptr;
}

Result<Rules> RulesBuilder::finish() const {
  const auto conflict = find_conflict(rules_);
  if (!conflict) return rules_;
  const Error error{describe(rules_, *conflict)};
  // The blame goes to whichever of the two conflicting options was set last.
  const Origin* culprit = nullptr;
  for (const Origin& origin : origins_) {
    if (origin.option == conflict->option || origin.option == conflict->other) culprit = &origin;
  }
  return Failed(culprit != nullptr ? error.at(culprit->place) : error);
}

Rules base_under(const ParsedJson& options, const Rules& base) {
  const bool is_whole = std::ranges::all_of(all_options(), [&](const Option& option) {
    return option.is_added || !member_of(options, option.name).is_null();
  });
  return is_whole ? Rules{} : base;
}

std::string accepted_values(const Option& option) {
  const auto& words = option.words;
  const bool is_range =
      words.size() > 2 && parse_int(words.front()) &&
      parse_int(words.back()) == *parse_int(words.front()) + std::ssize(words) - 1;
  std::string values = option.is_list() ? list_with_and(words) : list_with_or(words);
  if (is_range) values = tr("{low} to {high}", "low"_a = words.front(), "high"_a = words.back());
  switch (option.arity) {
    case Arity::any: return tr("any of {values}, or none", "values"_a = values);
    case Arity::one_or_more: return tr("one or more of {values}", "values"_a = values);
    case Arity::one: break;
  }
  return values;
}

}  // namespace ludo
