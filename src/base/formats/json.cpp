#include "base/formats/json.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ludo {

struct Json::Library {
  template <typename Number>
  static Number number_in(const std::string& digits) {
    Number number{};
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
  }

  static Json from(const nlohmann::json& value, int levels_left) {
    if (value.is_string()) return value.get_ref<const std::string&>();
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    if (value.is_number_integer()) return value.get<std::int64_t>();
    if (value.is_number()) return value.get<double>();
    if (value.is_null() || levels_left == 0) return {};
    Json whole = value.is_array() ? array() : object();
    for (auto part = value.begin(); part != value.end(); ++part) {
      if (value.is_array()) {
        whole.items_.push_back(from(*part, levels_left - 1));
      } else {
        whole.members_.push_back({part.key(), from(*part, levels_left - 1)});
      }
    }
    return whole;
  }

  static nlohmann::ordered_json to(const Json& value) {
    using nlohmann::ordered_json;
    const std::string& word = value.word_;
    switch (value.kind_) {
      case Kind::null: return nullptr;
      case Kind::truth: return word == "1";
      case Kind::whole:
        if (word.starts_with('-')) return number_in<std::int64_t>(word);
        return number_in<std::uint64_t>(word);
      case Kind::real: return std::strtod(word.c_str(), nullptr);
      case Kind::text: return word;
      case Kind::array:
      case Kind::object: break;
    }
    ordered_json whole = value.is_array() ? ordered_json::array() : ordered_json::object();
    for (const Json& item : value.items_) whole.push_back(to(item));
    for (const Member& member : value.members_) whole[member.key] = to(member.value);
    return whole;
  }
};

Json::Json() = default;
Json::Json(Kind kind, std::string word) : kind_(kind), word_(std::move(word)) {}
Json::Json(std::initializer_list<Member> members) : kind_(Kind::object), members_(members) {}
Json::Json(const char* text) : Json(Kind::text, text) {}
Json::Json(std::string_view text) : Json(Kind::text, std::string(text)) {}
Json::Json(const std::string& text) : Json(Kind::text, text) {}
Json::Json(double number) : Json(Kind::real, fmt::format("{}", number)) {}

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::object() {
  return Json(Kind::object, "");  // NOLINT(modernize-return-braced-init-list): braces are members
}

Json Json::array() {
  return Json(Kind::array, "");  // NOLINT(modernize-return-braced-init-list)
}

std::optional<Json> Json::parse(std::string_view text) {
  constexpr int deepest = 16;
  // The parser would take a null for the end, and overlook what follows it.
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  // Not ordered_json, which copies nested values by recursion.
  const auto value = nlohmann::json::parse(text, nullptr, false);
  if (value.is_discarded()) return std::nullopt;
  return Library::from(value, deepest);
}

std::string Json::dump() const {
  return Library::to(*this).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::optional<std::string> Json::word() const {
  if (kind_ == Kind::truth) return word_ == "1" ? "true" : "false";
  if (is_number() || kind_ == Kind::text) return word_;
  return std::nullopt;
}

const Json& Json::at(std::string_view key) const {
  static const Json null;
  const auto found = std::ranges::find(members_, key, &Member::key);
  return found != members_.end() ? found->value : null;
}

void Json::push_back(Json item) {
  kind_ = Kind::array;
  items_.push_back(std::move(item));
}

void Json::set(std::string_view key, Json value) {
  kind_ = Kind::object;
  const auto found = std::ranges::find(members_, key, &Member::key);
  if (found != members_.end()) {
    found->value = std::move(value);
  } else {
    members_.push_back({std::string(key), std::move(value)});
  }
}

void Json::update(const Json& other) {
  for (const Member& member : other.members_) set(member.key, member.value);
}

void Json::erase(std::string_view key) {
  std::erase_if(members_, [&](const Member& member) { return member.key == key; });
}

}  // namespace ludo
