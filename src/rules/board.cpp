#include "ludo/board.hpp"

#include "rules/words.hpp"

namespace ludo {

std::string_view to_string(Colour colour) {
  constexpr PerColour<std::string_view> words{{"red", "green", "yellow", "blue"}};
  return words[colour];
}

std::optional<Colour> parse_colour(std::string_view word) {
  for (const Colour colour : all_colours) {
    if (same_word(word, to_string(colour))) return colour;
  }
  return std::nullopt;
}

}  // namespace ludo
