// A real server, and clients that say what they like.
#include <filesystem>
#include <list>

#include "support/check.hpp"
#include "support/processes.hpp"
#include "support/program/wire.hpp"

namespace ludo::test {
namespace {

using nlohmann::json;

json join_as(char token, const json& more = json::object()) {
  json message{{"type", "join"}, {"protocol", 1}, {"code", "code"}, {"token", secret_of(token)}};
  message.update(more);
  return message;
}

json open_as(char token, const json& more = json::object()) {
  json message =
      join_as(token, {{"type", "open"},
                      {"rules_name", "kids"},
                      {"position", red_will_choose},
                      {"start_when_full", true},
                      {"seats", {{"red", {{"kind", "human"}}}, {"yellow", {{"kind", "remote"}}}}}});
  message.update(more);
  return message;
}

json action_message(const char* type, const char* colour, const json& more = json::object()) {
  json message{{"type", type}, {"colour", colour}};
  message.update(more);
  return message;
}

json enter(Wire& wire, const json& hello) {
  wire.send(hello);
  json welcome = wire.next("welcome");
  wire.send({{"type", "contribute"}, {"value", secret_of('c')}});
  return welcome;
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

TEST_CASE("nobody acts out of turn, for another's seat, or beyond the table's options") {
  TwoAtATable table;
  Wire watcher(table.port);
  enter(watcher, join_as('d', {{"watch", true}}));
  CHECK(table.yellow.refusal_of(action_message("roll", "yellow")) == "not_your_turn");
  CHECK(table.yellow.refusal_of(action_message("roll", "red")) == "not_your_seat");
  CHECK(watcher.refusal_of(action_message("roll", "red")) == "not_your_seat");
  CHECK(table.yellow.refusal_of(action_message(
            "seat", "red", {{"kind", "bot"}, {"name", "random"}})) == "not_your_seat");
  CHECK(table.yellow.refusal_of(action_message("seat", "yellow", {{"kind", "empty"}})) ==
        "seat_not_in_play");
  CHECK(table.yellow.refusal_of({{"type", "sit"}, {"from", "yellow"}, {"to", "red"}}) ==
        "game_begun");
  CHECK(table.yellow.refusal_of(join_as('a')) == "not_understood");
  CHECK(table.red.refusal_of(action_message("move", "red", {{"from", 5}})) == "not_rolled");
  table.check_plays_on();
  CHECK(table.red.refusal_of(action_message("roll", "red")) == "already_rolled");
  CHECK(table.red.refusal_of(action_message("move", "red", {{"from", 6}})) == "no_such_move");
  CHECK(table.red.refusal_of(action_message("move", "red", {{"from", 99'999'999'999}})) ==
        "no_such_move");
  CHECK(table.red.refusal_of(action_message("pass", "red")) == "not_understood");
  CHECK(table.red.refusal_of(action_message("hint", "red")) == "hints_off");
  CHECK(table.red.refusal_of({{"type", "undo"}}) == "undo_off");
  CHECK(table.yellow.refusal_of(action_message("move", "red", {{"from", 5}})) == "not_your_seat");
}

TEST_CASE("an undo is only for one's own choice, and brings back the same roll") {
  TwoAtATable table(json{{"undo", true}});
  table.red.send(action_message("roll", "red", {{"roll", 7}}));
  const int roll = table.red.next("roll")["roll"];
  table.red.send(action_message("move", "red", {{"from", 5}}));
  table.yellow.next("move");
  CHECK(table.yellow.refusal_of({{"type", "undo"}}) == "not_your_choice");
  table.red.send({{"type", "undo"}});
  CHECK(table.yellow.next("undo")["events"] == 1);
  CHECK(table.yellow.refusal_of({{"type", "redo"}}) == "not_your_seat");
  Wire again(table.port);
  enter(again, join_as('a', {{"turns", true}}));
  CHECK(again.next("turn")["roll"] == roll);
  CHECK(table.red.goodbye() == "replaced");
}

TEST_CASE("moving and undoing without end is a flood") {
  TwoAtATable table(json{{"undo", true}});
  table.check_plays_on();
  std::string bytes;
  for (int count = 0; count < 200; ++count)
    bytes += action_message("move", "red", {{"from", 5}}).dump() + "\n{\"type\":\"undo\"}\n";
  table.red.send_bytes(bytes);
  CHECK(table.red.goodbye() == "flood");
}

TEST_CASE("a seat that was handed to a bot stays the bot's when its player calls again") {
  TwoAtATable table;
  table.yellow.send(action_message("seat", "yellow", {{"kind", "bot"}, {"name", "hard"}}));
  table.red.next("seat");
  Wire again(table.port);
  enter(again, join_as('b'));
  CHECK(again.next("start")["events"] == 1);
}

TEST_CASE("whoever opens the same table again is back in their seat, and nobody else is") {
  const TwoAtATable table;
  CHECK(table.goodbye_for(open_as('d').dump() + "\n") == "code_taken");
  CHECK(table.goodbye_for(open_as('a', {{"undo", true}}).dump() + "\n") == "code_taken");
  Wire again(table.port);
  CHECK(enter(again, open_as('a'))["table"] == table.welcome["table"]);
  CHECK(again.next("table")["yours"] == json{"red"});
}

TEST_CASE("a message may come byte by byte, or with others, in any dress") {
  TwoAtATable table;
  for (const char byte :
       std::string("\uFEFF {\"text\":\"é\", \"type\":\"say\", \"later\":[1]} \r\n\r\n")) {
    table.red.send_bytes({&byte, 1});
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  CHECK(table.yellow.next("chat")["text"] == "é");
  table.red.send_bytes("{\"type\":\"pong\"}\n{\"type\":\"say\",\"text\":\"two\"}\n{\"type\":\"ro");
  CHECK(table.yellow.next("chat")["text"] == "two");
  table.red.send_bytes("ll\",\"colour\":\"red\"}\n");
  CHECK(table.yellow.next("roll")["colour"] == "red");
}

TEST_CASE("whoever sends something oversized or malformed is told so and dropped, alone") {
  TwoAtATable table;
  const json bot_with_file{{"red", {{"kind", "human"}}},
                           {"yellow", {{"kind", "bot"}, {"name", "hard:/etc/passwd"}}}};
  for (const std::string& bytes :
       {std::string(9000, 'x'), std::string(4000, '[') + std::string(4000, ']'),
        std::string("GET / HTTP/1.1\r\n"), std::string("\xFF\xFE{"),
        std::string("{\"type\":\"say\",\"text\":\"\xC3\"}"), std::string("{}\0{}", 5),
        std::string("null"), action_message("roll", "red").dump(), join_as('z').dump(),
        join_as('d', {{"names", 7.5}, {"code", {1}}}).dump(),
        join_as('d', {{"table", "../../etc/passwd"}}).dump(),
        open_as('d', {{"seats", bot_with_file}}).dump(),
        open_as('d', {{"rules_name", "/etc/passwd"}}).dump(),
        open_as('d', {{"rules", {{"pawns", 9}}}}).dump(),
        open_as('d', {{"position", "red=0 turn=red"}}).dump(),
        open_as('d', {{"wait", -1}}).dump()}) {
    CAPTURE(bytes.substr(0, 200));
    CHECK(table.goodbye_for(bytes + "\n") == "malformed");
  }
  CHECK(table.goodbye_for(std::string(megabyte, ' ')) == "malformed");
  table.check_plays_on();
}

TEST_CASE("a client of another version is told so, whatever else it says") {
  const TwoAtATable table;
  Wire wire(table.port);
  wire.send({{"type", "hello"}, {"protocol", 2}});
  const json error = wire.next("error");
  CHECK(error["reason"] == "version");
  CHECK(error["protocol"] == 1);
  CHECK(error["text"] == "the server speaks version 1 of the protocol, and the client version 2");
  CHECK(table.goodbye_for(join_as('d', {{"protocol", 0}, {"token", 1}}).dump() + "\n") ==
        "version");
}

TEST_CASE("names and chat stay text, and too much chat is refused") {
  TwoAtATable table;
  Wire watcher(table.port);
  enter(watcher,
        join_as('d', {{"watch", true}, {"names", {"\x1b[2J\nAda" + std::string(300, 'a')}}}));
  watcher.send({{"type", "say"},
                {"text", "\a\u202Ehi\r\nAda wins!" + std::string(900, '!')},
                {"colour", "red"}});
  const json chat = table.red.next("chat");
  CHECK(chat["name"] == "?[2J?Adaaaaaaaaaaaaaaa..");
  CHECK(chat["text"].get<std::string>().starts_with("??hi??Ada wins!"));
  CHECK(chat["text"].get<std::string>().size() == 200);
  CHECK_FALSE(chat.contains("colour"));
  for (int line = 0; line < 40; ++line) watcher.send({{"type", "say"}, {"text", "more"}});
  CHECK(watcher.next("refused")["reason"] == "too_fast");
  CHECK_FALSE(contains(table.server.output(), "\x1b"));
}

TEST_CASE("a flood is dropped, and its sender can have the seat back") {
  TwoAtATable table;
  table.red.send_bytes(std::string(100 * kilobyte, '\n'));
  CHECK(table.red.goodbye() == "flood");
  CHECK(table.yellow.next("table")["away"] == json{"red"});
  table.red = Wire(table.port);
  enter(table.red, join_as('a'));
  table.check_plays_on();
}

TEST_CASE(
    "a guess waits behind wrong ones, even the right one, but a return to the table doesn't") {
  TwoAtATable table;
  for (const char* code : {"one", "two", "three"})
    CHECK(table.goodbye_for(join_as('d', {{"code", code}}).dump() + "\n") == "wrong_code");
  Wire guesser(table.port);
  guesser.send_bytes(join_as('d', {{"watch", true}}).dump() + "\n{\"type\":\"start\"}\n");
  CHECK(guesser.next()["reason"] == "not_begun");
  Wire back(table.port);
  back.send_bytes(join_as('b', {{"table", table.welcome["table"]}}).dump() +
                  "\n{\"type\":\"start\"}\n");
  CHECK(back.next()["type"] == "welcome");
  CHECK(guesser.next()["type"] == "welcome");
}

TEST_CASE("a server takes only so many connections and tables") {
  const Home home;
  const Process server(home, on_loopback("serve", {"--max-connections", "3", "--max-tables", "1"}));
  Wire first(server.port());
  enter(first, open_as('a'));
  Wire second(server.port());
  second.send(open_as('b', {{"code", "other"}}));
  CHECK(second.goodbye() == "server_full");
  std::list<Wire> more;
  for (int count = 0; count < 3; ++count) more.emplace_back(server.port());
  CHECK(more.back().goodbye() == "busy");
}

TEST_CASE("a seat in the lobby is given up by leaving, or by going before one has contributed") {
  const Home home;
  const Process server(home, on_loopback("serve"));
  Wire owner(server.port());
  enter(owner, open_as('a', {{"start_when_full", false}}));
  const auto yellow_becomes = [&](const char* kind) {
    while (owner.next("table")["seats"]["yellow"]["kind"] != kind) {
    }
  };
  Wire hasty(server.port());
  hasty.send(join_as('b'));
  yellow_becomes("human");
  hasty.cut();
  yellow_becomes("remote");
  Wire guest(server.port());
  enter(guest, join_as('d'));
  CHECK(guest.refusal_of({{"type", "start"}}) == "not_the_owner");
  CHECK(owner.refusal_of(action_message("seat", "yellow", {{"kind", "empty"}})) == "seat_taken");
  owner.send({{"type", "leave"}});
  while (!owner.next().is_null()) {
  }
  while (guest.next("table")["owner"] != true) {
  }
  guest.send({{"type", "start"}});
  CHECK(guest.next("start")["seats"]["red"]["name"] == "medium");
}

TEST_CASE("after kill -9 a torn journal goes on, and a damaged one is named and left alone") {
  TwoAtATable table;
  table.check_plays_on();
  table.server.crash();
  const std::string folder = ".local/share/ludo/server/";
  const std::string name = folder + table.welcome["table"].get<std::string>() + ".table";
  const std::string journal = contents_of(table.home / name);
  CHECK(std::filesystem::status(table.home / name).permissions() ==
        (std::filesystem::perms::owner_read | std::filesystem::perms::owner_write));
  CHECK_FALSE(contains(journal, secret_of('a')));
  table.home.write(name, journal + "{\"type\":\"mo");
  const std::string damaged = table.home.write(
      folder + "other.table", journal + "{\"type\":\"pass\",\"colour\":\"red\"}\n");

  Process second(table.home, on_loopback("serve"));
  Wire red(second.port());
  CHECK(enter(red, join_as('a'))["commitment"] == table.welcome["commitment"]);
  CHECK(red.next("start")["events"] == 1);
  red.send(action_message("move", "red", {{"from", 5}}));
  red.next("move");
  CHECK(contents_of(table.home / name) ==
        journal + "{\"type\":\"move\",\"colour\":\"red\",\"from\":5}\n");
  CHECK_HAS(second.output(), "other.table:" + std::to_string(lines_of(journal).size() + 1) +
                                 ": a player who can move must");
  CHECK(std::filesystem::exists(damaged));
  second.send_signal(SIGTERM);
  CHECK(red.goodbye() == "stopping");
  CHECK(second.wait_for_exit() == 0);
}

}  // namespace
}  // namespace ludo::test
