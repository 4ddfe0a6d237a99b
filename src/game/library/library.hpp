// The folder of a player's games.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files/journal.hpp"

namespace ludo {

struct ListedSave {
  std::string path;
  std::string played;  ///< a stamp of time_now(), if one is known
  /// The key is equal for two names of one file, and differs after any change to the file.
  std::string key = {};
  std::string order = {};  ///< see PlayTime
  std::size_t source = 0;  ///< which of several libraries it is from
};

class Library {
public:
  /// In the player's own data and cache folders.
  Library();
  /// With no `cache_file`, nothing is cached.
  Library(std::string folder, std::string cache_file);

  /// A path in the folder that no game has.
  std::string new_path() const;

  /// Adds the journal's game to the library, by a link if it is saved elsewhere, and notes it as
  /// the game last played.
  void include(Journal& journal) const;

  /// Every game, the last played first. No save is parsed.
  Result<std::vector<ListedSave>> list() const;

  const std::string& folder() const { return folder_; }
  const std::string& cache_file() const { return cache_file_; }

private:
  void link_to(const std::string& path) const;
  void note_played(const std::string& path) const;
  std::string play_log() const { return folder_ + ".played"; }

  std::string folder_;
  std::string cache_file_;
};

}  // namespace ludo
