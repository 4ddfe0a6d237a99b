// The move whose outcome a self-taught net likes best.
#include "bots/built_in.hpp"
#include "bots/net/net_bot.hpp"
#include "bots/net/search.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

class HardBot final : public NetBot {
public:
  using NetBot::NetBot;

  Move choose(const Choice& choice) override {
    const Evaluator& evaluator = evaluator_for(choice);
    if (const int budget = budget_of_hard(evaluator); budget > 0)
      return best_by_search(choice, budget);
    return evaluator.best_of(choice.position, choice.moves).move;
  }
};

}  // namespace

BotKind hard_bot() {
  return {"hard", N_("hard bot"), N_("taught itself by playing"), make_net_bot<HardBot>, true};
}

}  // namespace ludo
