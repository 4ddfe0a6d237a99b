#include "base/language.hpp"

#include <array>
#include <clocale>
#include <cstdlib>

#include <langinfo.h>
#include <libintl.h>

#include "base/translate.hpp"

namespace ludo {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_c_locale(std::string_view name) {
  return name == "C" || name == "POSIX" || name.starts_with("C.");
}

/// By gettext's own order, but the locale need not be installed: over ssh it often is not.
std::string language_of_environment() {
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = variable(name);
  }
  // That is how a script asks for English.
  if (locale == "C" || locale == "POSIX") return "en";
  if (const std::string list = variable("LANGUAGE"); !list.empty()) {
    // English has no catalogue, so gettext would pass over it to the languages that follow.
    const std::size_t english = (":" + list).find(":en");
    return english == std::string::npos ? list : list.substr(0, english) + "en";
  }
  return locale.empty() || is_c_locale(locale) ? "en" : locale;
}

bool has_catalogue() {
  // This also makes gettext forget what it has looked up.
  textdomain(text_domain);
  // The translation of nothing is the catalogue's header.
  return *dgettext(text_domain, "") != '\0';
}

/// gettext ignores $LANGUAGE in the C locale, and from glibc 2.39 in C.UTF-8 too. Any other will
/// do.
void leave_c_locale() {
  for (const char* name : {"C.UTF-8", "en_US.UTF-8", "en_GB.UTF-8", "it_IT.UTF-8", "pt_BR.UTF-8"}) {
    if (std::setlocale(LC_MESSAGES, name) != nullptr && has_catalogue()) return;
  }
}

}  // namespace

std::span<const std::string_view> language_words() {
  static constexpr auto words = std::to_array<std::string_view>({"auto", "en", LUDO_LANGUAGES});
  return words;
}

void start_translation(const std::string& folder) {
  // One by one, since LC_ALL fails as a whole if a login names a missing locale for any category.
  // Numbers in files and JSON never follow the language, so LC_NUMERIC is left alone.
  for (const int category : {LC_CTYPE, LC_MESSAGES}) std::setlocale(category, "");
  const std::string chosen = variable("TEXTDOMAINDIR");
  bindtextdomain(text_domain, (chosen.empty() ? folder : chosen).c_str());
  bind_textdomain_codeset(text_domain, "UTF-8");
}

Result<> use_language(std::string_view language) {
  static const std::string usual = language_of_environment();
  const std::string wanted = language == "auto" ? usual : std::string(language);
  setenv("LANGUAGE", wanted.c_str(), 1);
  if (has_catalogue() || wanted == "en") return {};
  if (is_c_locale(std::setlocale(LC_MESSAGES, nullptr))) leave_c_locale();
  if (has_catalogue() || language == "auto") return {};
  return failure(
      tr("the language {name} needs ludo's translations installed, and a locale other than C",
         "name"_a = language));
}

bool locale_is_utf8() {
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

}  // namespace ludo
