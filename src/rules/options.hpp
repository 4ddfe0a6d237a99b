// The one description of each option. Flags, files, saves and screens all read it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "ludo/rules.hpp"

namespace ludo {

/// How many of its values an option holds.
enum class Arity : std::uint8_t { one, any, one_or_more };

/// The part of the game that an option is about.
enum class Topic : std::uint8_t { game, coming_out, rolls, catching, squares, pairs, home };

inline constexpr std::array all_topics{Topic::game,     Topic::coming_out, Topic::rolls,
                                       Topic::catching, Topic::squares,    Topic::pairs,
                                       Topic::home};

struct Option {
  /// The words that an option holds, as indexes into `words`.
  using Picks = SmallSet<int>;

  std::string_view name;
  const char* label;               ///< untranslated; its name on a screen
  std::vector<std::string> words;  ///< every value, as it is written
  Arity arity;
  const char* help;  ///< untranslated
  Picks (*get)(const Rules&);
  void (*set)(Rules&, Picks);
  Topic topic = Topic::game;
  /// Whether the option can make a difference under the other options.
  bool (*applies)(const Rules&) = [](const Rules&) { return true; };
  /// The files of format version 1 don't have this option.
  bool is_added = false;

  bool is_list() const { return arity != Arity::one; }
  bool is_truth() const { return words.front() == "false"; }
};

std::span<const Option> all_options();
const Option* find_option(std::string_view name);

/// Whether the rules have an option or a value that the files of format version 1 can't hold.
bool needs_version_2(const Rules& rules);

/// The options that saves and messages have. Rules that version 1 can hold go without the added
/// options, which an older ludo would refuse.
std::vector<const Option*> stored_options(const Rules& rules);

std::vector<const Option*> changed_options(const Rules& before, const Rules& after);

/// The words of the option's value: one, or any number for a list.
std::vector<std::string> option_words(const Rules& rules, const Option& option);
/// The value as `--set` takes it: "blockade", "1,6", "none".
std::string option_text(const Rules& rules, const Option& option);

struct OptionError {
  enum class Cause : std::uint8_t { unknown_value, needs_one_value, needs_a_value };

  Cause cause;
  std::string word = {};
};

/// Sets one option, or on an error changes nothing. Call find_conflict once all options are set.
tl::expected<void, OptionError> set_option(Rules& rules, const Option& option,
                                           std::span<const std::string_view> words);
/// Sets one option from the text that `--set` takes, or on an error changes nothing.
tl::expected<void, OptionError> set_option(Rules& rules, const Option& option,
                                           std::string_view text);

}  // namespace ludo
