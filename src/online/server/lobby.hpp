// Who holds which seat of a table.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/model/event.hpp"
#include "game/table/online_status.hpp"
#include "online/fair_dice.hpp"

namespace ludo {

/// A client is known by its key, the hash of its token. Once the game has begun, the lobby never
/// changes.
struct Lobby {
  Seats seats;
  PerColour<std::string> holders = {};
  Contributions contributions = {};
  std::string owner = {};
  bool starts_when_full = false;

  /// The owner holds the people's seats.
  static Lobby of(const TablePlan& plan, const std::string& owner);

  ColourSet colours_of(const std::string& key) const;
  /// Whether every person has contributed to the dice.
  bool has_all_contributions() const;

  /// Seats all the names, in the `preferred` colours first, or none. Returns whether it did.
  bool seat(const std::string& key, std::span<const std::string> names, ColourSet preferred);
  void contribute(const std::string& key, const std::string& value);
  std::optional<Refusal> change_colour(const std::string& key, ChangeColour change);
  std::optional<Refusal> set_seat(const SetSeat& set);
  void release(Colour colour);

  friend bool operator==(const Lobby&, const Lobby&) = default;
};

}  // namespace ludo
