#include "online/fair_dice.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "online/secrets.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

std::string name_of_draw(const Game& game) {
  if (game.phase() == Phase::begin) return "lot 0";
  if (game.phase() == Phase::opening)
    return fmt::format("opening {}", game.opening().throws().size());
  return fmt::format("roll {}", game.plays().size());
}

/// The number in `hex` is so large that no result is favoured by more than 2^-253.
int remainder_of(std::string_view hex, int count) {
  int rest = 0;
  for (const char digit : hex)
    rest = ((16 * rest) + (digit <= '9' ? digit - '0' : digit - 'a' + 10)) % count;
  return rest;
}

std::optional<Roll> roll_in(const Event& event) {
  if (const auto* rolled = std::get_if<Rolled>(&event)) return rolled->roll;
  if (const auto* rolled = std::get_if<OpeningRolled>(&event)) return rolled->roll;
  return std::nullopt;
}

}  // namespace

DiceSource fair_dice(const std::string& secret, const Contributions& contributions) {
  const std::string key = hash_of(fmt::format("{}{}", secret, joined(contributions.values, "")));
  return [key](const Game& game, int count) {
    return remainder_of(hash_of(key + " " + name_of_draw(game)), count);
  };
}

Result<int> check_dice(const DiceProof& proof, const Setup& setup, std::span<const Event> events) {
  if (hash_of(proof.secret) != proof.commitment)
    return failure(tr("its secret is not the one that it promised"));
  const DiceSource dice_source = fair_dice(proof.secret, proof.contributions);
  const ColourList colours = clockwise(taken(setup.seats));
  Game game(setup);
  int rolls = 0;
  for (const Event& event : events) {
    if (const auto roll = roll_in(event)) {
      ++rolls;
      if (const int due = 1 + dice_source(game, 6); roll->pips != due) {
        return failure(tr("roll {number} was a {found}, and should have been a {due}",
                          "number"_a = rolls, "found"_a = roll->pips, "due"_a = due));
      }
    }
    const auto* began = std::get_if<Began>(&event);
    if (began != nullptr && !game.actor() &&
        began->colour != colours[dice_source(game, static_cast<int>(colours.size()))]) {
      return failure(tr("the lot should have fallen on another colour"));
    }
    game.apply(event);
  }
  return rolls;
}

}  // namespace ludo
