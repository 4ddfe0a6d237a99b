#pragma once

#include <ctime>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "online/server/server_table.hpp"

namespace ludo {

std::string table_path(const std::string& folder, const std::string& id);
std::vector<std::string> table_paths(const std::string& folder);

/// How long a table is kept after the last change to its journal.
inline constexpr std::chrono::hours lobby_lifetime(1);
inline constexpr std::chrono::hours game_lifetime(30 * 24);

/// A server's tables, each with its journal in one folder. Only tables with peers take memory.
class TableStore {
public:
  TableStore(ServerContext& context, std::string folder)
      : context_(context), folder_(std::move(folder)) {}

  /// Takes in every journal of the folder. A damaged journal is logged, and left as it is.
  void resume_all();
  Result<ServerTable*> resume(const std::string& id);
  /// What the host should know of the table that was last resumed, once.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  /// Forgets tables whose time is up, and returns whether there is room for another.
  bool has_capacity();
  /// `plan` has no seed yet, and may have no code.
  Result<ServerTable*> open(TablePlan plan, const std::string& owner,
                            const std::optional<HostInfo>& host = std::nullopt);
  /// Opens the next table for the players of a table that is over, under the same code.
  Result<ServerTable*> open_rematch(ServerTable& table, const std::string& owner);

  bool has(const std::string& id, const std::string& code) const;
  /// The id of the latest table with that code, or nothing.
  std::string id_for(const std::string& code) const;
  bool is_over(const std::string& id) const;
  /// `id` must have passed has(), or come from id_for().
  Result<ServerTable*> table(const std::string& id);

  void note_host(bool has_left);
  /// Returns when all journals are on the disk.
  void close();

private:
  struct Entry {
    std::string code;  ///< as a hash, so that the time of a search tells nothing
    std::string opened;
    bool has_begun = false;
    bool is_over = false;
    std::time_t changed = 0;
    std::unique_ptr<ServerTable> table = nullptr;
  };

  Entry& add_entry(const StoredTable& stored, std::time_t changed);
  ServerTable* load_table(StoredTable stored, Journal journal);
  void unload(const std::string& id);
  void forget(const std::string& id);

  ServerContext& context_;
  std::vector<std::string> notices_;
  std::string folder_;
  std::map<std::string, Entry> entries_;       ///< by id
  std::map<std::string, std::string> latest_;  ///< ids by code
};

}  // namespace ludo
