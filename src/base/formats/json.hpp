// JSON by nlohmann's library. Its parser and its writer are slow to compile, so they stay behind
// these functions. A file that builds or reads a value includes <nlohmann/json.hpp> itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>
#include <tl/expected.hpp>

namespace ludo {

/// A value to write. Its objects keep the order of their members.
using Json = nlohmann::ordered_json;
/// A value that was read. Its objects are maps, so many keys don't make the parse quadratic.
using ParsedJson = nlohmann::json;

enum class JsonFault : std::uint8_t { not_whole, too_deep };

/// What becomes of a value that is nested more than 16 deep.
enum class DeepValues : std::uint8_t { read_as_null, refused };

/// The one way to parse JSON. The text must be one whole value, but for what is too deep to be
/// read.
tl::expected<ParsedJson, JsonFault> parse_json(std::string_view text,
                                               DeepValues deep = DeepValues::read_as_null);

/// On one line. A byte that is not UTF-8 becomes U+FFFD.
std::string json_text(const Json& value);

/// Null if the value is no object, or has no such member.
const ParsedJson& member_of(const ParsedJson& object, std::string_view key);

/// A string, number or truth value as text.
std::optional<std::string> json_word(const ParsedJson& value);

}  // namespace ludo
