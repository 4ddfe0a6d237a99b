#include "base/text/translate.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/text/language.hpp"
#include "base/text/locale.hpp"
#include "base/text/text.hpp"

namespace ludo {
namespace {

/// A catalogue has this between a context and its message.
constexpr char after_context = '\4';

thread_local bool stays_english = false;

const Catalogue* catalogue_in_force() {
  return stays_english ? nullptr : spoken_catalogue();
}

std::string for_the_terminal(std::string_view text) {
  return stays_english || locale_is_utf8() ? std::string(text) : ascii_only(text);
}

/// A translation with a wrong placeholder must not end a game.
std::string fill(const std::string& translation, const char* english, fmt::format_args args) {
  try {
    return fmt::vformat(translation, args);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, args);
  }
}

std::string all_but_last(const std::vector<std::string>& items) {
  return joined(std::span(items).first(items.size() - 1), ", ");
}

/// Whether a word begins with that vowel's sound, as Spanish reads it: an "h" is silent, and an "i"
/// before another vowel is a consonant.
bool begins_with_vowel(const std::string& word, char vowel) {
  std::string letters = case_folded(ascii_only(word));
  if (letters.starts_with('h')) letters.erase(0, 1);
  return letters.starts_with(vowel) && (vowel != 'i' || letters.find_first_of("aeou") != 1);
}

}  // namespace

InEnglish::InEnglish() : was_english_(std::exchange(stays_english, true)) {}

InEnglish::~InEnglish() {
  stays_english = was_english_;
}

std::string translated(const char* english) {
  const Catalogue* catalogue = catalogue_in_force();
  const auto translation = catalogue != nullptr ? catalogue->find(english) : std::nullopt;
  const char* separator = std::strchr(english, after_context);
  return for_the_terminal(translation.value_or(separator != nullptr ? separator + 1 : english));
}

std::string trc(const char* context, const char* english) {
  return translated((std::string(context) + after_context + english).c_str());
}

std::string detail::translate(const char* english, fmt::format_args args) {
  return fill(translated(english), english, args);
}

std::string detail::translate(const char* one, const char* many, long count,
                              fmt::format_args args) {
  const char* english = count == 1 ? one : many;
  const Catalogue* catalogue = catalogue_in_force();
  const auto translation = catalogue != nullptr ? catalogue->find(one, count) : std::nullopt;
  return fill(for_the_terminal(translation.value_or(english)), english, args);
}

std::string decimal_text(double number, int digits) {
  std::string text = fmt::format("{:.{}f}", number, digits);
  // TRANSLATORS: a half, to show the decimal sign.
  if (tr("0.5") == "0,5") std::ranges::replace(text, '.', ',');
  return text;
}

std::string list_with_and(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  const std::string word = begins_with_vowel(items.back(), 'i')
                               ? trc("in a list, before a word like Isabel", "and")
                               : trc("in a list", "and");
  return fmt::format("{} {} {}", all_but_last(items), word, items.back());
}

std::string list_with_or(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  const std::string word = begins_with_vowel(items.back(), 'o')
                               ? trc("in a list, before a word like Olga", "or")
                               : trc("in a list", "or");
  return fmt::format("{} {} {}", all_but_last(items), word, items.back());
}

}  // namespace ludo
