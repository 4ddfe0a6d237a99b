// A table on a player's own machine: a server with one code, which the host joins like any client.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/table/online_requests.hpp"
#include "online/client/client.hpp"
#include "online/server/server.hpp"

namespace ludo {

/// Where to listen. A part that is not given is as the table had it before, or else the default.
struct ListenAddress {
  std::optional<std::string> host = std::nullopt;
  std::optional<std::uint16_t> port = std::nullopt;
};

struct HostedTable {
  std::unique_ptr<Server> server;
  JoinPlan join_plan;  ///< of the host's own keyboard
};

std::string hosted_folder();

/// Also clears away old tables that are over or never began.
Result<HostedTable> host_new_table(ServerContext context, const std::string& folder,
                                   const TablePlan& plan, const ListenAddress& listen_address);
Result<HostedTable> host_again(ServerContext context, const std::string& folder,
                               const std::string& id, const ListenAddress& listen_address);

/// The id of the folder's latest table that is not over, and has the code if a code is given.
std::optional<std::string> unfinished_table(const std::string& folder, const std::string& code);
/// The id of a table opened with this plan and port, or of its rematch, if its host was cut off.
std::optional<std::string> cut_off_table(const std::string& folder, const TablePlan& plan,
                                         const ListenAddress& listen_address);

}  // namespace ludo
