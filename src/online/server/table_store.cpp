#include "online/server/table_store.hpp"

#include <filesystem>

#include <sys/stat.h>
#include <unistd.h>

#include "base/text/translate.hpp"
#include "base/timestamp.hpp"
#include "game/model/seats.hpp"
#include "game/saves/save_file.hpp"
#include "game/saves/save_format.hpp"
#include "online/secrets.hpp"

namespace ludo {
namespace {

constexpr std::string_view table_extension = ".table";

std::string code_hash(const std::string& code) {
  return hash_of(code_key(code));
}

std::time_t time_changed(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? status.st_mtime : 0;
}

}  // namespace

std::string table_path(const std::string& folder, const std::string& id) {
  return fmt::format("{}/{}{}", folder, id, table_extension);
}

std::vector<std::string> table_paths(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == table_extension) paths.push_back(entry.path().string());
  }
  return paths;
}

TableStore::Entry& TableStore::add_entry(const StoredTable& stored, std::time_t changed) {
  const TableHeader& header = stored.header;
  const std::string code = code_hash(header.plan.code);
  Entry& entry = entries_[header.id];
  entry = {code, header.opened, stored.game.has_value(), stored.is_over(), changed};
  // The clock may have been put back, but only one table of a code is ever unfinished.
  const auto rank = [](const Entry& each) { return std::pair(!each.is_over, each.opened); };
  std::string& latest = latest_[code];
  if (latest.empty() || rank(entries_.at(latest)) <= rank(entry)) latest = header.id;
  return entry;
}

void TableStore::resume_all() {
  for (const std::string& path : table_paths(folder_)) {
    const auto stored = read_table(path);
    if (!stored) {
      context_.log("passed over: " + stored.error().message);
    } else if (path != table_path(folder_, stored->header.id)) {
      context_.log(fmt::format("passed over: {}: it is not named after its table", path));
    } else if (!add_entry(*stored, time_changed(path)).is_over) {
      context_.log(fmt::format("table {}: resumed after {} events", stored->header.id,
                               stored->transcript.events));
    }
  }
}

Result<ServerTable*> TableStore::resume(const std::string& id) {
  const std::string path = table_path(folder_, id);
  auto claimed = claim_file(path, largest_save);
  if (!claimed) return failed_at(path, claimed.error());
  if (claimed->access == ClaimedFile::Access::held_by_another)
    return failure(tr("another ludo is hosting this game"));
  if (claimed->access != ClaimedFile::Access::ours)
    return failed_at(path, {tr("it can't be written"), Error::Kind::failure});
  auto stored = parse_table(claimed->bytes, path);
  if (!stored) return Failed(stored.error());
  if (stored->header.id != id) return failed_at(path, {tr("this is another table's journal")});
  const Rules& rules = stored->header.plan.setup.variant.rules;
  std::vector<std::string> notices;
  const Seats seats =
      stored->game ? with_nets_at_hand(*context_.roster, stored->game->seats(), rules, notices)
                   : stored->lobby.seats;
  if (auto fit = check_bots(*context_.roster, seats, rules); !fit) return Failed(fit.error());
  Journal journal = Journal::resume(path, std::move(*claimed), stored->bytes);
  if (notices.empty()) return load_table(std::move(*stored), std::move(journal));

  notices_ = std::move(notices);
  for (const SeatChanged& change : seat_changes(stored->game->seats(), seats))
    journal.append(event_line(change));
  return parse_table(journal.text(), path).map([&](StoredTable&& changed) {
    return load_table(std::move(changed), std::move(journal));
  });
}

ServerTable* TableStore::load_table(StoredTable stored, Journal journal) {
  const std::string id = stored.header.id;
  Entry& entry = add_entry(stored, std::time(nullptr));
  entry.table = std::make_unique<ServerTable>(context_, std::move(stored), std::move(journal),
                                              [this, id] { unload(id); });
  if (entry.is_over && latest_.at(entry.code) != id) entry.table->announce_rematch();
  return entry.table.get();
}

