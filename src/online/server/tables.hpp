#pragma once

#include <ctime>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "online/server/room.hpp"

namespace ludo {

std::string table_path(const std::string& folder, const std::string& id);
std::vector<std::string> table_paths(const std::string& folder);

/// How long a table is kept after the last change to its journal.
inline constexpr std::chrono::hours lobby_lifetime(1);
inline constexpr std::chrono::hours game_lifetime(30 * 24);

/// A server's tables, each with its journal in one folder. Only those with guests take memory.
class Tables {
public:
  Tables(House& house, std::string folder) : house_(house), folder_(std::move(folder)) {}

  /// Takes in every journal of the folder. One that is damaged is logged, and left as it is.
  void resume_all();
  Result<Room*> resume(const std::string& id);
  /// What the host should know of the table that was last resumed, once.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  /// Forgets tables whose time is up, and returns whether there is room for another.
  bool make_room();
  /// The plan has no seed yet, and may have no code.
  Result<Room*> open(TablePlan plan, const std::string& owner,
                     const std::optional<HostPlace>& host = std::nullopt);
  /// The next table for those at one that is over, under the same code.
  Result<Room*> open_rematch(Room& room, const std::string& owner);

  bool has(const std::string& id, const std::string& code) const;
  /// The id of the latest table with that code, or nothing.
  std::string id_for(const std::string& code) const;
  bool is_over(const std::string& id) const;
  /// For an id that one of those knows.
  Result<Room*> room(const std::string& id);

  void note_host(bool has_left);
  /// It returns when all journals are on the disk.
  void close();

private:
  struct Entry {
    std::string code;  ///< as a hash, so that the time of a search tells nothing
    std::string opened;
    bool has_begun = false;
    bool is_over = false;
    std::time_t changed = 0;
    std::unique_ptr<Room> room = nullptr;
  };

  Entry& enter(const StoredTable& stored, std::time_t changed);
  Room* furnish(StoredTable stored, Journal journal);
  void rest(const std::string& id);
  void forget(const std::string& id);

  House& house_;
  std::vector<std::string> notices_;
  std::string folder_;
  std::map<std::string, Entry> entries_;       ///< by id
  std::map<std::string, std::string> latest_;  ///< ids by code
};

}  // namespace ludo
