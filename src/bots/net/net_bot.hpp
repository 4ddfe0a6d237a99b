// What the bots that play by a net have in common.
#pragma once

#include <memory>
#include <optional>

#include "bots/net/judge.hpp"
#include "ludo/bot.hpp"

namespace ludo {

class NetBot : public Bot {
public:
  /// With no net, it takes the nearest built-in one for each game.
  explicit NetBot(std::shared_ptr<const Net> net) : own_net_(std::move(net)) {}

protected:
  const Judge& judge_for(const Choice& choice);

private:
  std::shared_ptr<const Net> own_net_;
  std::optional<Judge> judge_;
  int players_ = 0;
};

}  // namespace ludo
