// A yardstick, so its play never changes: any legal move, each equally likely.
#include "bots/built_in.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

class RandomBot final : public Bot {
public:
  // With 64 bits and at most four moves, the remainder's bias is below one part in 10^18.
  Move choose(const Choice& choice) override {
    return choice.moves[choice.seed % choice.moves.size()];
  }
};

}  // namespace

BotKind random_bot() {
  return {"random", N_("playful bot"), N_("random, for small children"), make_bot<RandomBot>};
}

}  // namespace ludo