void TableStore::unload(const std::string& id) {
  Entry& entry = entries_.at(id);
  entry.has_begun = entry.table->has_begun();
  entry.is_over = entry.table->is_over();
  entry.table.reset();
  entry.changed = std::time(nullptr);
}

void TableStore::forget(const std::string& id) {
  context_.log(fmt::format("table {}: forgotten", id));
  unlink(table_path(folder_, id).c_str());
  const auto latest = latest_.find(entries_.at(id).code);
  if (latest != latest_.end() && latest->second == id) latest_.erase(latest);
  entries_.erase(id);
}

bool TableStore::has_capacity() {
  const std::time_t now = std::time(nullptr);
  std::vector<std::string> expired;
  std::optional<std::pair<std::time_t, std::string>> oldest_over;
  for (const auto& [id, entry] : entries_) {
    if (entry.table) continue;
    if (std::chrono::seconds(now - entry.changed) >
        (entry.has_begun ? game_lifetime : lobby_lifetime)) {
      expired.push_back(id);
    } else if (entry.is_over && (!oldest_over || entry.changed < oldest_over->first)) {
      oldest_over = {entry.changed, id};
    }
  }
  for (const std::string& id : expired) forget(id);
  if (std::ssize(entries_) >= context_.limits.tables && oldest_over) forget(oldest_over->second);
  return std::ssize(entries_) < context_.limits.tables;
}

Result<ServerTable*> TableStore::open(TablePlan plan, const std::string& owner,
                                      const std::optional<HostInfo>& host) {
  // Among a server's many tables a guess has many chances, so their codes are longer than a host's.
  const int code_length = host ? 6 : 8;
  while (plan.code.empty()) {
    const std::string code = fresh_code(code_length);
    if (id_for(code).empty()) plan.code = code;
  }
  plan.setup.seed = fresh_seed();
  plan.setup.dice = DiceMode::automatic;
  StoredTable stored{
      {fresh_secret().substr(0, table_id_digits), time_now(), plan, fresh_secret(), host},
      Lobby::of(plan, owner)};
  std::string text = table_header_line(stored.header) + "\n" + lobby_line(stored.lobby) + "\n";
  stored.bytes = text.size();
  auto journal = Journal::start(table_path(folder_, stored.header.id), std::move(text));
  if (!journal) return Failed(journal.error());
  // The journal holds the secret of the dice.
  chmod(journal->path().c_str(), S_IRUSR | S_IWUSR);
  context_.log(
      fmt::format("table {}: opened for {} rules", stored.header.id, plan.setup.variant.name));
  latest_.erase(code_hash(plan.code));
  return load_table(std::move(stored), std::move(*journal));
}

Result<ServerTable*> TableStore::open_rematch(ServerTable& table, const std::string& owner) {
  const TableHeader& header = table.header();
  TablePlan plan = header.plan;
  plan.setup = setup_from_lobby(header, table.lobby());
  plan.setup.position.reset();
  std::ranges::replace_if(plan.setup.seats.values, &Seat::is_human, Seat{Seat::Kind::remote});
  plan.starts_when_full = true;
  return open(plan, header.host ? table.lobby().owner : owner, header.host)
      .map([&](ServerTable* next) {
        table.announce_rematch();
        return next;
      });
}

bool TableStore::has(const std::string& id, const std::string& code) const {
  const auto found = entries_.find(id);
  return found != entries_.end() && found->second.code == code_hash(code);
}

std::string TableStore::id_for(const std::string& code) const {
  const auto found = latest_.find(code_hash(code));
  return found != latest_.end() ? found->second : "";
}

bool TableStore::is_over(const std::string& id) const {
  const Entry& entry = entries_.at(id);
  return entry.table ? entry.table->is_over() : entry.is_over;
}

Result<ServerTable*> TableStore::table(const std::string& id) {
  ServerTable* loaded = entries_.at(id).table.get();
  return loaded != nullptr ? loaded : resume(id);
}

void TableStore::note_host(bool has_left) {
  for (const auto& [id, entry] : entries_) {
    if (entry.table) entry.table->note_host(has_left);
  }
}

void TableStore::close() {
  entries_.clear();
  latest_.clear();
}

}  // namespace ludo
