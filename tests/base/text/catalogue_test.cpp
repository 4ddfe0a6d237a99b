#include "base/text/catalogue.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

#include "base/files/binary_file.hpp"
#include "base/text/language.hpp"
#include "base/text/plural_rule.hpp"
#include "base/text/translate.hpp"
#include "support/check.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

constexpr std::string_view polish_rule =
    "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n";

std::string mo_file(const std::vector<std::pair<std::string, std::string>>& messages) {
  const std::size_t count = messages.size();
  std::string head;
  std::string texts;
  for (const std::size_t number :
       std::vector<std::size_t>{0x950412DE, 0, count, 20, 20 + (8 * count)})
    put_number(head, number, 4);
  for (const bool is_english : {true, false}) {
    for (const auto& [english, translation] : messages) {
      const std::string& text = is_english ? english : translation;
      put_number(head, text.size(), 4);
      put_number(head, 20 + (16 * count) + texts.size(), 4);
      texts += text;
    }
  }
  return head + texts;
}

std::string polish_file() {
  using namespace std::string_literals;
  return mo_file({{"", "Plural-Forms: nplurals=3; plural=" + std::string(polish_rule)},
                  {"pawn\0pawns"s, "pionek\0pionki\0pionków"s},
                  {"red", "czerwony"}});
}

TEST_CASE("a catalogue gives its translations, with the plural forms of its own rule") {
  const Catalogue polish = Catalogue::parse(polish_file()).value();
  CHECK(polish.find("red") == "czerwony");
  CHECK_FALSE(polish.find("blue"));
  CHECK(polish.find("pawn", 1) == "pionek");
  CHECK(polish.find("pawn", 23) == "pionki");
  CHECK(polish.find("pawn", 12) == "pionków");
  CHECK_FALSE(polish.find("red", 5));
}

TEST_CASE("a catalogue that is cut short is refused") {
  const std::string whole = polish_file();
  for (std::size_t size = 12; size < whole.size(); ++size)
    CHECK_FALSE(Catalogue::parse(whole.substr(0, size)));
  CHECK_FALSE(Catalogue::parse("msgid \"red\""));
}

TEST_CASE("the locale of any country picks the catalogue of its language") {
  const TempFolder folder;
  folder.write("es/LC_MESSAGES/ludo.mo", mo_file({{"red", "rojo"}}));
  unsetenv("TEXTDOMAINDIR");
  unsetenv("LANGUAGE");
  start_translation(folder.path());
  for (const char* locale : {"es_ES.UTF-8", "es_MX", "es_419", "es_ES@euro", "es", "en_US"}) {
    setenv("LC_ALL", locale, 1);
    CHECK(use_language("auto").has_value());
    CHECK(translated("red") == (std::string_view(locale).starts_with("es") ? "rojo" : "red"));
  }
  unsetenv("LC_ALL");
}

TEST_CASE("plural rules go by the precedence of C") {
  const auto forms = [](std::string_view rule) {
    std::string digits;
    for (const long count : {0, 1, 2, 3, 11, 21, 100, 111})
      digits += std::to_string(plural_form(rule, count));
    return digits;
  };
  CHECK(forms("0") == "00000000");
  CHECK(forms("n > 1") == "00111111");
  CHECK(forms("!(n == 1 || n == 2 && n == 3)") == "10111111");
  CHECK(forms("n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5") ==
        "01234454");
  CHECK(forms("n % 0") == "00000000");
}

}  // namespace
}  // namespace ludo::test
