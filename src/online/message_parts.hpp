// The pieces of JSON that messages and the server's journals share.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/formats/json.hpp"
#include "base/formats/json_fields.hpp"
#include "game/saves/save_json.hpp"
#include "game/table/online_status.hpp"
#include "online/secrets.hpp"
#include "online/table_code.hpp"

namespace ludo {

std::string hex_from(JsonFields& fields, std::string_view key, std::size_t digits = secret_digits);
Colour colour_from(JsonFields& fields, std::string_view key = "colour");

Json colours_json(ColourSet colours);
ColourSet colours_from(JsonFields& fields, std::string_view key);

/// An object by colour, with only the secrets that are not empty.
Json secrets_json(const PerColour<std::string>& secrets);
PerColour<std::string> secrets_from(JsonFields& fields, std::string_view key);

/// The rules, any position, and the table options.
Json table_json(const Setup& setup, const TableOptions& options);
/// `rules` may be left out, or give only the options that differ from the preset in `rules_name`.
Setup table_setup_from(JsonFields& fields);
TableOptions options_from(JsonFields& fields);

/// Gives `read` the fields of a line, and its type.
template <typename Message, typename Read>
Result<Message> read_message(std::string_view line, const Read& read) {
  const auto object = read_json_object(line);
  if (!object) return Failed(object.error());
  JsonFields fields(*object);
  return fields.finish<Message>(read(fields, fields.text("type")));
}

}  // namespace ludo
