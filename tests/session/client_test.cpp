// The real client, and a server that says what it likes.
#include "support/check.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

/// sha256sum gives this for 64 times the digit 5.
constexpr auto promise = "911878b1ff94a6daecaba1d7ef6fda0b97116a16291389427b402a013a2ae79f";

json event_of(const char* type, const char* colour, const json& more = json::object()) {
  json message{{"type", type}, {"colour", colour}};
  message.update(more);
  return message;
}

/// The client is Yellow, and Red is one step from winning.
struct FalseServer {
  FalseServer() { greet(); }

  void greet(const json& changes = json::object()) {
    wire.next("join");
    json welcome{{"type", "welcome"},           {"protocol", 1},
                 {"table", "0123456789abcdef"}, {"code", "code"},
                 {"commitment", promise},       {"rules_name", "/etc/ours.toml"},
                 {"rules", {{"pawns", 1}}},     {"position", "red=56 yellow=3 turn=red"}};
    welcome.update(changes);
    wire.send(welcome);
    if (!contribution.empty()) return;
    tell_table(false);
    contribution = wire.next("contribute")["value"];
  }

  void tell_table(bool begun) const {
    wire.send({{"type", "table"}, {"seats", seats}, {"yours", {"yellow"}}, {"begun", begun}});
  }

  json contributions() const {
    json all = more_contributions;
    all["yellow"] = contribution;
    return all;
  }

  void start(int events = 0) const {
    tell_table(true);
    wire.send({{"type", "start"},
               {"seats", seats},
               {"seed", "1"},
               {"started", "2026-01-01T00:00:00.000Z"},
               {"contributions", contributions()},
               {"events", events}});
  }

  void red_misses() const {
    wire.send(event_of("roll", "red", {{"roll", 5}}));
    wire.send(event_of("pass", "red"));
  }

  void red_wins() const {
    wire.send(event_of("roll", "red", {{"roll", 1}}));
    wire.send(event_of("move", "red", {{"from", 56}}));
  }

  void hang_up_and_greet(const json& changes = json::object()) {
    wire.cut();
    wire = door.accept();
    greet(changes);
  }

  void check_accused_of(std::string_view cause) {
    CHECK(client.wait_for_exit() == 1);
    CHECK_HAS(client.output(), std::string(cause));
  }

  Home home;
  Door door;
  Process client{home, {"join", "127.0.0.1:" + door.port(), "--code", "code"}};
  Wire wire = door.accept();
  json seats{{"red", {{"kind", "bot"}, {"name", "hard:/etc/passwd"}}},
             {"yellow", {{"kind", "human"}, {"name", "\x1b]0;Bo"}}}};
  std::string contribution;
  json more_contributions = json::object();
};

