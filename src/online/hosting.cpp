#include "online/hosting.hpp"

#include <algorithm>
#include <filesystem>

#include "base/files/folders.hpp"
#include "base/files/journal.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "game/saves/save_lines.hpp"
#include "online/addresses.hpp"
#include "online/secrets.hpp"
#include "online/table_code.hpp"

namespace ludo {
namespace {

/// The folder's tables that no other program is hosting, the latest first.
std::vector<StoredTable> free_tables(const std::string& folder) {
  std::vector<StoredTable> tables;
  for (const std::string& path : table_paths(folder)) {
    const auto claimed = claim_file(path, largest_save);
    if (!claimed || claimed->access != ClaimedFile::Access::ours) continue;
    auto stored = parse_table(claimed->bytes, path);
    if (stored && stored->header.host) tables.push_back(std::move(*stored));
  }
  std::ranges::sort(tables, std::greater(),
                    [](const StoredTable& table) { return table.header.opened; });
  return tables;
}

/// By their number and not their age, since the clock may be wrong.
void clear_old_tables(const std::string& folder) {
  constexpr int most_spent = 20;
  int spent = 0;
  std::error_code ignored;
  for (const StoredTable& table : free_tables(folder)) {
    if (table.game && !table.is_over()) continue;
    if ((!table.game && table.host_left) || ++spent > most_spent)
      std::filesystem::remove(table_path(folder, table.header.id), ignored);
  }
}

Result<std::unique_ptr<Server>> hosts_server(ServerContext context, const std::string& folder) {
  return ServerKey::load(folder).map([&](ServerKey&& key) {
    context.key = std::move(key);
    return std::make_unique<Server>(std::move(context), folder, Server::Kind::hosted);
  });
}

HostedTable hosted_table_of(std::unique_ptr<Server> server, const ServerTable& table,
                            const Address& listening) {
  const TableHeader& header = table.header();
  const Ticket ticket{invitation_of_owner("", header.plan.code, table.lobby().seats,
                                          table.lobby().colours_of(table.lobby().owner)),
                      header.host->token, server->fingerprint()};
  JoinPlan join_plan{[host = server.get()] { return host->connect(); }, ticket,
                     addresses_to_tell(listening)};
  return {std::move(server), std::move(join_plan)};
}

}  // namespace

std::string hosted_folder() {
  return data_folder() + "/hosted";
}

Result<HostedTable> host_new_table(ServerContext context, const std::string& folder,
                                   const TablePlan& plan, const ListenAddress& listen_address) {
  if (auto fit = check_bots(*context.roster, plan.setup.seats, plan.setup.variant.rules); !fit)
    return Failed(fit.error());
  clear_old_tables(folder);
  auto made = hosts_server(std::move(context), folder);
  if (!made) return Failed(made.error());
  auto server = std::move(*made);
  if (!code_fits_key(plan.code, server->fingerprint()))
    return failed_at("--code", code_looks_made_up());
  const std::string host = listen_address.host.value_or("");
  auto port = server->listen({host, listen_address.port.value_or(usual_port)});
  if (!port && !listen_address.port) port = server->listen({host, 0});
  if (!port) return Failed(port.error());
  const HostInfo host_info{{host, *port}, fresh_secret()};
  const auto table =
      server->tables().open({.plan = plan, .host = host_info}, hash_of(host_info.token));
  if (!table) return Failed(table.error());
  return hosted_table_of(std::move(server), **table, host_info.listening);
}

Result<HostedTable> host_again(ServerContext context, const std::string& folder,
                               const std::string& id, const ListenAddress& listen_address) {
  auto made = hosts_server(std::move(context), folder);
  if (!made) return Failed(made.error());
  auto server = std::move(*made);
  const auto table = server->tables().resume(id);
  if (!table) return Failed(table.error());
  if (!(*table)->header().host) return bad_input(tr("that table was not hosted here"));
  const Address& before = (*table)->header().host->listening;
  // The other players are reconnecting to the old port, so take that port where any would do.
  Address listening{listen_address.host.value_or(before.host),
                    listen_address.port.value_or(0) != 0 ? *listen_address.port : before.port};
  auto port = server->listen(listening);
  if (!port && listen_address.port == 0) port = server->listen({listening.host, 0});
  if (!port) return Failed(port.error());
  listening.port = *port;
  (*table)->note_host(false);
  return hosted_table_of(std::move(server), **table, listening);
}

std::optional<std::string> unfinished_table(const std::string& folder, const std::string& code) {
  for (const StoredTable& table : free_tables(folder)) {
    if (!code.empty() && code_key(code) != code_key(table.header.plan.code)) continue;
    if (table.game ? !table.is_over() : !table.host_left) return table.header.id;
  }
  return std::nullopt;
}

std::optional<std::string> cut_off_table(const std::string& folder, const TablePlan& plan,
                                         const ListenAddress& listen_address) {
  const auto tables = free_tables(folder);
  for (const StoredTable& table : tables) {
    const TablePlan& old = table.header.plan;
    Setup asked = plan.setup;
    asked.seed = old.setup.seed;
    const bool has_port = listen_address.port.value_or(0) == 0 ||
                          listen_address.port == table.header.host->listening.port;
    const bool is_same = asked == old.setup && plan.options == old.options &&
                         (plan.code.empty() ? has_port : code_key(plan.code) == code_key(old.code));
    if (!is_same) continue;
    // A table's rematches have the same host token.
    const StoredTable& last =
        *std::ranges::find(tables, table.header.host->token,
                           [](const StoredTable& each) { return each.header.host->token; });
    // Only the latest such table counts: an older table was given up for it.
    if (last.host_left || last.is_over()) break;
    return last.header.id;
  }
  return std::nullopt;
}

}  // namespace ludo
