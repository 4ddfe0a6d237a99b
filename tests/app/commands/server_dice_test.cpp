// How a real server collects the links for its dice.
#include "online/secrets.hpp"
#include "support/program/wire_table.hpp"

namespace ludo::test {
namespace {

/// With undo allowed, links are asked for only once a roll is.
json asked_late() {
  return {{"undo", true}};
}

/// Each roll has one move, and then the turn passes.
json no_choices() {
  return {{"undo", true},
          {"rules_name", "classic"},
          {"rules", {{"pawns", 1}, {"roll_again_on", json::array()}}},
          {"position", "red=3 yellow=3 turn=red"}};
}

/// The links of that colour's roll, as Red hears of them.
json links_of_roll(TwoAtATable& table, const char* colour) {
  (std::string_view(colour) == "red" ? table.red : table.yellow)
      .send(action_message("roll", colour));
  json links = table.red.next("draw")["links"];
  table.red.next("move");
  return links;
}

TEST_CASE("a roll is the hash of everyone's links, none of which the journal holds before") {
  TwoAtATable table;
  const std::string journal =
      contents_of(table.home / (".local/share/ludo/server/" +
                                table.welcome["table"].get<std::string>() + ".table"));
  table.red.send(action_message("roll", "red"));
  const json links = table.yellow.next("draw")["links"];
  std::string all;
  for (const char* party : {"server", "red", "yellow"}) {
    all += links[party].get<std::string>();
    CHECK_FALSE(contains(journal, links[party].get<std::string>()));
  }
  CHECK(table.yellow.next("roll")["roll"] == 1 + remainder_of(hash_of(all), 6));
}

TEST_CASE("a slow player is waited for once, and then left out until they answer in time") {
  TwoAtATable table(no_choices());
  CHECK(links_of_roll(table, "red").size() == 3);
  table.yellow.answer_for_dice(false);
  CHECK_FALSE(links_of_roll(table, "yellow").contains("yellow"));
  const json first = table.yellow.next("want_link");
  CHECK_FALSE(links_of_roll(table, "red").contains("yellow"));

  // Nothing more is asked until that is answered. The next draw asks, and still doesn't wait.
  table.yellow.send(Wire::answer_to(first));
  CHECK_FALSE(links_of_roll(table, "yellow").contains("yellow"));
  const json second = table.yellow.next("want_link");
  CHECK(second["draw"] == 3);
  table.yellow.answer_for_dice(true);
  table.yellow.send(Wire::answer_to(second));
  CHECK(table.yellow.refusal_of(action_message("roll", "yellow")) == "not_your_turn");
  CHECK(links_of_roll(table, "red").contains("yellow"));
}

TEST_CASE("a link that was not promised is refused and left out") {
  TwoAtATable table(asked_late());
  table.yellow.answer_for_dice(false);
  table.red.send(action_message("roll", "red"));
  json answer = Wire::answer_to(table.yellow.next("want_link"));
  answer["link"] = secret_of('1');
  answer["before"] = {{"server", secret_of('2')}};
  CHECK(table.yellow.refusal_of(answer) == "wrong_link");
  CHECK(table.red.next("draw")["links"].size() == 2);
}

TEST_CASE("nothing changes the game while its links are being collected") {
  TwoAtATable table(json{{"undo", true},
                         {"position", "red=5,20 yellow=2,57 turn=red"},
                         {"rules", {{"roll_again_on", json::array()}}}});
  table.check_plays_on();
  table.red.send(action_message("move", "red", {{"from", 5}}));
  table.yellow.next("move");
  table.yellow.answer_for_dice(false);
  table.yellow.send(action_message("roll", "yellow"));
  const json request = table.yellow.next("want_link");
  table.red.send({{"type", "undo"}});
  table.red.send({{"type", "say"}, {"text", "sent"}});
  CHECK(table.yellow.next()["type"] == "chat");
  table.yellow.send(Wire::answer_to(request));
  for (const char* type : {"draw", "roll", "undo"}) CHECK(table.yellow.next()["type"] == type);
}

TEST_CASE("a draw that the server has lost comes back as it was, whatever one player says") {
  TwoAtATable table;
  const std::string name =
      ".local/share/ludo/server/" + table.welcome["table"].get<std::string>() + ".table";
  table.red.send(action_message("roll", "red"));
  const json links = table.red.next("draw")["links"];
  const int roll = table.red.next("roll")["roll"];
  table.server.crash();
  const std::string journal = contents_of(table.home / name);
  table.home.write(name, journal.substr(0, journal.find("{\"type\":\"draw\"")));

  const Process second(table.home, on_loopback("serve"));
  Wire red(second.port());
  Wire yellow(second.port());
  for (Wire* each : {&red, &yellow}) each->answer_for_dice(false);
  enter(red, join_as('a'));
  enter(yellow, join_as('b'));
  red.send(action_message("roll", "red"));
  json answer = Wire::answer_to(red.next("want_link"));
  answer["before"] = {{"server", links["server"]}, {"yellow", links["yellow"]}};
  red.send(answer);
  answer["before"] = links;
  yellow.next("want_link");
  yellow.send(answer);
  const json again = red.next("draw");
  CHECK(again["links"] == links);
  CHECK(again["repeat"] == true);
  CHECK(red.next("roll")["roll"] == roll);
}

}  // namespace
}  // namespace ludo::test
