#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bots/roster.hpp"

namespace ludo {

/// A built-in bot at the bot's end of the protocol.
class BotServer {
public:
  /// `name` must have passed Roster::check. The rules and the seed hold until a game starts.
  BotServer(Roster roster, std::string name, const Rules& rules, std::uint64_t seed);

  /// The lines to send back: one for a "choose" message, and none for any other.
  Result<std::string> on_line(std::string_view line);

private:
  Result<std::string> answer(const Position& position, Roll roll);

  Roster roster_;
  std::string name_;
  std::shared_ptr<Bot> bot_;
  Rules rules_;
  std::uint64_t seed_;
};

}  // namespace ludo
