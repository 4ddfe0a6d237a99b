#include "base/translate.hpp"

#include <clocale>
#include <cstdlib>
#include <string_view>
#include <utility>

#include <langinfo.h>
#include <libintl.h>

namespace ludo {
namespace {

constexpr const char* domain = "ludo";

thread_local bool stays_english = false;

/// A translation with a wrong placeholder must not end a game.
std::string fill(const char* translation, fmt::string_view english, fmt::format_args args) {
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

void start_translation(const char* folder) {
  // A login over ssh often names a locale that this machine lacks for some category only.
  if (std::setlocale(LC_ALL, "") == nullptr) std::setlocale(LC_CTYPE, "");
  // Numbers in files and JSON never follow the language.
  std::setlocale(LC_NUMERIC, "C");
  const char* chosen = std::getenv("TEXTDOMAINDIR");
  bindtextdomain(domain, chosen != nullptr ? chosen : folder);
  bind_textdomain_codeset(domain, "UTF-8");
}

InEnglish::InEnglish() : was_english_(std::exchange(stays_english, true)) {}

InEnglish::~InEnglish() {
  stays_english = was_english_;
}

bool locale_is_utf8() {
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

std::string translated(const char* english) {
  return stays_english ? english : dgettext(domain, english);
}

// The views are of string literals, so they end in a null.
std::string detail::translate(fmt::string_view english, fmt::format_args args) {
  return fill(stays_english ? english.data() : dgettext(domain, english.data()), english, args);
}

std::string detail::translate(fmt::string_view one, fmt::string_view many, long count,
                              fmt::format_args args) {
  const fmt::string_view english = count == 1 ? one : many;
  return fill(stays_english ? english.data() : dngettext(domain, one.data(), many.data(), count),
              english, args);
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
