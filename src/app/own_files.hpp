#pragma once

#include <string>

namespace ludo {

/// Where the translations are: beside the program in a build, or else where they were installed
/// with it, under whatever prefix. `called_as` is argv[0].
std::string locale_folder(const std::string& called_as);

}  // namespace ludo
