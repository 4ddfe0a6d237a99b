#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "online/server/server_table.hpp"

namespace ludo {

std::string table_path(const std::string& folder, const std::string& id);
std::vector<std::string> table_paths(const std::string& folder);

/// A server's tables, each with its journal in one folder. Only tables with peers stay in memory,
/// and no game is dropped for its age, since the clock may be wrong.
class TableStore {
public:
  TableStore(ServerContext& context, std::string folder)
      : context_(context), folder_(std::move(folder)) {}

  /// Takes in every journal of the folder. A damaged journal is logged, and left as it is.
  void resume_all();
  Result<ServerTable*> resume(const std::string& id);
  /// Notices for the host about the table that was last resumed.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  /// Whether there is room in memory for one more table. Any empty table may be unloaded for that.
  bool make_room();
  /// The header has no id, time, secret or seed yet, and may have no code.
  Result<ServerTable*> open(TableHeader header, const std::string& owner);

  bool has(const std::string& id, const std::string& code) const;
  /// The id of the latest table with that code, or nothing.
  std::string id_for(const std::string& code) const;
  /// The id of the last of the rematches that followed that table, or else that id.
  std::string last_rematch_of(std::string id) const;
  bool is_over(const std::string& id) const;
  bool is_loaded(const std::string& id) const { return entries_.at(id).table != nullptr; }
  /// `id` must have passed has(), or come from id_for().
  Result<ServerTable*> table(const std::string& id);

  void note_host(bool has_left);
  /// Returns when all journals are on the disk, or else says why one is not.
  Result<> close();

private:
  struct Entry {
    std::string code;  ///< as a hash, so that the time of a search gives no code away
    std::string opened;
    std::string previous;
    bool has_begun = false;
    bool is_over = false;
    int peoples_plays = 0;
    Clock::time_point unloaded_at = Clock::now();  ///< by a clock that nobody sets
    std::unique_ptr<ServerTable> table = nullptr;

    void note(const Game* game);
  };

  Entry& add_entry(StoredTable& stored);
  void clear_away();
  ServerTable* load_table(StoredTable stored, Journal journal);
  void unload(const std::string& id);
  void forget(const std::string& id);

  ServerContext& context_;
  std::vector<std::string> notices_;
  std::string folder_;
  std::map<std::string, Entry> entries_;          ///< by id
  std::map<std::string, std::string> latest_;     ///< ids by code
  std::map<std::string, std::string> rematches_;  ///< ids by the id of the table before
};

}  // namespace ludo
