// The nets that are built into the program.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "bots/net/net.hpp"

namespace ludo {

struct ShippedFile {
  std::string_view name;  ///< such as "classic-2" or "danish-teams"
  std::string_view bytes;
};

/// The build defines this, from the files in data/nets.
std::span<const ShippedFile> shipped_files();
/// It changes with any net. The build works it out, so that unused nets stay out of memory.
std::string_view shipped_files_digest();

/// The net of the preset that plays most like these rules, or an all-round net, as `scope` says.
/// Each net is read once, and any thread may ask.
std::shared_ptr<const Net> nearest_net(const Rules& rules, int players, NetScope scope);

/// The kind of built-in net that plays best under these rules.
NetScope scope_for(const Rules& rules, int players);

/// Whether the rules are so unlike those that the nets learnt that only a duel net knows them well.
bool are_wild(const Rules& rules);

inline std::shared_ptr<const Net> nearest_net(const Rules& rules, int players) {
  return nearest_net(rules, players, scope_for(rules, players));
}

}  // namespace ludo
