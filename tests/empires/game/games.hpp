// Games of Empires for the tests, and people who play them.
#pragma once

#include "base/text/encoding.hpp"
#include "empires/game/save_format.hpp"
#include "empires/game/saves.hpp"
#include "empires/game/seating.hpp"
#include "support/check.hpp"

namespace ludo::empires::test {

using enum Colour;
using ludo::test::contains;

inline Seats seating(std::string_view text) {
  return read_seating(text).value();
}

inline Setup setup_of(std::string_view seats, Seed seed = 1,
                      const Numbers& numbers = usual_numbers) {
  return {seating(seats), seed, &numbers};
}

template <typename T>
std::string error_of(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

inline void give(Game& game, const Order& order, bool follows = false) {
  REQUIRE(!check(game.world(), order));
  game.give(order, follows);
}

inline void wait_for_person(Game& game) {
  while (game.goes_on_alone()) game.go_on();
}

/// One order. A person gives that of a bot which is after coins.
inline void step(Game& game) {
  if (game.goes_on_alone()) {
    game.go_on();
  } else {
    give(game, follow(game.world(), {Victory::economy}));
  }
}

/// Or until the game is over.
inline void play_to_round(Game& game, int round) {
  while (!game.world().is_over && game.world().round < round) step(game);
}

inline void play_to_end(Game& game) {
  play_to_round(game, usual_numbers.last_round + 1);
}

/// Of a game whose news nobody has taken.
inline std::string save_text(Game game) {
  return header_line(game.setup()) + "\n" + take_news_lines(game);
}

inline Result<SavedGame> parse(std::string text) {
  return decode_text(std::move(text)).and_then([](const std::string& decoded) {
    return parse_save(decoded, "save");
  });
}

inline bool is_same_game(const Game& a, const Game& b) {
  const auto same_entry = [](const Entry& x, const Entry& y) {
    return x == y && x.before == y.before && x.is_persons_choice == y.is_persons_choice;
  };
  return a.setup().seed == b.setup().seed && a.seats() == b.seats() && a.world() == b.world() &&
         std::ranges::equal(a.history(), b.history(), same_entry);
}

}  // namespace ludo::empires::test
