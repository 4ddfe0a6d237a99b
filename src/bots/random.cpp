// A yardstick, so its play never changes: any legal move, each equally likely.
#include "bots/built_in.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

class RandomBot final : public Bot {
public:
  // 62 bits as a fraction of the moves, multiplied in two halves so that nothing overflows.
  Move choose(const Choice& choice) override {
    const std::uint64_t count = choice.moves.size();
    const std::uint64_t low = (choice.seed & 0xFFFF'FFFC) * count;
    return choice.moves[(((choice.seed >> 32) * count) + (low >> 32)) >> 32];
  }
};

}  // namespace

BotKind random_bot() {
  return {"random", N_("playful bot"), N_("plays any move, by chance"), make_bot<RandomBot>};
}

}  // namespace ludo
