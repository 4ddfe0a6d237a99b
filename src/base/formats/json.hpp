// A JSON value. The library that reads and writes it is slow to compile, and so stays in one file.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

/// An object is written as its members, and keeps their order: Json{{"from", 5}, {"to", 9}}.
class Json {
public:
  struct Member;

  // NOLINTBEGIN(google-explicit-constructor): any of these can stand for a member's value
  Json();
  Json(std::initializer_list<Member> members);
  Json(const char* text);
  Json(std::string_view text);
  Json(const std::string& text);
  Json(double number);
  template <std::integral Whole>
  Json(Whole number) : Json(kind_of(number), std::to_string(number)) {}
  // NOLINTEND(google-explicit-constructor)

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json object();
  static Json array();
  template <typename Values>
  static Json array(const Values& values) {
    Json list = array();
    for (const auto& value : values) list.push_back(value);
    return list;
  }

  /// Nothing unless the text is one whole value. What is nested deeper than in any format of ours
  /// reads as null.
  static std::optional<Json> parse(std::string_view text);
  /// On one line. A byte that is not UTF-8 becomes U+FFFD.
  std::string dump() const;

  bool is_null() const { return kind_ == Kind::null; }
  bool is_number() const { return kind_ == Kind::whole || kind_ == Kind::real; }
  bool is_array() const { return kind_ == Kind::array; }
  bool is_object() const { return kind_ == Kind::object; }
  /// A string, number or truth value as text.
  std::optional<std::string> word() const;
  /// Each is empty for any other kind of value.
  const std::vector<Json>& items() const { return items_; }
  const std::vector<Member>& members() const { return members_; }
  /// Null if there is no such member.
  const Json& at(std::string_view key) const;

  /// Makes it an array.
  void push_back(Json item);
  /// These make it an object. A member that it has already keeps its place.
  void set(std::string_view key, Json value);
  void update(const Json& other);
  void erase(std::string_view key);

private:
  enum class Kind : std::uint8_t { null, truth, whole, real, text, array, object };
  struct Library;

  template <std::integral Whole>
  static Kind kind_of(Whole /*number*/) {
    return std::same_as<Whole, bool> ? Kind::truth : Kind::whole;
  }
  Json(Kind kind, std::string word);

  Kind kind_ = Kind::null;
  std::string word_;  ///< a text, or the digits of a number or a truth value
  std::vector<Json> items_;
  std::vector<Member> members_;
};

struct Json::Member {
  std::string key;
  Json value;
};

}  // namespace ludo
