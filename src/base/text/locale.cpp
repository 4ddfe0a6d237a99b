#include "base/text/locale.hpp"

#include <clocale>
#include <string_view>

#include <langinfo.h>

#include "base/environment.hpp"
#include "base/text/text.hpp"

namespace ludo {
namespace {

bool is_terminal_utf8 = false;

std::string& typed_encoding() {
  static std::string encoding = "UTF-8";
  return encoding;
}

bool works_in_utf8() {
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

bool names_utf8(const std::string& locale) {
  const std::string name = case_folded(locale);
  return name.find("utf-8") != std::string::npos || name.find("utf8") != std::string::npos;
}

}  // namespace

std::string locale_name(const char* category) {
  for (const char* variable : {"LC_ALL", category, "LANG"}) {
    if (std::string name = environment_variable(variable); !name.empty()) return name;
  }
  return "";
}

void adopt_locale() {
  const std::string ascii = nl_langinfo(CODESET);
  // Only LC_CTYPE is set: numbers in files and JSON never follow the language.
  const bool is_installed = std::setlocale(LC_CTYPE, "") != nullptr;
  if (nl_langinfo(CODESET) != ascii) typed_encoding() = nl_langinfo(CODESET);
  const bool wants_utf8 = is_installed ? works_in_utf8() : names_utf8(locale_name("LC_CTYPE"));
  // Linux has C.UTF-8, and macOS has en_US.UTF-8.
  for (const char* name : {"C.UTF-8", "en_US.UTF-8"}) {
    if (!works_in_utf8()) std::setlocale(LC_CTYPE, name);
  }
  is_terminal_utf8 = wants_utf8 && works_in_utf8();
}

const std::string& keyboard_encoding() {
  return typed_encoding();
}

bool locale_is_utf8() {
  return is_terminal_utf8;
}

}  // namespace ludo
