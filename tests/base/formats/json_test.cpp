#include "base/formats/json.hpp"

#include <nlohmann/json.hpp>

#include "support/check.hpp"

namespace ludo::test {
namespace {

TEST_CASE("an object is written in the order of its members, each value in its own kind") {
  Json object{{"z", true}, {"a", -1}, {"big", UINT64_MAX}, {"share", 1.0}, {"none", Json()}};
  object.update({{"list", std::vector{0.25, 1e-7}}, {"a", "\"é\x1b\xff"}});
  CHECK(
      json_text(object) ==
      R"({"z":true,"a":"\"é\u001b�","big":18446744073709551615,"share":1.0,"none":null,"list":[0.25,1e-07]})");
}

TEST_CASE("a number or truth value reads as the word for it, and a missing member as null") {
  const ParsedJson object = parse_json(R"({"a":20.0,"b":false,"c":-3,"d":[1],"e":"5"})").value();
  CHECK(json_word(object.at("a")) == "20");
  CHECK(json_word(object.at("b")) == "false");
  CHECK(json_word(object.at("c")) == "-3");
  CHECK_FALSE(json_word(object.at("d")));
  CHECK_FALSE(object.at("e").is_number());
  CHECK(member_of(member_of(object, "f"), "g").is_null());
}

TEST_CASE("only one whole value is JSON, however deeply it is nested") {
  using namespace std::string_view_literals;
  for (const std::string_view text : {""sv, "{"sv, "{} {}"sv, "{}\0{}"sv})
    CHECK_FALSE(parse_json(text));
  const auto deep = parse_json(std::string(100'000, '[') + std::string(100'000, ']'));
  CHECK(deep.value().dump() == "[[[[[[[[[[[[[[[[null]]]]]]]]]]]]]]]]");
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
  };
  CHECK(parse_json(nested(16), DeepValues::refused));
  CHECK(parse_json(nested(17), DeepValues::refused).error() == JsonFault::too_deep);
  CHECK(parse_json("[" + nested(20) + R"(,"]\"[",)" + nested(20) + ",7]").value().at(3) == 7);
}

}  // namespace
}  // namespace ludo::test
