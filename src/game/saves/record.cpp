#include "game/saves/record.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "base/formats/json.hpp"
#include "base/text/text.hpp"
#include "bots/protocol.hpp"
#include "game/model/scores.hpp"
#include "rules/options.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

/// Not a stream, so that pugixml may have been built with another C++ library.
struct TextWriter final : pugi::xml_writer {
  std::string text;

  void write(const void* bytes, std::size_t size) override {
    text.append(static_cast<const char*>(bytes), size);
  }
};

using Attributes = std::vector<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           const Attributes& attributes = {}) {
  pugi::xml_node element = parent.append_child(name);
  // pugixml would write the control characters that XML forbids.
  for (const auto& [key, value] : attributes)
    element.append_attribute(key) = printable(value).c_str();
  return element;
}

Attributes::value_type colour_attribute(Colour colour) {
  return {"colour", std::string(to_string(colour))};
}

void add_seat(pugi::xml_node parent, Colour colour, const Seat& seat) {
  add_element(
      parent, "seat",
      {colour_attribute(colour), {"kind", seat.is_human() ? "human" : "bot"}, {"name", seat.name}});
}

void add_setup(pugi::xml_node root, const Game& game) {
  const auto rules = add_element(root, "rules", {{"name", game.setup().variant.name}});
  for (const Option* option : stored_options(game.rules())) {
    add_element(
        rules, "option",
        {{"name", std::string(option->name)}, {"value", option_text(game.rules(), *option)}});
  }
  const auto seats = add_element(root, "seats");
  for (const Colour colour : clockwise(game.position().seated())) {
    add_seat(seats, colour, game.setup().seats[colour]);
  }
}

/// A later move of a hand goes into the element of its roll, unless the game began or a seat
/// changed hands just before it.
void add_play(pugi::xml_node rolls, const Rules& rules, const Play& play) {
  pugi::xml_node roll = rolls.last_child();
  if (play.roll != no_roll || roll.name() != std::string_view("roll")) {
    Attributes attributes{
        colour_attribute(play.colour()), {"position", to_string(play.before)}, {"next", ""}};
    if (play.roll.second != 0)
      attributes.insert(attributes.begin() + 1, {"second", std::to_string(play.roll.second)});
    if (play.roll != no_roll)
      attributes.insert(attributes.begin() + 1, {"value", std::to_string(play.roll.pips)});
    roll = add_element(rolls, "roll", attributes);
  }
  roll.attribute("next") = to_string(play.outcome.next).c_str();
  if (!play.move) return;
  Attributes attributes{{"from", std::to_string(play.move->from)},
                        {"to", std::to_string(play.move->to)}};
  if (const auto step = step_to_record(rules, *play.move))
    attributes.emplace_back("step", std::to_string(*step));
  const auto move = add_element(roll, "move", attributes);
  for (const Capture& capture : captures(rules, play.before, *play.move)) {
    add_element(move, "capture",
                {colour_attribute(capture.colour), {"from", std::to_string(capture.from)}});
  }
}

void add_result(pugi::xml_node root, const Game& game) {
  const Attributes::value_type position{"position", to_string(game.position())};
  if (game.phase() != Phase::over) {
    add_element(root, "result", {{"state", "unfinished"}, position});
    return;
  }
  const bool drawn = winners(game.rules(), game.position()).empty();
  const auto result = add_element(root, "result", {{"state", drawn ? "draw" : "won"}, position});
  for (const Score& score : scores_of(game)) {
    add_element(result, "place",
                {colour_attribute(score.colour), {"number", std::to_string(score.place)}});
  }
}

}  // namespace

Json play_json(const Play& play) {
  Json object{{"position", to_string(play.before)}};
  if (play.roll != no_roll) object["roll"] = roll_json(play.roll);
  if (play.move) object.update({{"from", play.move->from}, {"step", play.move->step}});
  return object;
}

std::string record_json(const Game& game) {
  std::string text;
  for (const Play& play : game.plays()) {
    Json line = play_json(play);
    line["next"] = to_string(play.outcome.next);
    text += json_text(line) + "\n";
  }
  return text;
}

std::string record_xml(const SavedGame& saved) {
  const Game& game = saved.game;
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  const auto root = add_element(document.root(), "game",
                                {{"version", "1"},
                                 {"started", saved.header.started},
                                 {"undos", std::to_string(game.undos())},
                                 {"hints", std::to_string(game.hints())}});
  add_setup(root, game);
  const auto opening = add_element(root, "opening");
  for (const Opening::Throw& thrown : game.opening().throws()) {
    add_element(opening, "throw",
                {colour_attribute(thrown.colour), {"value", std::to_string(thrown.roll.pips)}});
  }
  const auto rolls = add_element(root, "rolls");
  for (std::size_t index = 0; index <= game.plays().size(); ++index) {
    for (const SeatChanged& change : game.seat_changes_before(index))
      add_seat(rolls, change.colour, change.seat);
    if (index < game.plays().size()) add_play(rolls, game.rules(), game.plays()[index]);
  }
  add_result(root, game);

  TextWriter writer;
  document.save(writer, "  ");
  return writer.text;
}

}  // namespace ludo
