// Every bot that a seat can name in this run: built in, built in with a net of one's own, or
// outside.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bots/built_in.hpp"
#include "bots/outside/outside_bot.hpp"

namespace ludo {

/// The parts of a name such as "medium" or "hard:ours.net".
struct BotName {
  std::string_view word;
  std::string_view net_path;  ///< empty for none

  explicit BotName(std::string_view name);
};

struct SeatedBot {
  std::shared_ptr<Bot> bot = nullptr;
  OutsideBot* outside = nullptr;  ///< the same bot, if it is another program
};

/// A roster is for one thread at a time. The bots that it makes are free to go to other threads.
class Roster {
public:
  Roster() = default;
  Roster(std::vector<BotCommand> commands, BotOptions options)
      : commands_(std::move(commands)), options_(std::move(options)) {}

  std::vector<std::string> outside_names() const;
  const BotOptions& options() const { return options_; }

  /// Whether there is such a built-in bot, and any net that it names can be read. A net is read
  /// only once.
  Result<> check(std::string_view name);
  /// Like check(name), and also whether any net that the name gives suits the rules.
  Result<> check(std::string_view name, const Rules& rules);
  /// `name` must have passed check().
  std::shared_ptr<Bot> built_in_player(std::string_view name) const;

  /// Whether a command was given for this name.
  Result<> check_outside(std::string_view name) const;
  /// `name` must have passed check_outside(). Asked again for the same `slot`, it gives the same
  /// bot, so that one process serves a seat game after game.
  SeatedBot outside_player(std::string_view name, int slot);

private:
  const BotCommand* command_for(std::string_view name) const;

  std::vector<BotCommand> commands_;
  BotOptions options_;
  std::map<std::string, std::shared_ptr<const Net>, std::less<>> nets_;
  std::map<std::pair<const BotCommand*, int>, std::shared_ptr<OutsideBot>> outside_;
};

}  // namespace ludo
