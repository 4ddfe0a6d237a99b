// The bots that a seat can name.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "ludo/bot.hpp"

// To add a bot, write a file in this folder that defines `BotKind NAME_bot()`, and a line here.
#define LUDO_BUILT_IN_BOTS(BOT) \
  BOT(random_bot)               \
  BOT(easy_bot)                 \
  BOT(medium_bot)               \
  BOT(snail_bot)                \
  BOT(duck_bot)                 \
  BOT(hare_bot)                 \
  BOT(fox_bot)                  \
  BOT(owl_bot)                  \
  BOT(hard_bot)                 \
  BOT(expert_bot)

namespace ludo {

struct Net;

struct BotKind {
  std::string_view name;
  const char* label;  ///< untranslated; what players see
  const char* blurb;  ///< untranslated; a few words on how it plays
  std::unique_ptr<Bot> (*make_with)(const std::shared_ptr<const Net>& net);
  bool takes_net = false;  ///< whether a seat can name a net for it
  bool is_slow = false;    ///< a choice takes milliseconds, and so needs a thread
  /// Whether an outside bot may have this name. Every bot added since the first release must allow
  /// it, since users may have taken the name first.
  bool yields_name = false;

  std::unique_ptr<Bot> make() const { return make_with(nullptr); }
};

template <typename ConcreteBot>
std::unique_ptr<Bot> make_bot(const std::shared_ptr<const Net>& /*net*/) {
  return std::make_unique<ConcreteBot>();
}

template <typename ConcreteBot>
std::unique_ptr<Bot> make_net_bot(const std::shared_ptr<const Net>& net) {
  return std::make_unique<ConcreteBot>(net);
}

#define LUDO_DECLARE_BOT(function) BotKind function();
LUDO_BUILT_IN_BOTS(LUDO_DECLARE_BOT)
#undef LUDO_DECLARE_BOT

std::span<const BotKind> all_bots();
const BotKind* find_bot(std::string_view name);

}  // namespace ludo
