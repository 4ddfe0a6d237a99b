#include "ui/kit/colour_names.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {

std::string colour_name(Colour colour) {
  switch (colour) {
    case Colour::red: return tr("Red");
    case Colour::green: return tr("Green");
    case Colour::yellow: return tr("Yellow");
    case Colour::blue: break;
  }
  return tr("Blue");
}

std::string colour_letter(Colour colour) {
  // TRANSLATORS: the letters on the red, green, yellow and blue pawns. All four must differ.
  const auto letters = glyphs_of(tr("RGYB"));
  const auto index = static_cast<std::size_t>(colour);
  return index < letters.size() ? letters[index].text : "?";
}

}  // namespace ludo
