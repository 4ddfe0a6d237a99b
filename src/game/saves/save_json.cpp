#include "game/saves/save_json.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/formats/read_values.hpp"
#include "base/formats/rules_builder.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/protocol.hpp"
#include "game/model/seat_bots.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

// In the order of Event's alternatives, and of Seat::Kind.
constexpr std::array<std::string_view, 9> event_types{"opening", "begin", "roll", "move", "pass",
                                                      "undo",    "dice",  "seat", "hint"};
constexpr std::array<std::string_view, 4> seat_kinds{"empty", "human", "bot", "remote"};
constexpr std::array<std::string_view, 2> purposes{"game", "practice"};
static_assert(event_types.size() == std::variant_size_v<Event>);

Result<Rules> rules_from(const ParsedJson& object) {
  RulesBuilder builder{Rules{}};
  if (auto done = builder.set_all(object); !done) return Failed(done.error());
  // A default for a missing option would silently make this another game.
  if (const Option* option = builder.first_unset()) {
    return bad_input(tr("{option} is missing", "option"_a = option->name));
  }
  return builder.finish();
}

Result<PerColour<int>> head_start_from(const ParsedJson& object) {
  PerColour<int> pawns;
  JsonFields fields(object);
  for (const auto& [key, value] : object.items()) {
    const auto colour = read_colour(key);
    if (!colour) return Failed(colour.error());
    pawns[*colour] = fields.number(key);
  }
  return fields.finish(pawns);
}

/// Whether the dice fit the game is for the game to say.
Roll roll_from(JsonFields& fields) {
  const std::string text = fields.dice_text("roll");
  if (text.find(',') == std::string::npos) return Roll{fields.number("roll")};
  return fields.take("roll", read_roll(2, text));
}

Json seat_json(const Seat& seat) {
  Json object{{"kind", seat_kinds[static_cast<std::size_t>(seat.kind)]}, {"name", seat.name}};
  if (needs_built_in_mark(seat)) object["built_in"] = true;
  return object;
}

Json seat_change_json(const SeatChanged& change) {
  Json object = seat_json(change.seat);
  if (!change.fault.empty()) object["fault"] = change.fault;
  return object;
}

}  // namespace

Variant variant_from(JsonFields& fields) {
  const std::string name = printable(fields.text("rules_name"));
  // A save from before a preset was added has no mark, and means the user's rules of that name.
  return fields.flag("built_in") ? Variant{name} : own_variant(name, {});
}

Seat seat_from(JsonFields& fields) {
  const auto kind = static_cast<Seat::Kind>(fields.choice("kind", seat_kinds));
  const bool named = kind == Seat::Kind::bot || fields.has("name");
  const std::string name = named ? printable(fields.text("name")) : "";
  // A save from before a bot was built in has no mark, and means the user's program of that name.
  return kind == Seat::Kind::bot && !fields.flag("built_in") ? outside_bot_seat(name)
                                                             : Seat{kind, name};
}

Result<Seats> seats_from(const ParsedJson& object) {
  Seats seats;
  for (const auto& [key, value] : object.items()) {
    const auto colour = read_colour(key);
    if (!colour) return Failed(colour.error());
    JsonFields fields(value);
    auto seat = fields.finish(seat_from(fields));
    if (!seat) return failed_at(key, seat.error());
    seats[*colour] = std::move(*seat);
  }
  return seats;
}

Json seats_json(const Seats& seats) {
  Json object = Json::object();
  for (const Colour colour : clockwise(taken(seats)))
    object[to_string(colour)] = seat_json(seats[colour]);
  return object;
}

Json setup_json(const Setup& setup) {
  Json object{{"rules_name", setup.variant.name},
              {"rules", rules_json(setup.variant.rules)},
              {"seats", seats_json(setup.seats)},
              // The seed is text, since many JSON tools round numbers above 2^53.
              {"seed", std::to_string(setup.seed)},
              {"dice", to_string(setup.dice)}};
  if (const Preset* preset = preset_of(setup.variant); preset != nullptr && preset->is_added)
    object["built_in"] = true;
  if (setup.position) object["position"] = to_string(*setup.position);
  for (const Colour colour : all_colours) {
    if (setup.head_start[colour] > 0)
      object["head_start"][to_string(colour)] = setup.head_start[colour];
  }
  if (setup.is_practice) object["purpose"] = purposes[1];
  return object;
}

Setup setup_from(JsonFields& fields) {
  Setup setup;
  setup.variant = variant_from(fields);
  setup.variant.rules = fields.take("rules", rules_from(fields.object("rules")));
  setup.seats = fields.take("seats", seats_from(fields.object("seats")));
  setup.seed = fields.take("seed", read_seed(fields.text("seed")));
  setup.dice = static_cast<DiceMode>(fields.choice("dice", dice_words));
  if (fields.has("position")) {
    setup.position =
        fields.take("position", read_open_position(setup.variant.rules, fields.text("position")));
  }
  if (fields.has("head_start"))
    setup.head_start = fields.take("head_start", head_start_from(fields.object("head_start")));
  setup.is_practice = fields.has("purpose") && fields.choice("purpose", purposes) == 1;
  return setup;
}

Json event_json(const Event& event) {
  Json line{{"type", event_types[event.index()]}};
  const auto put_if_any = [&](const char* key, std::optional<int> number) {
    if (number) line[key] = *number;
  };
  std::visit(
      [&](const auto& each) {
        if constexpr (requires { each.colour; }) line["colour"] = to_string(each.colour);
        if constexpr (requires { each.roll; }) line["roll"] = roll_json(each.roll);
        if constexpr (requires { each.from; }) line["from"] = each.from;
        if constexpr (requires { each.events; }) line["events"] = each.events;
        if constexpr (requires { each.dice; }) line["dice"] = to_string(each.dice);
        if constexpr (requires { each.thrown; }) {
          if (each.thrown) line["dice"] = to_string(*each.thrown);
        }
        if constexpr (requires { each.stopped; }) put_if_any("stopped", each.stopped);
        if constexpr (requires { each.step; }) put_if_any("step", each.step);
        if constexpr (requires { each.seat; }) line.update(seat_change_json(each));
      },
      event);
  return line;
}

bool is_event_type(std::string_view type) {
  return std::ranges::count(event_types, type) > 0;
}

Event event_from(JsonFields& fields) {
  const std::string_view type = event_types[fields.choice("type", event_types)];
  if (type == "undo") return Undone{fields.number("events")};
  const auto dice = [&] { return static_cast<DiceMode>(fields.choice("dice", dice_words)); };
  if (type == "dice") return DiceChanged{dice()};
  const Colour colour = fields.take("colour", read_colour(fields.text("colour")));
  if (type == "opening") return OpeningRolled{colour, roll_from(fields)};
  if (type == "begin") return Began{colour};
  if (type == "roll") {
    return Rolled{colour, roll_from(fields),
                  fields.has("dice") ? std::optional(dice()) : std::nullopt};
  }
  const auto number_if_any = [&](std::string_view key) {
    return fields.has(key) ? std::optional(fields.number(key)) : std::nullopt;
  };
  if (type == "move") return Moved{colour, fields.number("from"), number_if_any("step")};
  if (type == "hint") return Hinted{colour, number_if_any("stopped"), number_if_any("step")};
  if (type == "seat") {
    return SeatChanged{colour, seat_from(fields),
                       fields.has("fault") ? printable(fields.text("fault")) : ""};
  }
  return Passed{colour};
}

}  // namespace ludo
