// The net of `hard`, with a search over the coming rolls.
#include "bots/built_in.hpp"
#include "bots/net/net_bot.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

class ExpertBot final : public NetBot {
public:
  using NetBot::NetBot;

  Move choose(const Choice& choice) override { return best_by_search(choice); }
};

}  // namespace

BotKind expert_bot() {
  return {"expert", N_("expert bot"), N_("looks many rolls ahead"), make_net_bot<ExpertBot>, true,
          true};
}

}  // namespace ludo
