// A yardstick, so its play never changes: any legal move, each equally likely.
#include "bots/built_in.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

class RandomBot final : public Bot {
public:
  // 62 bits as a fraction of at most four moves. The bias is below one part in 10^18.
  Move choose(const Choice& choice) override {
    return choice.moves[((choice.seed >> 2) * choice.moves.size()) >> 62];
  }
};

}  // namespace

BotKind random_bot() {
  return {"random", N_("playful bot"), N_("plays any move, by chance"), make_bot<RandomBot>};
}

}  // namespace ludo
