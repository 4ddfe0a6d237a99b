#include "empires/game/save_format.hpp"

#include <nlohmann/json.hpp>

#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"
#include "empires/rules/map_maker.hpp"
#include "game/saves/save_format.hpp"
#include "game/saves/save_json.hpp"
#include "game/saves/save_lines.hpp"
#include "rules/words.hpp"

namespace ludo::empires {
namespace {

// The orders, as in their variant, and then Ludo's own two events.
constexpr Words<22> line_types{"pass",      "found",    "govern",   "offer",  "answer", "recruit",
                               "build",     "culture",  "research", "roll",   "march",  "rest",
                               "sacrifice", "learn",    "bonus",    "unrest", "grow",   "wares",
                               "mint",      "withdraw", "undo",     "seat"};
static_assert(line_types.size() == std::variant_size_v<Order> + 2);

constexpr std::string_view terrain_letters = "mfpdw";
constexpr std::string_view space_flight_word = "space_flight";

Json map_json(const Map& map) {
  Json rows = Json::array();
  for (int y = 0; y < map_side; ++y) {
    std::string row;
    for (int x = 0; x < map_side; ++x)
      row += terrain_letters[static_cast<std::size_t>(map[{x, y}])];
    rows.push_back(row);
  }
  return rows;
}

Result<Map> map_from(const Numbers& numbers, const std::vector<std::string>& rows) {
  Map map;
  bool is_whole = rows.size() == map_side;
  for (int y = 0; is_whole && y < map_side; ++y) {
    const std::string row = folded(trimmed(rows[y]));
    is_whole =
        row.size() == map_side && row.find_first_not_of(terrain_letters) == std::string::npos;
    for (int x = 0; is_whole && x < map_side; ++x)
      map[{x, y}] = static_cast<Terrain>(terrain_letters.find(row[x]));
  }
  if (!is_whole) return bad_input(tr("it takes 15 rows of 15 letters, each m, f, p, d or w"));
  if (!is_fair(numbers, map))
    return bad_input(tr("it favours a colour, or leaves a capital or a site too poor"));
  return map;
}

Result<Civilisations> civilisations_from(const ParsedJson& object, ColourSet seated) {
  JsonFields fields(object);
  Civilisations civilisations;
  for (const Colour colour : turn_order(seated))
    civilisations[colour] =
        every<Civilisation>[fields.choice(to_string(colour), words_of(Civilisation{}))];
  return fields.finish(civilisations).and_then(check_civilisations);
}

/// Takes the fields of an order out of a line. FieldWriter puts them in, so each is named once.
struct FieldReader {
  JsonFields& fields;

  void operator()(std::string_view key, int& number) const { number = fields.number(key); }
  void operator()(std::string_view key, bool& truth) const {
    truth = fields.has(key) && fields.take(key, read_truth(fields.text(key)));
  }
  void operator()(Tile& offset) const {
    if (fields.has("east")) offset.x = fields.number("east");
    if (fields.has("south")) offset.y = fields.number("south");
  }
  void operator()(std::string_view key, Colour& colour) const {
    colour = fields.take(key, read_colour(fields.text(key)));
  }
  void operator()(std::string_view key, std::optional<TechTrack>& track) const {
    if (!same_word(trimmed(fields.text(key)), space_flight_word)) (*this)(key, track.emplace());
  }
  template <typename Kind>
  void operator()(std::string_view key, Kind& kind) const {
    kind = static_cast<Kind>(fields.choice(key, words_of(kind)));
  }
};

struct FieldWriter {
  Json& line;

