// The real client, and a server that says what it likes.
#include "online/dice/hash_chain.hpp"
#include "online/secrets.hpp"
#include "support/check.hpp"
#include "support/program/relay.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

/// A link with which the server alone rolls that, at the first draw.
std::string link_for(int roll) {
  std::string link = secret_of('5');
  while (1 + remainder_of(hash_of(link), 6) != roll) link = hash_of(link);
  return link;
}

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
    json welcome{{"type", "welcome"},
                 {"protocol", 2},
                 {"table", "0123456789abcdef"},
                 {"code", "code"},
                 {"rules_name", "/etc/ours.toml"},
                 {"rules", {{"pawns", 1}}},
                 {"position", "red=56 yellow=3 turn=red"}};
    welcome.update(changes);
    wire.send(welcome);
    if (!commitment.empty()) return;
    tell_table(false);
    wire.send({{"type", "want_chain"}, {"chain", 0}});
    commitment = wire.next("commit")["commitment"];
  }

  void tell_table(bool begun) const {
    wire.send({{"type", "table"}, {"seats", seats}, {"yours", {"yellow"}}, {"begun", begun}});
  }

  /// The game so far is the chains and `past` more messages.
  void start(int past = 0) const {
    tell_table(true);
    wire.send({{"type", "start"},
               {"seats", seats},
               {"seed", "1"},
               {"started", "2026-01-01T00:00:00.000Z"},
               {"past", 2 + past}});
    wire.send({{"type", "chain"}, {"of", "server"}, {"chain", 0}, {"commitment", hash_of(link)}});
    wire.send({{"type", "chain"}, {"of", "yellow"}, {"chain", 0}, {"commitment", commitment}});
  }

  void draw() const { wire.send({{"type", "draw"}, {"draw", 0}, {"links", {{"server", link}}}}); }

  void red_misses() const {
    draw();
    wire.send(event_of("roll", "red", {{"roll", 5}}));
    wire.send(event_of("pass", "red"));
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
  std::string commitment;
  std::string link = link_for(5);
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
      {{{"type", "want_chain"}, {"chain", 1}}, "out of order"},
      {{{"type", "want_link"}, {"draw", 1}}, "before its time"},
      {event_of("roll", "red", {{"roll", 5}}), "roll 1 has no links"},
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

TEST_CASE("a client checks each roll as it comes, and never calls an unproven one fair") {
  FalseServer server;
  server.link = link_for(1);
  server.start();
  server.draw();
  SUBCASE("a wrong roll") {
    server.wire.send(event_of("roll", "red", {{"roll", 6}}));
    server.check_accused_of("roll 1 was a 6, and should have been a 1");
  }
  SUBCASE("a roll without our link") {
    server.wire.send(event_of("roll", "red", {{"roll", 1}}));
    server.wire.send(event_of("move", "red", {{"from", 56}}));
    CHECK(server.client.wait_for_exit() == 0);
    CHECK_HAS(server.client.output(), "1 of 1 rolls is unproven");
    CHECK_FALSE(contains(server.client.output(), "fair"));
  }
}

TEST_CASE("after a cut connection a client catches up, and says if the server lacks something") {
  FalseServer server;
  server.start();
  server.draw();
  server.wire.send(event_of("roll", "red", {{"roll", 5}}));
  server.hang_up_and_greet();
  server.start(3);
  server.red_misses();
  server.client.wait_for("to roll.\nroll> ");
  CHECK_HAS(server.client.output(), "The connection is back.");
  CHECK_FALSE(contains(server.client.output(), "The server lacks"));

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
    server.wire.send(
        event_of("seat", "red", {{"kind", "bot"}, {"name", edition % 2 == 0 ? "easy" : "hard"}}));
  }
  server.check_accused_of("it keeps changing what was played");
}

TEST_CASE("a client says when the server is of another version, or none at all") {
  const Home home;
  Door door;
  Process client(home, {"join", "127.0.0.1:" + door.port(), "--code", "code"});
  const Wire wire = door.accept();
  std::string cause = "the server speaks version 3 of the protocol, and this ludo version 2";
  SUBCASE("by an error") {
    wire.send({{"type", "error"}, {"reason", "version"}, {"protocol", 3}});
  }
  SUBCASE("by a welcome") {
    wire.send({{"type", "welcome"}, {"protocol", 3}});
  }
  SUBCASE("by another language") {
    wire.send_bytes("SSH-2.0-OpenSSH\r\n");
    cause = "no ludo server";
  }
  CHECK(client.wait_for_exit() == 1);
  CHECK_HAS(client.output(), cause);
}

TEST_CASE("a client says when the host is older than TLS, and tells it nothing") {
  const Home home;
  for (const auto& [answer, cause] :
       {std::pair(R"({"type":"error","reason":"malformed","protocol":1,"text":"no JSON"})",
                  "the host's ludo is older"),
        std::pair("SSH-2.0-OpenSSH", "no ludo server")}) {
    const Relay old("", std::string(answer) + "\n");
    const Finished finished = home.run({"join", "127.0.0.1:" + old.port(), "--code", "our-code"});
    CHECK(finished.status == 1);
    CHECK_HAS(finished.err, cause);
    CHECK_FALSE(contains(old.bytes(), "our-code"));
  }
}

}  // namespace
}  // namespace ludo::test
