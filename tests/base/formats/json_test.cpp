#include "base/formats/json.hpp"

#include "support/check.hpp"

namespace ludo::test {
namespace {

TEST_CASE("an object is written in the order of its members, each value in its own kind") {
  Json object{{"z", true}, {"a", -1}, {"big", UINT64_MAX}, {"share", 1.0}, {"none", Json()}};
  object.update({{"list", Json::array(std::vector{0.25, 1e-7})}, {"a", "\"é\x1b\xff"}});
  CHECK(
      object.dump() ==
      R"({"z":true,"a":"\"é\u001b�","big":18446744073709551615,"share":1.0,"none":null,"list":[0.25,1e-07]})");
}

TEST_CASE("a number or truth value reads as the word for it, and a missing member as null") {
  const Json object = Json::parse(R"({"a":20.0,"b":false,"c":-3,"d":[1],"e":"5"})").value();
  CHECK(object.at("a").word() == "20");
  CHECK(object.at("b").word() == "false");
  CHECK(object.at("c").word() == "-3");
  CHECK_FALSE(object.at("d").word());
  CHECK_FALSE(object.at("e").is_number());
  CHECK(object.at("f").at("g").is_null());
}

TEST_CASE("only one whole value is JSON, however deeply it is nested") {
  using namespace std::string_view_literals;
  for (const std::string_view text : {""sv, "{"sv, "{} {}"sv, "{}\0{}"sv})
    CHECK_FALSE(Json::parse(text));
  const auto deep = Json::parse(std::string(100'000, '[') + std::string(100'000, ']'));
  CHECK(deep.value().dump() == "[[[[[[[[[[[[[[[[null]]]]]]]]]]]]]]]]");
}

}  // namespace
}  // namespace ludo::test
