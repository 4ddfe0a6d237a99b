#include "base/text/text.hpp"

#include <cwchar>

#include "base/text/suggest.hpp"
#include "base/text/translate.hpp"
#include "support/check.hpp"

namespace ludo::test {
namespace {

using Lines = std::vector<std::string>;

TEST_CASE("the signs of Italian, Portuguese and Spanish have plain forms") {
  CHECK(ascii_only("«peão» 1º, l’è") == "\"peao\" 1o, l'e");
  CHECK(ascii_only("¡Señal! ¿1.ª o 2.º?—Sí") == " Senal!  1.a o 2.o?-Si");
}

TEST_CASE("control characters and stray bytes are never printable") {
  CHECK(printable("a\x1b[2Jb\n\x7f") == "a?[2Jb??");
  CHECK(printable("\xC2\x9B!\xFF") == "?!?");
  CHECK(printable("Zoë 李") == "Zoë 李");
}

TEST_CASE("text is measured in columns") {
  CHECK(columns_of("Zoë") == 3);
  CHECK(columns_of("Zoe\u0308") == 3);
  CHECK(columns_of("李小龍") == 6);
  CHECK(padded("李", 4) == "李  ");
}

TEST_CASE("cutting never splits a wide character") {
  CHECK(cut_to("李小龍", 6) == "李小龍");
  CHECK(cut_to("李小龍", 5) == "李..");
  CHECK(cut_to("abc", 0).empty());
}

TEST_CASE("ASCII keeps the width and drops accents") {
  CHECK(ascii_only("Zoë Zoe\u0308 李\n") == "Zoe Zoe ??\n");
}

TEST_CASE("wrapping breaks at spaces") {
  CHECK(wrapped("one two three", 7) == Lines{"one two", "three"});
}

TEST_CASE("a quoted word stays short") {
  CHECK(in_quotes(std::string(100'000, 'x')).size() == 42);
}

TEST_CASE("the nearest word is suggested, and failing that all of them") {
  const Lines words{"classic", "italian", "pawns", "pawns_to_win"};
  CHECK(suggestion_for("itallian", words) == "did you mean \"italian\"?");
  CHECK(nearest_word("CLASISC", words) == "classic");
  CHECK(nearest_word("pawn", words) == "pawns");
  CHECK(nearest_word("to_win", words) == "pawns_to_win");
  CHECK(suggestion_for("chess", words) == "use classic, italian, pawns or pawns_to_win");
}

TEST_CASE("a sentence takes its plural form, and braces in a value stay text") {
  const auto pawns = [](int count) { return trn("{n} pawn", "{n} pawns", count, "n"_a = count); };
  CHECK(pawns(1) == "1 pawn");
  CHECK(pawns(2) == "2 pawns");
  CHECK(tr("{name} wins!", "name"_a = "{name}%s") == "{name}%s wins!");
}

TEST_CASE("every character is as wide as the C library, and so ncurses, takes it to be") {
  int differences = 0;
  for (char32_t character = U' '; character < 0x20000; ++character) {
    const int columns = wcwidth(static_cast<wchar_t>(character));
    const std::string text = columns < 0 ? "" : "a" + to_utf8(character);
    if (!text.empty() && printable(text) == text && columns_of(text) != 1 + columns) ++differences;
  }
  CHECK(differences == 0);
}

TEST_CASE("a letter keeps several marks") {
  std::string kept;
  for (const Glyph& glyph : glyphs_of("राहुल फ़ूँ")) kept += glyph.text;
  CHECK(kept == "राहुल फ़ूँ");
}

}  // namespace
}  // namespace ludo::test