  void operator()(std::string_view key, int number) const { line[key] = number; }
  void operator()(std::string_view key, bool truth) const {
    if (truth) line[key] = true;
  }
  void operator()(Tile offset) const {
    if (offset.x != 0) line["east"] = offset.x;
    if (offset.y != 0) line["south"] = offset.y;
  }
  void operator()(std::string_view key, Colour colour) const { line[key] = to_string(colour); }
  void operator()(std::string_view key, std::optional<TechTrack> track) const {
    line[key] = track ? word_of(*track) : space_flight_word;
  }
  template <typename Kind>
  void operator()(std::string_view key, Kind kind) const {
    line[key] = word_of(kind);
  }
};

template <typename AnOrder, typename Visitor>
void visit_fields(AnOrder& order, const Visitor& field) {
  if constexpr (requires { order.unit; }) field("unit", order.unit);
  if constexpr (requires { order.offset; }) field(order.offset);
  if constexpr (requires { order.second; }) field("second", order.second);
  if constexpr (requires { order.city; }) field("city", order.city);
  if constexpr (requires { order.government; }) field("government", order.government);
  if constexpr (requires { order.with; }) {
    field("with", order.with);
    field("culture", order.culture);
    field("trade", order.trade);
  }
  if constexpr (requires { order.accepts; }) field("accepts", order.accepts);
  if constexpr (requires { order.line; }) {
    field("line", order.line);
    field("rank", order.rank);
  }
  if constexpr (requires { order.building; }) field("building", order.building);
  if constexpr (requires { order.bought; }) field("bought", order.bought);
  if constexpr (requires { order.roll; }) field("roll", order.roll);
  if constexpr (requires { order.steps; }) {
    field("steps", order.steps);
    field("army", order.as_army);
  }
  if constexpr (requires { order.track; }) field("track", order.track);
}

template <std::size_t... Index>
Order blank_order(std::size_t index, std::index_sequence<Index...> /*all*/) {
  return std::array{Order(std::in_place_index<Index>)...}[index];
}

Ordered ordered_from(JsonFields& fields, std::size_t type) {
  const FieldReader field{fields};
  Ordered event{{}, blank_order(type, std::make_index_sequence<std::variant_size_v<Order>>())};
  field("colour", event.colour);
  std::visit([&](auto& order) { visit_fields(order, field); }, event.order);
  if (fields.has("strength")) field("strength", event.draw.strength);
  if (fields.has("defender")) field("defender", event.draw.line);
  field("follows", event.follows);
  return event;
}

Json ordered_json(const Ordered& event) {
  Json line{{"type", line_types[event.order.index()]}};
  const FieldWriter field{line};
  field("colour", event.colour);
  std::visit([&](const auto& order) { visit_fields(order, field); }, event.order);
  if (event.draw.strength > 0) field("strength", event.draw.strength);
  if (event.draw.strength > 0 && std::holds_alternative<March>(event.order))
    field("defender", event.draw.line);
  field("follows", event.follows);
  return line;
}

}  // namespace

std::string header_line(const Setup& setup) {
  Json header{{"format", empires_format_name},
              {"version", save_version},
              {"edition", setup.numbers->edition},
              {"seats", seats_json(setup.seats)}};
  for (const Colour colour : all_colours) {
    if (const auto civilisation = setup.civilisations[colour])
      header["civilisations"][to_string(colour)] = word_of(*civilisation);
  }
  header.update({{"seed", std::to_string(setup.seed)}, {"map", map_json(setup.map)}});
  return json_text(header);
}

std::string event_line(const Event& event) {
  if (const auto* undone = std::get_if<Undone>(&event)) return ludo::event_line(*undone);
  if (const auto* change = std::get_if<SeatChanged>(&event)) return ludo::event_line(*change);
  return json_text(ordered_json(std::get<Ordered>(event)));
}

Result<Setup> read_header(std::string_view line) {
  const auto object = read_header_object(line, empires_format_name);
  if (!object) return Failed(object.error());
  JsonFields fields(*object);
  check_version(fields, save_version);
  const int edition = fields.number("edition");
  const Numbers* numbers = numbers_of_edition(edition);
  if (numbers == nullptr) {
    fields.fail({tr("this save is for edition {found} of Empires, which this ludo doesn't have",
                    "found"_a = edition)});
    numbers = &usual_numbers;
  }
  Setup setup{.seats = fields.take("seats", seats_from(fields.object("seats"))),
              .seed = fields.take("seed", read_seed(fields.text("seed"))),
              .numbers = numbers,
              .map = fields.take("map", map_from(*numbers, fields.texts("map")))};
  if (numbers->civilisations) {
    setup.civilisations = fields.take(
        "civilisations", civilisations_from(fields.object("civilisations"), taken(setup.seats)));
  }
  if (const auto fit = check_seating(setup.seats); !fit) fields.fail(fit.error().at("seats"));
  return fields.finish(setup);
}

Result<Event> read_event(std::string_view line) {
  const auto object = parse_save_line(line);
  if (!object) return Failed(object.error());
  JsonFields fields(*object);
  if (fields.has("version")) check_version(fields, save_version);
  const std::size_t type = fields.choice("type", line_types);
  if (type < std::variant_size_v<Order>) return fields.finish<Event>(ordered_from(fields, type));
  const ludo::Event event = event_from(fields);
  const auto* undone = std::get_if<Undone>(&event);
  return fields.finish(undone != nullptr ? Event(*undone) : std::get<SeatChanged>(event));
}

}  // namespace ludo::empires
