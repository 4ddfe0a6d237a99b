// The folder of a player's games.
#pragma once

#include <ctime>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "game/summary.hpp"

namespace ludo {

class Library {
public:
  struct Entry {
    std::string path;
    std::time_t played;
    Result<Summary> summary;  ///< or why the file can't be read
  };

  /// In the player's own data and cache folders.
  Library();
  Library(std::string folder, std::string cache_file);

  /// A name that no game has.
  std::string new_path() const;

  /// Makes a game that is saved elsewhere count, by a link to it.
  void include(const std::string& path) const;

  /// Every game, the one last played first. Only files that changed since the last call are read.
  std::vector<Entry> entries() const;

  /// The files of the games last played, the latest first. It reads none of them.
  std::vector<std::string> latest_paths(std::size_t most) const;

private:
  std::string folder_;
  std::string cache_file_;
};

/// For each other game it adds a warning that it is not counted.
std::vector<Summary> readable_summaries(std::vector<Library::Entry> entries,
                                        std::vector<std::string>& warnings);

}  // namespace ludo
