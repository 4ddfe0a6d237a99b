#include "online/message_parts.hpp"

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "base/formats/read_values.hpp"
#include "base/formats/rules_builder.hpp"
#include "base/text/translate.hpp"
#include "game/saves/save_json.hpp"
#include "online/public_text.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

Result<Rules> rules_over(const Rules& base, const ParsedJson& options) {
  RulesBuilder builder(base_under(options, base));
  return builder.set_all(options).and_then([&] { return builder.finish(); });
}

}  // namespace

std::string hex_from(JsonFields& fields, std::string_view key, std::size_t digits) {
  std::string text = fields.text(key);
  if (is_hex(text, digits)) return text;
  fields.fail({tr("{key} is not {count} lower-case hexadecimal digits", "key"_a = key,
                  "count"_a = digits)});
  return {};
}

Colour colour_from(JsonFields& fields, std::string_view key) {
  return fields.take(key, read_colour(fields.text(key)));
}

Json colours_json(ColourSet colours) {
  Json list = Json::array();
  for (const Colour colour : clockwise(colours)) list.push_back(to_string(colour));
  return list;
}

ColourSet colours_from(JsonFields& fields, std::string_view key) {
  ColourSet colours;
  for (const std::string& word : fields.texts(key))
    colours.insert(fields.take(key, read_colour(word)));
  return colours;
}

Json secrets_json(const PerColour<std::string>& secrets) {
  Json object = Json::object();
  for (const Colour colour : all_colours) {
    if (!secrets[colour].empty()) object[to_string(colour)] = secrets[colour];
  }
  return object;
}

PerColour<std::string> secrets_from(JsonFields& fields, std::string_view key) {
  JsonFields inner(fields.object(key));
  PerColour<std::string> secrets;
  for (const Colour colour : all_colours) {
    if (inner.has(to_string(colour))) secrets[colour] = hex_from(inner, to_string(colour));
  }
  return fields.take(key, inner.finish(secrets));
}

Json table_json(const Setup& setup, const TableOptions& options) {
  Json object = setup_json(public_setup(setup));
  for (const std::string_view key : {"seats", "seed", "dice"}) object.erase(key);
  object["hints"] = options.hints;
  object["undo"] = options.undo;
  object["wait"] = options.wait;
  object["turn_time"] = options.turn_time;
  return object;
}

Setup table_setup_from(JsonFields& fields) {
  Setup setup;
  Variant& variant = setup.variant;
  if (fields.has("rules_name")) variant = variant_from(fields);
  // Without rules of its own, a name can only be a preset's.
  if (!fields.has("rules")) variant.shadows_built_in = false;
  const Preset* preset = preset_of(variant);
  if (preset != nullptr) variant.rules = preset->rules;
  if (fields.has("rules") || preset == nullptr)
    variant.rules = fields.take("rules", rules_over(variant.rules, fields.object("rules")));
  if (fields.has("position")) {
    setup.position =
        fields.take("position", read_open_position(setup.variant.rules, fields.text("position")));
  }
  return public_setup(setup);
}

TableOptions options_from(JsonFields& fields) {
  TableOptions options{fields.flag("hints"), fields.flag("undo")};
  const auto read_seconds = [&](std::string_view key, int least, int& seconds) {
    if (!fields.has(key)) return;
    seconds = static_cast<int>(
        fields.take(key, read_count(fields.text(key), least, TableOptions::longest_wait)));
  };
  read_seconds("wait", 1, options.wait);
  read_seconds("turn_time", 0, options.turn_time);
  return options;
}

}  // namespace ludo
