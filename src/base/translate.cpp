#include "base/translate.hpp"

#include <algorithm>
#include <utility>

#include <libintl.h>

#include "base/language.hpp"
#include "base/text.hpp"

namespace ludo {
namespace {

thread_local bool stays_english = false;

std::string for_the_terminal(const char* translation) {
  return locale_is_utf8() ? translation : ascii_only(translation);
}

/// A translation with a wrong placeholder must not end a game.
std::string fill(const std::string& translation, fmt::string_view english, fmt::format_args args) {
  try {
    return fmt::vformat(translation, args);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, args);
  }
}

std::string all_but_last(const std::vector<std::string>& items) {
  return fmt::to_string(fmt::join(items.begin(), items.end() - 1, ", "));
}

}  // namespace

InEnglish::InEnglish() : was_english_(std::exchange(stays_english, true)) {}

InEnglish::~InEnglish() {
  stays_english = was_english_;
}

bool InEnglish::holds() {
  return stays_english;
}

std::string translated(const char* english) {
  return stays_english ? english : for_the_terminal(dgettext(text_domain, english));
}

// The views are of string literals, so they end in a null.
std::string detail::translate(fmt::string_view english, fmt::format_args args) {
  return fill(translated(english.data()), english, args);
}

std::string detail::translate(fmt::string_view one, fmt::string_view many, long count,
                              fmt::format_args args) {
  const fmt::string_view english = count == 1 ? one : many;
  if (stays_english) return fmt::vformat(english, args);
  return fill(for_the_terminal(dngettext(text_domain, one.data(), many.data(), count)), english,
              args);
}

std::string decimal_text(double number, int digits) {
  std::string text = fmt::format("{:.{}f}", number, digits);
  // TRANSLATORS: a half, to show the decimal sign.
  if (tr("0.5") == "0,5") std::ranges::replace(text, '.', ',');
  return text;
}

std::string list_with_and(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return tr("{others} and {last}", "others"_a = all_but_last(items), "last"_a = items.back());
}

std::string list_with_or(const std::vector<std::string>& items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return tr("{others} or {last}", "others"_a = all_but_last(items), "last"_a = items.back());
}

}  // namespace ludo
