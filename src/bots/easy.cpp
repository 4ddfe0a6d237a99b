// A yardstick, so its play never changes: always the foremost pawn that can move, by its longest
// step.
#include "bots/built_in.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

class EasyBot final : public Bot {
public:
  Move choose(const Choice& choice) override { return choice.moves.back(); }
};

}  // namespace

BotKind easy_bot() {
  return {"easy", N_("easy bot"), N_("races its front pawn"), make_bot<EasyBot>};
}

}  // namespace ludo
