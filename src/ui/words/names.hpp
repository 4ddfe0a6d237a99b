// What players and rules are called.
#pragma once

#include <string>

#include "coach/why.hpp"
#include "game/model/setup.hpp"
#include "ui/kit/colour_names.hpp"

namespace ludo {

/// A person's name, cut to the length that every screen has room for.
std::string short_name(const std::string& name);
/// Whether the seat has a person who gave a name, or one of the ladder's animals.
bool has_own_name(const Seat& seat);
/// That name, or else the colour. For where the colour shows too.
std::string short_player_name(const Seats& seats, Colour colour);
/// Like short_player_name, but a bot without a name goes by its kind.
std::string yard_name(const Seats& seats, Colour colour);
/// The subject of a sentence: like short_player_name, with the colour if two have that name.
std::string player_name(const Seats& seats, Colour colour);
/// "Ada (Red)", or just "Red".
std::string name_and_colour(const Seats& seats, Colour colour);
Names names_of(const Seats& seats);
/// "Ada and Green"
std::string player_names(const Seats& seats, ColourSet colours);

/// "Ada's turn"
std::string turn_title(const Seats& seats, Colour colour);

/// "medium bot"; empty for a person.
std::string bot_label(const Seat& seat);
/// Like bot_label(), but worded so that it can follow "the".
std::string bot_in_a_sentence(const Seat& seat);

/// Whether `colour` is the only person among the colours that are played `here`.
bool is_only_human(const Seats& seats, Colour colour, ColourSet here);

/// "italian rules", "italian with house rules", or "rules from ours".
std::string variant_title(const Variant& variant);
std::string as_short_game(const std::string& rules);

}  // namespace ludo
