// What the bots that play by a net have in common.
#pragma once

#include <memory>
#include <optional>

#include "bots/net/evaluators.hpp"
#include "bots/net/lockout.hpp"
#include "bots/net/search.hpp"
#include "ludo/bot.hpp"

namespace ludo {

class NetBot : public Bot {
public:
  /// With a null `net`, the bot takes the nearest built-in net for each game.
  explicit NetBot(std::shared_ptr<const Net> net) : own_net_(std::move(net)) {}

protected:
  const Evaluator& evaluator_for(const Choice& choice) {
    if (!evaluators_ || evaluators_->rules() != choice.rules)
      evaluators_.emplace(choice.rules, own_net_);
    return evaluators_->of(choice.position);
  }

  Move best_by_search(const Choice& choice, std::optional<int> budget = std::nullopt) {
    const MoveList moves = moves_without_lockout(choice.rules, choice.position, choice.moves);
    return search(evaluator_for(choice), choice.position, moves, budget).moves.front().move;
  }

private:
  std::shared_ptr<const Net> own_net_;
  std::optional<Evaluators> evaluators_;
};

}  // namespace ludo
