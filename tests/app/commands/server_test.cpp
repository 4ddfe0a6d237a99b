// A real server, and clients that say what they like.
#include <filesystem>
#include <list>

#include "support/check.hpp"
#include "support/processes.hpp"
#include "support/program/relay.hpp"
#include "support/program/wire_table.hpp"

namespace ludo::test {
namespace {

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
  again.next("seat");
  CHECK(again.refusal_of(action_message("seat", "yellow", {{"kind", "bot"}, {"name", "hard"}})) ==
        "seat_unchanged");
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
        open_as('d', {{"position", "red=0 turn=red"}}).dump(), open_as('d', {{"wait", -1}}).dump(),
        open_as('d', {{"turn_time", -1}}).dump(),
        open_as('d', {{"code", "K7M-4QX-B2WDH"}}).dump()}) {
    CAPTURE(bytes.substr(0, 200));
    CHECK(table.goodbye_for(bytes + "\n") == "malformed");
  }
  CHECK(table.goodbye_for(std::string(megabyte, ' ')) == "malformed");
  table.check_plays_on();
}

TEST_CASE("a client of another version is told so, whatever else it says") {
  const TwoAtATable table;
  Wire wire(table.port);
  wire.send({{"type", "hello"}, {"protocol", 3}});
  const json error = wire.next("error");
  CHECK(error["reason"] == "version");
  CHECK(error["protocol"] == 2);
  CHECK(error["text"] == "the server speaks version 2 of the protocol, and the client version 3");
  CHECK(table.goodbye_for(join_as('d', {{"protocol", 0}, {"token", 1}}).dump() + "\n") ==
        "version");
}

TEST_CASE("a client with no TLS gets the error that protocol 1 promises, and never a seat") {
  const TwoAtATable table;
  for (const int protocol : {1, 2}) {
    const json error = json::parse(
        unencrypted_exchange(table.port, join_as('a', {{"protocol", protocol}}).dump() + "\n"));
    CHECK(error["reason"] == "version");
    CHECK(error["protocol"] == 2);
  }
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
  table.yellow.table_with("away", {"red"});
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

TEST_CASE("a seat in the lobby is given up by leaving, or by going before one has committed") {
  const Home home;
  const Process server(home, on_loopback("serve"));
  Wire owner(server.port());
  enter(owner, open_as('a', {{"start_when_full", false}}));
  const auto yellow_becomes = [&](const char* kind) {
    while (owner.next("table")["seats"]["yellow"]["kind"] != kind) {
    }
  };
  Wire hasty(server.port());
  hasty.answer_for_dice(false);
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

TEST_CASE("people may come to a lobby and go without end, and its journal stays small") {
  const Home home;
  const Process server(home, on_loopback("serve", {"--max-per-address", "1000"}));
  Wire owner(server.port());
  const json welcome = enter(owner, open_as('a', {{"start_when_full", false}}));
  for (int guest = 0; guest < 400; ++guest) {
    Wire wire(server.port());
    enter(wire, join_as('b'));
    CHECK(wire.next("table")["yours"] == json{"yellow"});
    wire.send({{"type", "leave"}});
    while (!wire.next().is_null()) {
    }
  }
  const std::string journal =
      home / (".local/share/ludo/server/" + welcome["table"].get<std::string>() + ".table");
  CHECK(std::filesystem::file_size(journal) <= 64 * kilobyte);
  owner.send({{"type", "start"}});
  owner.next("start");
  CHECK_HAS(contents_of(journal), "\"type\":\"start\"");
}

TEST_CASE("a rematch is never a stranger's table that has taken the code") {
  TwoAtATable table(
      json{{"code", "code"}, {"position", "red=56,57 yellow=56,57 turn=red"}, {"turns", true}});
  for (const Wire* each : {&table.red, &table.yellow})
    each->send(action_message("seat", each == &table.red ? "red" : "yellow",
                              {{"kind", "bot"}, {"name", "easy"}}));
  table.red.next("end");
  const json rematch = join_as('a', {{"table", table.welcome["table"]}, {"rematch", true}});
  Wire other(table.port);
  SUBCASE("which came first") {
    enter(other, open_as('d', {{"code", "CODE"}}));
    CHECK(table.goodbye_for(rematch.dump() + "\n") == "code_taken");
  }
  SUBCASE("but its own, for all its players") {
    const json next = enter(other, rematch);
    CHECK(next["table"] != table.welcome["table"]);
    table.yellow.table_with("rematch", true);
    Wire yellow(table.port);
    CHECK(enter(yellow, join_as('b', {{"table", table.welcome["table"]},
                                      {"rematch", true}}))["table"] == next["table"]);
  }
}

TEST_CASE("everyone hears of a journal that can't be written, and the server ends with 1") {
  TwoAtATable table;
  const std::string journal = table.home / (".local/share/ludo/server/" +
                                            table.welcome["table"].get<std::string>() + ".table");
  std::filesystem::remove(journal);
  std::filesystem::create_directory(journal);
  table.red.send(action_message("roll", "red"));
  table.yellow.table_with("unsaved", "another file has that name");
  int status = 1;
  SUBCASE("while it lags") {}
  SUBCASE("unless it has caught up") {
    std::filesystem::remove(journal);
    table.red.send(action_message("move", "red", {{"from", 5}}));
    table.yellow.table_with("unsaved", nullptr);
    status = 0;
  }
  table.server.send_signal(SIGTERM);
  CHECK(table.red.goodbye() == "stopping");
  CHECK(table.server.wait_for_exit() == status);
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
  enter(red, join_as('a'));
  red.next("roll");
  red.send(action_message("move", "red", {{"from", 5}}));
  red.next("move");
  CHECK(contents_of(table.home / name)
            .starts_with(journal + "{\"type\":\"move\",\"colour\":\"red\",\"from\":5}\n"));
  CHECK_HAS(second.output(), "other.table:" + std::to_string(lines_of(journal).size() + 1) +
                                 ": a player who can move must");
  CHECK(std::filesystem::exists(damaged));
  second.send_signal(SIGTERM);
  CHECK(red.goodbye() == "stopping");
  CHECK(second.wait_for_exit() == 0);
}

}  // namespace
}  // namespace ludo::test
