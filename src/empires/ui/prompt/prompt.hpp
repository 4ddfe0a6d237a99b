// What a person is asked and may answer. The full screen and plain mode both show a Prompt.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "empires/game/game.hpp"

namespace ludo::empires {

/// What a person has picked on the way to an order.
struct Draft {
  std::optional<Slot> subject = std::nullopt;    ///< the city or the unit
  std::optional<bool> as_army = std::nullopt;    ///< with that unit's companion
  std::optional<Exchange> offer = std::nullopt;  ///< an exchange that still needs its price
  std::optional<March> attack = std::nullopt;    ///< an attack that awaits confirmation
};

/// Gives the standing orders.
struct CarryOn {};
/// Goes back to the upkeep or the trade that was passed for the person.
struct ReopenTurn {};

struct Option {
  std::string label;
  std::string tag;      ///< its price or its point, in a word or two
  std::string detail;   ///< its cost and its effect, in sentences
  std::string refusal;  ///< why it is not allowed; empty if it is
  std::variant<Order, Draft, CarryOn, ReopenTurn> outcome;
  int number = 0;  ///< the rank or the amount that sets the option apart in its choice
  std::optional<Order> sequel = std::nullopt;  ///< given after `outcome`, if allowed then
  std::optional<Tile> site = std::nullopt;     ///< the cell of the city that the option is about

  bool is_allowed() const { return refusal.empty(); }
  /// The refusal, if there is one, and then the detail.
  std::string explanation() const;
};

/// The keys of a long list. After the digits come letters that mean nothing else.
inline constexpr std::string_view numbered_keys = "123456789adfghioxyz";

inline constexpr std::string_view key_to_carry_on = "r";

/// A row of the list. Most choices have one option; with more, `dial` selects among them.
struct Choice {
  std::string key;
  std::vector<Option> options;
  std::size_t dial = 0;

  const Option& option() const { return options[dial]; }
};

struct Prompt {
  std::string title;
  std::string tag = {};  ///< the figure that matters for these choices
  std::vector<Choice> choices = {};
  std::size_t highlight = 0;
  std::optional<Slot> city = std::nullopt;
  Stack units = {};
  std::optional<Draft> back = std::nullopt;  ///< where Esc leads, in a second step
  std::optional<March> attack = std::nullopt;

  const Option& highlighted() const { return choices[highlight].option(); }
  std::optional<std::size_t> index_of(std::string_view key) const;
};

/// For a game that awaits a person.
Prompt prompt_for(const Game& game, const Draft& draft = {});

struct Chosen {
  std::optional<Draft> draft = std::nullopt;  ///< to ask about next, if no order was given
  std::string message = {};                   ///< why the standing orders stopped
};

/// For an option that is allowed.
Chosen choose(Game& game, const Option& option);

}  // namespace ludo::empires
