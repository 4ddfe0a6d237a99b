// Who holds which seat of a table.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/model/event.hpp"
#include "game/table/online_requests.hpp"

namespace ludo {

/// `holders` and `owner` are hashes of tokens. In a game, only the holders of seats change.
struct Lobby {
  Seats seats;
  PerColour<std::string> holders = {};
  PerColour<std::string> commitments = {};  ///< of the first chains of those seated in the lobby
  std::string owner = {};
  bool starts_when_full = false;
  ColourSet handed_over = {};  ///< to bots, at their players' own request

  /// The owner holds the people's seats.
  static Lobby of(const TablePlan& plan, const std::string& owner);

  ColourSet colours_of(const std::string& token_hash) const;
  bool has_all_commitments() const;

  /// Seats all the names, in the `preferred` colours first, or none. Returns whether it did.
  bool seat(const std::string& token_hash, std::span<const std::string> names, ColourSet preferred);
  void give(Colour colour, const std::string& token_hash, const std::string& name);
  void commit(const std::string& token_hash, const std::string& commitment);
  std::optional<Refusal> change_colour(const std::string& token_hash, ChangeColour change);
  std::optional<Refusal> set_seat(const SetSeat& set);
  void release(Colour colour);

  friend bool operator==(const Lobby&, const Lobby&) = default;
};

}  // namespace ludo
