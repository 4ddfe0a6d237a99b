#include "base/formats/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ludo {
namespace {

/// The text with null for each value that is too deep, or nullopt if no value is. The library
/// copies and compares values by recursion, so it must never see deep ones.
std::optional<std::string> without_deep_values(std::string_view text) {
  constexpr int deepest = 16;
  std::string shallow;
  std::size_t copied = 0;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (in_string && text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      in_string = !in_string;
    } else if (!in_string && (text[i] == '[' || text[i] == '{') && depth++ == deepest) {
      shallow.append(text.substr(copied, i - copied)) += "null";
      copied = text.size();
    } else if (!in_string && (text[i] == ']' || text[i] == '}') && --depth == deepest) {
      copied = i + 1;
    }
  }
  if (shallow.empty()) return std::nullopt;
  return shallow.append(text.substr(copied));
}

}  // namespace

tl::expected<ParsedJson, JsonFault> parse_json(std::string_view text, DeepValues deep) {
  const auto shallow = without_deep_values(text);
  if (shallow && deep == DeepValues::refused) return tl::unexpected(JsonFault::too_deep);
  auto value = ParsedJson::parse(shallow ? *shallow : text, nullptr, false);
  // The parser takes a null byte for the end, and overlooks what follows it.
  if (value.is_discarded() || text.find('\0') != std::string_view::npos)
    return tl::unexpected(JsonFault::not_whole);
  return value;
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const ParsedJson& member_of(const ParsedJson& object, std::string_view key) {
  static const ParsedJson null;
  const auto found = object.find(key);
  return found != object.end() ? *found : null;
}

std::optional<std::string> json_word(const ParsedJson& value) {
  if (value.is_string()) return value.get_ref<const std::string&>();
  if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  if (value.is_number_integer()) return std::to_string(value.get<std::int64_t>());
  // Not dump(), which would give "20.0" for a 20 that a tool wrote so.
  if (value.is_number()) return fmt::format("{}", value.get<double>());
  return std::nullopt;
}

}  // namespace ludo
