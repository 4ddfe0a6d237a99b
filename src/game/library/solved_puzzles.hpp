// The mistakes that no longer come back as puzzles. docs/files.md gives the file's format.
#pragma once

#include <string>
#include <unordered_set>

#include "base/error.hpp"

namespace ludo {

/// In the player's own data folder.
std::string solved_puzzles_path();

/// The keys in the file, or none if there is no file.
Result<std::unordered_set<std::string>> read_solved_puzzles(const std::string& path);
Result<> note_solved_puzzle(const std::string& path, const std::string& key);

}  // namespace ludo
