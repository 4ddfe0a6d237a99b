// A table on a player's own machine: a server with one code, which the host visits like anyone.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "online/client/client.hpp"
#include "online/server/server.hpp"

namespace ludo {

/// Where to listen. What is not given is as it was for that table, or else as usual.
struct ListenAddress {
  std::optional<std::string> host = std::nullopt;
  std::optional<std::uint16_t> port = std::nullopt;
};

struct HostedTable {
  std::unique_ptr<Server> server;
  JoinPlan join_plan;  ///< of the host's own keyboard
};

std::string hosted_folder();

/// It also clears away old tables that are over or never began.
Result<HostedTable> host_new_table(ServerContext context, const std::string& folder,
                                   const TablePlan& plan, const ListenAddress& listen_address);
Result<HostedTable> host_again(ServerContext context, const std::string& folder,
                               const std::string& id, const ListenAddress& listen_address);

/// The id of the latest table here that is not over, and has the code if one is given.
std::optional<std::string> unfinished_table(const std::string& folder, const std::string& code);
/// The id of a table that was opened just so, or its rematch, if its host was cut off.
std::optional<std::string> cut_off_table(const std::string& folder, const TablePlan& plan,
                                         const ListenAddress& listen_address);

}  // namespace ludo
