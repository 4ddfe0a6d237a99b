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

/// The one whose rules play most like these. It is read once, and any thread may ask.
std::shared_ptr<const Net> nearest_net(const Rules& rules, int players);

}  // namespace ludo
