// A real server, with a table of two clients that say what they like.
#pragma once

#include "support/check.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {

using nlohmann::json;

inline json join_as(char token, const json& more = json::object()) {
  json message{{"type", "join"}, {"protocol", 2}, {"code", "code"}, {"token", secret_of(token)}};
  message.update(more);
  return message;
}

inline json open_as(char token, const json& more = json::object()) {
  json message =
      join_as(token, {{"type", "open"},
                      {"rules_name", "kids"},
                      {"position", red_will_choose},
                      {"start_when_full", true},
                      {"seats", {{"red", {{"kind", "human"}}}, {"yellow", {{"kind", "remote"}}}}}});
  message.update(more);
  return message;
}

inline json action_message(const char* type, const char* colour,
                           const json& more = json::object()) {
  json message{{"type", type}, {"colour", colour}};
  message.update(more);
  return message;
}

inline json enter(Wire& wire, const json& hello) {
  wire.send(hello);
  return wire.next("welcome");
}

/// Red is to roll.
struct TwoAtATable {
  explicit TwoAtATable(const json& options = json::object())
      : welcome(enter(red, open_as('a', options))) {
    enter(yellow, join_as('b'));
    red.next("start");
    yellow.next("start");
  }

  /// The table is as it was, and quick to answer.
  void check_plays_on() {
    red.send(action_message("roll", "red"));
    CHECK(yellow.next("roll")["colour"] == "red");
  }

  std::string goodbye_for(std::string_view bytes) const {
    Wire wire(port);
    wire.send_bytes(bytes);
    return wire.goodbye();
  }

  Home home;
  Process server{home, on_loopback("serve")};
  std::string port = server.port();
  Wire red{port};
  Wire yellow{port};
  json welcome;
};

}  // namespace ludo::test
