#include "bots/roster.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/net/net_file.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

Error missing_bot(std::string_view name) {
  return {tr("this game needs the bot {name}; give its command with --bot NAME=COMMAND",
             "name"_a = in_quotes(name))};
}

}  // namespace

BotName::BotName(std::string_view name) : word(name.substr(0, name.find(':'))) {
  if (word.size() < name.size()) net_path = name.substr(word.size() + 1);
}

std::vector<std::string> Roster::outside_names() const {
  std::vector<std::string> names;
  names.reserve(commands_.size());
  for (const BotCommand& command : commands_) names.push_back(command.name);
  return names;
}

const BotCommand* Roster::command_for(std::string_view name) const {
  const auto found = std::ranges::find_if(
      commands_, [&](const BotCommand& command) { return same_word(command.name, name); });
  return found != commands_.end() ? &*found : nullptr;
}

Result<> Roster::check(std::string_view name) {
  const BotName parts(name);
  const BotKind* kind = find_bot(parts.word);
  if (kind == nullptr || (!parts.net_path.empty() && !kind->takes_net))
    return Failed(missing_bot(name));
  if (parts.net_path.empty() || nets_.contains(parts.net_path)) return {};
  const std::string path(parts.net_path);
  return read_net(path).map([&](const std::shared_ptr<const Net>& net) { nets_[path] = net; });
}

Result<> Roster::check(std::string_view name, const Rules& rules) {
  return check(name).and_then([&]() -> Result<> {
    const auto net = nets_.find(BotName(name).net_path);
    if (net == nets_.end()) return {};
    return check_board(*net->second, rules).map_error([&](const Error& error) {
      return error.at(net->first);
    });
  });
}

std::shared_ptr<Bot> Roster::built_in_player(std::string_view name) const {
  const BotName parts(name);
  const auto net = nets_.find(parts.net_path);
  return find_bot(parts.word)->make_with(net != nets_.end() ? net->second : nullptr);
}

Result<> Roster::check_outside(std::string_view name) const {
  if (command_for(name) == nullptr) return Failed(missing_bot(name));
  return {};
}

SeatedBot Roster::outside_player(std::string_view name, int slot) {
  const BotCommand* command = command_for(name);
  std::shared_ptr<OutsideBot>& bot = outside_[{command, slot}];
  if (!bot)
    bot = std::make_shared<OutsideBot>(*command, options_, static_cast<int>(outside_.size()));
  return {bot, bot.get()};
}

}  // namespace ludo
