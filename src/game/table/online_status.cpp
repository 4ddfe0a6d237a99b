#include "game/table/online_status.hpp"

#include <variant>

namespace ludo {
std::optional<Refusal> check_undo(const TableOptions& options, ColourSet own, const Game& game) {
  if (!options.undo) return Refusal::undo_off;
  // Once the game is over, its result stands.
  if (game.phase() == Phase::over) return Refusal::game_over;
  const auto undone = game.undo();
  const auto* moved =
      undone ? std::get_if<Moved>(game.history().last(undone->events).data()) : nullptr;
  if (moved == nullptr) return Refusal::nothing_to_undo;
  return own.contains(moved->colour) ? std::nullopt : std::optional(Refusal::not_their_choice);
}

}  // namespace ludo
