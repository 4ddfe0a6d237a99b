#include "ui/play/early_keys.hpp"

#include "rules/dice_faces.hpp"
#include "rules/hand_ends.hpp"

namespace ludo {
namespace {

/// Whose roll comes next, if no choice comes before it.
std::optional<Colour> next_to_roll(const Game& game) {
  if (game.phase() != Phase::move) return game.actor();
  if (game.has_choice()) return std::nullopt;
  if (game.moves().empty())
    return after_pass(game.rules(), game.position(), *game.roll()).next.turn();
  return ends_of_hand(game.rules(), game.position(), game.moves()).front().turn();
}

}  // namespace

std::optional<int> typed_face(Key key) {
  const int pips = static_cast<int>(key) - '0';
  return is_face(pips) ? std::optional(pips) : std::nullopt;
}

std::optional<EarlyKey> early_key_for(Key key, const Game& game, ColourSet here,
                                      std::optional<Colour> keyboard, bool submitted) {
  const auto is_ours = [&](std::optional<Colour> colour) {
    return colour && here.contains(*colour) && game.seat(*colour).is_human();
  };
  if (key == Key::click || game.phase() == Phase::over) return std::nullopt;
  if (submitted) {
    const bool is_after_move = key == Key::space && game.phase() == Phase::move;
    return is_after_move ? std::optional(EarlyKey{key, Need::roll}) : std::nullopt;
  }
  if (game.need() == Need::move && is_ours(game.actor())) {
    // Nobody has seen the moves for a later step while the move before it is being shown.
    return key != Key::space && game.roll() != no_roll ? std::optional(EarlyKey{key, Need::move})
                                                       : std::nullopt;
  }
  if (game.dice() == DiceMode::manual)
    return typed_face(key) ? std::optional(EarlyKey{key, Need::typed_roll}) : std::nullopt;
  if (key != Key::space && key != Key::enter) return std::nullopt;

  // A key that comes with a person's last roll of a turn is more likely a doubled one.
  const bool has_own_roll = game.phase() == Phase::move && is_ours(game.actor());
  const bool rolls_again = is_ours(keyboard) && next_to_roll(game) == keyboard;
  const bool is_alone = count_people(game.seats(), here) == 1;
  return rolls_again || (is_alone && !has_own_roll) ? std::optional(EarlyKey{key, Need::roll})
                                                    : std::nullopt;
}

}  // namespace ludo
