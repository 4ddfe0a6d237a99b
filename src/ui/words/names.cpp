#include "ui/words/names.hpp"

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/ladder.hpp"
#include "game/model/seat_bots.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

constexpr int longest_name = 16;

}  // namespace

bool has_own_name(const Seat& seat) {
  if (seat.is_human()) return columns_of(seat.name) > 0;
  return is_stock_bot(seat) && is_animal(seat.name);
}

std::string short_player_name(const Seats& seats, Colour colour) {
  const Seat& seat = seats[colour];
  if (!has_own_name(seat)) return colour_name(colour);
  return seat.is_human() ? short_name(seat.name) : translated(built_in_bot(seat)->label);
}

std::string yard_name(const Seats& seats, Colour colour) {
  const Seat& seat = seats[colour];
  return seat.is_human() || has_own_name(seat) ? short_player_name(seats, colour) : bot_label(seat);
}

std::string short_name(const std::string& name) {
  return cut_to(name, longest_name);
}

std::string name_and_colour(const Seats& seats, Colour colour) {
  const std::string name = short_player_name(seats, colour);
  return name == colour_name(colour) ? name : fmt::format("{} ({})", name, colour_name(colour));
}

std::string player_name(const Seats& seats, Colour colour) {
  std::string name = short_player_name(seats, colour);
  for (const Colour other : clockwise(taken(seats))) {
    if (other != colour && short_player_name(seats, other) == name)
      return name_and_colour(seats, colour);
  }
  return name;
}

Names names_of(const Seats& seats) {
  Names names;
  for (const Colour colour : all_colours) names[colour] = player_name(seats, colour);
  return names;
}

std::string player_names(const Seats& seats, ColourSet colours) {
  return names_text(names_of(seats), colours);
}

std::string turn_title(const Seats& seats, Colour colour) {
  return tr("{name}'s turn", "name"_a = player_name(seats, colour));
}

std::string bot_label(const Seat& seat) {
  if (seat.kind != Seat::Kind::bot) return {};
  const BotName name(seat.name);
  const BotKind* kind = built_in_bot(seat);
  if (kind == nullptr) return short_name(seat.name);
  if (has_own_name(seat)) return tr("{name} bot", "name"_a = translated(kind->label));
  if (name.net_path.empty()) return translated(kind->label);
  return short_name(
      fmt::format("{}:{}", name.word, name.net_path.substr(name.net_path.rfind('/') + 1)));
}

std::string bot_in_a_sentence(const Seat& seat) {
  return is_stock_bot(seat) ? bot_label(seat) : tr("bot \"{name}\"", "name"_a = bot_label(seat));
}

bool is_only_human(const Seats& seats, Colour colour, ColourSet here) {
  return seats[colour].is_human() && here.contains(colour) && count_people(seats, here) == 1;
}

std::string variant_title(const Variant& variant) {
  const std::string name = cut_to(variant.name, 2 * longest_name);
  const Preset* preset = preset_of(variant);
  const Rules base = preset != nullptr ? preset->rules : Rules{};
  const bool is_short =
      variant.rules.pawns == pawns_in_short_game && base.pawns > pawns_in_short_game;
  std::string title = tr("{name} rules", "name"_a = name);
  if (preset == nullptr) {
    title = tr("rules from {file}", "file"_a = name);
  } else if (variant.rules != (is_short ? short_game(base) : base)) {
    title = tr("{preset} with house rules", "preset"_a = name);
  }
  return is_short ? as_short_game(title) : title;
}

std::string as_short_game(const std::string& rules) {
  return tr("{rules}, short game", "rules"_a = rules);
}

}  // namespace ludo
