#pragma once

#include <memory>

#include "bots/roster.hpp"
#include "online/server/peer.hpp"
#include "online/server/server_key.hpp"

namespace ludo {

/// What all the tables of a server share.
struct ServerContext {
  EventLoop& loop;
  Limits limits = {};
  Log log = [](const std::string&) {};
  ServerKey key = {};
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
};

}  // namespace ludo