TEST_CASE("a client takes no event that the rules or the table options forbid") {
  const std::vector<std::pair<json, std::string>> fouls{
      {event_of("roll", "red", {{"roll", 7}}), "a roll is 1 to 6"},
      {event_of("roll", "yellow", {{"roll", 1}}), "another colour's turn"},
      {event_of("move", "red", {{"from", 56}}), "has not been rolled"},
      {event_of("seat", "red", {{"kind", "remote"}}), "can't join or leave"},
      {event_of("seat", "yellow", {{"kind", "bot"}, {"name", "random"}}), "played in our name"},
      {event_of("hint", "red"), "the coach is off"},
      {{{"type", "undo"}, {"events", 1}}, "undo is off"},
      {{{"type", "dice"}, {"dice", "manual"}}, "other dice"},
      {{{"type", "reveal"}, {"secret", secret_of('5')}}, "out of order"},
      {{{"type", "roll"}}, "no ludo server, or a broken one"},
      {std::string(70'000, 'x'), "longer than 64 KB"}};
  for (const auto& [message, cause] : fouls) {
    FalseServer server;
    server.start();
    server.wire.send(message);
    server.check_accused_of(cause);
  }
}

TEST_CASE(
    "a client lets nobody roll in its name, and keeps the game up to there with no path in it") {
  FalseServer server;
  server.start();
  server.wire.send({{"type", "weather"}, {"later", true}});
  server.red_misses();
  server.wire.send(event_of("roll", "yellow", {{"roll", 1}}));
  server.check_accused_of("it played in our name");
  CHECK_FALSE(contains(server.client.output(), "\x1b"));
  const std::string save = contents_of(lines_of(server.home.run({"games"}).out).front());
  CHECK(lines_of(save).size() == 3);
  CHECK_HAS(save, "\"rules_name\":\"ours\"");
  CHECK_FALSE(contains(save, "/etc"));
}

TEST_CASE("a client holds the server to its promise about the dice") {
  FalseServer server;
  SUBCASE("with our contribution") {
    server.contribution = secret_of('0');
    server.start();
    server.check_accused_of("it has left out our contribution");
  }
  SUBCASE("and none in a bot's name") {
    server.more_contributions["red"] = secret_of('0');
    server.start();
    server.check_accused_of("not one from each person");
  }
  SUBCASE("with the secret that was promised") {
    server.start();
    server.red_wins();
    server.wire.send({{"type", "reveal"}, {"secret", secret_of('6')}});
    server.check_accused_of("its secret is not the one that it promised");
  }
  SUBCASE("which it must reveal") {
    server.start();
    server.red_wins();
    server.wire.send({{"type", "ping"}});
    server.check_accused_of("it did not reveal its secret");
  }
  SUBCASE("in every roll") {
    // Fair dice give this many sixes once in 10^15 games.
    server.wire.cut();
    server.wire = server.door.accept();
    server.greet({{"rules", {{"pawns", 1}, {"third_six", "play"}}}});
    server.start();
    for (int roll = 0; roll < 20; ++roll) {
      server.wire.send(event_of("roll", "red", {{"roll", 6}}));
      server.wire.send(event_of("pass", "red"));
    }
    server.red_wins();
    server.wire.send({{"type", "reveal"}, {"secret", secret_of('5')}});
    server.check_accused_of(" was a 6, and should have been a ");
  }
  SUBCASE("from one connection to the next") {
    server.hang_up_and_greet({{"commitment", secret_of('7')}});
    server.check_accused_of("it has changed its promise");
  }
}

TEST_CASE("after a cut connection a client catches up, and says if the server lacks something") {
  FalseServer server;
  server.start();
  server.wire.send(event_of("roll", "red", {{"roll", 5}}));
  server.hang_up_and_greet();
  server.start(2);
  server.red_misses();
  server.client.wait_for("to roll.\nroll> ");
  CHECK_HAS(server.client.output(), "The connection is back.");
  CHECK_FALSE(contains(server.client.output(), "lacks"));

  server.client.type("\n");
  server.wire.next("roll");
  server.hang_up_and_greet();
  server.start();
  server.client.wait_for("The server lacks some of what was played");
}

TEST_CASE("a server can't change what was played again and again") {
  FalseServer server;
  for (int edition = 0; edition < 7; ++edition) {
    if (edition > 0) server.hang_up_and_greet();
    server.start(1);
    server.wire.send(event_of("roll", "red", {{"roll", 2 + (edition % 2)}}));
  }
  server.check_accused_of("it keeps changing what was played");
}

TEST_CASE("a client says when the server is of another version, or none at all") {
  const Home home;
  const Door door;
  Process client(home, {"join", "127.0.0.1:" + door.port(), "--code", "code"});
  const Wire wire = door.accept();
  std::string cause = "the server speaks version 2 of the protocol, and this ludo version 1";
  SUBCASE("by an error") {
    wire.send({{"type", "error"}, {"reason", "version"}, {"protocol", 2}});
  }
  SUBCASE("by a welcome") {
    wire.send({{"type", "welcome"}, {"protocol", 2}});
  }
  SUBCASE("by another language") {
    wire.send_bytes("SSH-2.0-OpenSSH\r\n");
    cause = "no ludo server";
  }
  CHECK(client.wait_for_exit() == 1);
  CHECK_HAS(client.output(), cause);
}

}  // namespace
}  // namespace ludo::test
