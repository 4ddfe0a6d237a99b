#include "online/server/table_store.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include <sys/stat.h>
#include <unistd.h>

#include "base/text/translate.hpp"
#include "base/timestamp.hpp"
#include "game/model/seat_bots.hpp"
#include "game/saves/save_format.hpp"
#include "game/saves/save_lines.hpp"
#include "online/secrets.hpp"
#include "online/table_code.hpp"

namespace ludo {
namespace {

constexpr std::string_view table_extension = ".table";

std::string code_hash(const std::string& code) {
  return hash_of(code_key(code));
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

void TableStore::Entry::note(const Game* game) {
  has_begun = game != nullptr;
  if (!has_begun) return;
  is_over = game->phase() == Phase::over;
  peoples_plays = static_cast<int>(std::ranges::count_if(game->plays(), [&](const Play& play) {
    return game->seats_at(play)[play.colour()].is_human();
  }));
}

TableStore::Entry& TableStore::add_entry(StoredTable& stored) {
  TableHeader& header = stored.header;
  // With a new key in place of a lost one, no client would accept the old check.
  if (header.has_made_up_code)
    header.plan.code = code_for_key(header.plan.code, context_.key.fingerprint());
  const std::string code = code_hash(header.plan.code);
  Entry& entry = entries_[header.id];
  entry = {code, header.opened, header.previous};
  entry.note(stored.game ? &*stored.game : nullptr);
  if (!header.previous.empty()) rematches_[header.previous] = header.id;
  // The clock may have been put back, but only one table of a code is ever unfinished.
  const auto rank = [](const Entry& each) { return std::pair(!each.is_over, each.opened); };
  std::string& latest = latest_[code];
  if (latest.empty() || rank(entries_.at(latest)) <= rank(entry)) latest = header.id;
  return entry;
}

void TableStore::resume_all() {
  for (const std::string& path : table_paths(folder_)) {
    auto stored = read_table(path);
    if (!stored) {
      context_.log("passed over: " + stored.error().message);
    } else if (path != table_path(folder_, stored->header.id)) {
      context_.log(fmt::format("passed over: {}: it is not named after its table", path));
    } else if (!add_entry(*stored).is_over) {
      context_.log(fmt::format("table {}: resumed after {} rolls", stored->header.id,
                               stored->dice.count().all));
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
  Entry& entry = add_entry(stored);
  entry.table = std::make_unique<ServerTable>(context_, std::move(stored), std::move(journal),
                                              [this, id] { unload(id); });
  if (rematches_.contains(id)) entry.table->announce_rematch();
  return entry.table.get();
}

void TableStore::unload(const std::string& id) {
  Entry& entry = entries_.at(id);
  entry.note(entry.table->game_so_far());
  entry.table.reset();
  entry.unloaded_at = Clock::now();
}

void TableStore::forget(const std::string& id) {
  context_.log(fmt::format("table {}: forgotten", id));
  unlink(table_path(folder_, id).c_str());
  const auto latest = latest_.find(entries_.at(id).code);
  if (latest != latest_.end() && latest->second == id) latest_.erase(latest);
  rematches_.erase(entries_.at(id).previous);
  entries_.erase(id);
}

bool TableStore::make_room() {
  const auto loaded = std::ranges::count_if(
      entries_, [](const auto& each) { return each.second.table != nullptr; });
  if (loaded < context_.limits.tables) return true;
  const auto empty = std::ranges::find_if(entries_, [](const auto& each) {
    ServerTable* table = each.second.table.get();
    return table != nullptr && table->is_empty() && !table->flush();
  });
  if (empty != entries_.end()) unload(empty->first);
  return empty != entries_.end();
}

void TableStore::clear_away() {
  const auto worth = [](const Entry& entry) {
    return std::tuple(!entry.is_over, entry.has_begun, entry.peoples_plays,
                      std::string_view(entry.opened));
  };
  const auto now = Clock::now();
  std::vector<std::string> spent;
  const std::string* least = nullptr;
  for (const auto& [id, entry] : entries_) {
    if (entry.table) continue;
    if (!entry.has_begun && now - entry.unloaded_at > context_.limits.lobby_lifetime) {
      spent.push_back(id);
    } else if (least == nullptr || worth(entry) < worth(entries_.at(*least))) {
      least = &id;
    }
  }
  const auto finished =
      std::ranges::count_if(entries_, [](const auto& each) { return each.second.is_over; });
  if (least != nullptr && (entries_.size() - spent.size() > context_.limits.stored_tables() ||
                           (finished > context_.limits.tables && entries_.at(*least).is_over)))
    spent.push_back(*least);
  for (const std::string& id : spent) forget(id);
}

Result<ServerTable*> TableStore::open(TableHeader header, const std::string& owner) {
  TablePlan& plan = header.plan;
  while (plan.code.empty()) {
    const std::string code = make_up_code(header.host ? hosts_secret_signs : servers_secret_signs,
                                          context_.key.fingerprint());
    if (id_for(code).empty()) plan.code = code;
    header.has_made_up_code = true;
  }
  plan.setup.seed = fresh_seed();
  plan.setup.dice = DiceMode::automatic;
  header.id = fresh_secret().substr(0, table_id_digits);
  header.opened = time_now();
  header.secret = fresh_secret();
  const Lobby lobby = Lobby::of(plan, owner);
  auto journal = Journal::start(table_path(folder_, header.id),
                                table_header_line(header) + "\n" + lobby_line(lobby) + "\n");
  if (!journal) return Failed(journal.error());
  // The journal holds the code, and the secret of the server's chains.
  chmod(journal->path().c_str(), S_IRUSR | S_IWUSR);
  context_.log(fmt::format("table {}: opened for {} rules", header.id, plan.setup.variant.name));
  latest_.erase(code_hash(plan.code));
  ServerTable* table = load_table({header, lobby}, std::move(*journal));
  if (const auto before = entries_.find(header.previous);
      before != entries_.end() && before->second.table)
    before->second.table->announce_rematch();
  clear_away();
  return table;
}

bool TableStore::has(const std::string& id, const std::string& code) const {
  const auto found = entries_.find(id);
  return found != entries_.end() && found->second.code == code_hash(code);
}

std::string TableStore::id_for(const std::string& code) const {
  const auto found = latest_.find(code_hash(code));
  return found != latest_.end() ? found->second : "";
}

std::string TableStore::last_rematch_of(std::string id) const {
  // Counted, since journals that were tampered with could form a ring.
  for (std::size_t steps = 0; steps < rematches_.size() && rematches_.contains(id); ++steps)
    id = rematches_.at(id);
  return id;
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

Result<> TableStore::close() {
  Result<> saved;
  for (const auto& [id, entry] : entries_) {
    const auto error = entry.table ? entry.table->flush() : std::nullopt;
    if (!error) continue;
    context_.log(fmt::format("table {}: not saved to its end", id));
    saved = failure(tr("the table could not be saved to {file}: {cause}",
                       "file"_a = table_path(folder_, id), "cause"_a = *error));
  }
  entries_.clear();
  latest_.clear();
  rematches_.clear();
  return saved;
}

}  // namespace ludo
