#include "game/table.hpp"

#include <stdexcept>
#include <utility>

#include "base/overloaded.hpp"
#include "bots/built_in.hpp"
#include "rules/standing.hpp"

namespace ludo {

Table::Table(EventLoop& loop, Game game)
    : loop_(loop), game_(std::move(game)), dice_(game_.setup().seed) {
  for (const Colour colour : all_colours) {
    const Seat& seat = game_.seat(colour);
    if (seat.kind != Seat::Kind::bot) continue;
    const BotKind* kind = find_bot(seat.name);
    if (kind == nullptr) throw std::invalid_argument("no bot is called " + seat.name);
    bots_[colour] = kind->make();
  }
}

std::optional<Refusal> Table::submit(Colour seat, const Action& action) {
  return record(std::visit(
      Overloaded{
          [&](const RollDie&) -> Event {
            if (game_.phase() == Phase::opening) {
              return OpeningRolled{seat, Roll{dice_.opening_roll(game_.opening().throws().size())}};
            }
            return Rolled{seat, Roll{dice_.roll(game_.plays().size())}};
          },
          [&](const PickMove& pick) -> Event { return Moved{seat, pick.from}; },
      },
      action));
}

void Table::proceed() {
  if (std::exchange(stepping_, true)) return;
  // Posted, so that a game of bots leaves room for keys and signals between its steps.
  loop_.post(lifetime_.guard([this] {
    stepping_ = false;
    if (game_.need() == Need::nothing) step();
  }));
}

void Table::step() {
  const auto actor = game_.actor();
  switch (game_.phase()) {
    case Phase::opening:
    case Phase::roll: submit(*actor, RollDie{}); break;
    case Phase::begin: {
      const ColourSet seated = game_.position().seated();
      record(Began{actor.value_or(clockwise(seated)[dice_.lot(seated.size())])});
      break;
    }
    case Phase::move:
      if (game_.moves().empty()) {
        record(Passed{*actor});
      } else if (game_.moves().size() == 1) {
        submit(*actor, PickMove{game_.moves().front().from});
      } else {
        ask_bot(*actor);
      }
      break;
    case Phase::over: break;
  }
}

void Table::ask_bot(Colour colour) {
  const Choice choice{game_.rules(), game_.position(), *game_.roll(), game_.moves(),
                      dice_.bot_seed(game_.plays().size())};
  const auto answer = std::make_shared<Move>();
  stepping_ = true;
  loop_.work([bot = bots_[colour], choice, answer] { *answer = bot->choose(choice); },
             lifetime_.guard([this, colour, answer] {
               stepping_ = false;
               if (submit(colour, PickMove{answer->from})) {
                 throw std::logic_error("a bot chose a move that it was not offered");
               }
             }));
}

std::optional<Refusal> Table::record(const Event& event) {
  if (const auto refusal = game_.check(event)) return refusal;
  game_.apply(event);
  if (listener_) listener_(event);
  return std::nullopt;
}

}  // namespace ludo
