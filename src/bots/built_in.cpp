#include "bots/built_in.hpp"

#include <array>

#include "rules/words.hpp"

namespace ludo {

std::span<const BotKind> all_bots() {
#define LUDO_LIST_BOT(function) function(),
  static const std::array bots{LUDO_BUILT_IN_BOTS(LUDO_LIST_BOT)};
#undef LUDO_LIST_BOT
  return bots;
}

const BotKind* find_bot(std::string_view name) {
  for (const BotKind& kind : all_bots()) {
    if (same_word(kind.name, name)) return &kind;
  }
  return nullptr;
}

}  // namespace ludo
