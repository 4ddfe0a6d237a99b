#pragma once

#include <string>

#include <ludo/board.hpp>

namespace ludo {

std::string colour_name(Colour colour);
/// One column wide, and different for each colour.
std::string colour_letter(Colour colour);

}  // namespace ludo
