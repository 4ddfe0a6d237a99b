// Where a player's files live, by the XDG base directory specification.
#pragma once

#include <string>

#include "base/error.hpp"
#include "base/files/file.hpp"

namespace ludo {

std::string data_folder();
std::string config_folder();
std::string cache_folder();

/// The path with a home folder in place of a leading ~ or ~user. A shell expands those only at the
/// start of a word, and so not in --save=~/game.
std::string expand_home(const std::string& path);

/// Makes the folders that lead to a file, for their owner's eyes only.
Result<> make_folders_for(const std::string& path);

/// The folder that a file is in, opened to be synced or locked.
File open_folder_of(const std::string& path);
/// Waits for a lock on the folder that a file is in. The lock lasts as long as the returned File.
File lock_folder_of(const std::string& path);

/// Replaces the file's text in one step, so that a crash or a power cut leaves the old file or the
/// new. A link is followed, and the file keeps its permissions.
Result<> replace_file(const std::string& path, std::string_view text);

}  // namespace ludo
