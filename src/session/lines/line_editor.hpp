#pragma once

#include <string>

#include "grid/key.hpp"

namespace ludo {

/// Does to the line what the key does at a prompt, and returns the echo that shows the change. The
/// line stays printable, and takes no more text once it is as long as the longest paste.
std::string edit_line(std::string& line, Key key);

}  // namespace ludo
