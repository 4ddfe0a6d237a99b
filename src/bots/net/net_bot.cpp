#include "bots/net/net_bot.hpp"

#include "bots/net/shipped.hpp"

namespace ludo {

const Judge& NetBot::judge_for(const Choice& choice) {
  // Where play goes on for second place, those who are left have a smaller game.
  const int players = choice.position.seated().size() -
                      (choice.rules.teams ? 0 : static_cast<int>(choice.position.done().size()));
  if (!judge_ || judge_->rules() != choice.rules || players_ != players) {
    judge_.emplace(own_net_ ? own_net_ : nearest_net(choice.rules, players), choice.rules);
    players_ = players;
  }
  return *judge_;
}

}  // namespace ludo
