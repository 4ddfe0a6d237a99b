// Keeping the games of a match.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lab/match.hpp"

namespace ludo {

/// Makes the folder, and refuses one that holds another match.
Result<> prepare_folder(const std::string& folder);

/// Games are numbered from 1.
Result<> save_game(const ArenaPlan& plan, std::uint64_t number, std::string_view text);

}  // namespace ludo
