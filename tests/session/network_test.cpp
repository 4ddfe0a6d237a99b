// Whole games over loopback, between real processes.
#include <cstdlib>

#include "network_games.hpp"
#include "support/processes.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

TEST_CASE("people here and there and a bot play a whole game, which a watcher keeps too") {
  const Home ada;
  const Home bo;
  const Home zoe;
  Process host(ada, hosting("human:Ada,human:Al,remote,hard"));
  Process watcher(zoe, joining(host.port(), {"--watch", "--name", "Zoë"}), "say good luck\n");
  watcher.end_input();
  host.wait_for("Zoë (watching): \"good luck\"");
  Process guest(bo, joining(host.port(), {"--name", "Bo", "--save", "ours.jsonl"}));
  check_ends_well({&host, &guest, &watcher});
  CHECK_HAS(guest.output(), "Bo (Yellow) to roll.\nroll> ");
  CHECK_FALSE(contains(guest.output(), "Ada (Red) to roll."));
  CHECK_FALSE(contains(watcher.output(), "roll> "));
  check_same_game({&ada, &bo, &zoe});
  CHECK_HAS(bo.run({"analyze", "ours.jsonl"}).out, "Bo");
  CHECK(nlohmann::json::parse(bo.run({"stats", "--json"}).out)["games"] == 1);
}

TEST_CASE("saved sixes and bonuses are played over the network, with fair dice") {
  const Home ada;
  const Home bo;
  Process host(ada,
               on_loopback("host", {"--code", "our-code", "--rules", "indian", "--set", "pawns=2",
                                    "--set", "capture_bonus=10", "--seats", "human,remote,hard"}));
  Process guest(bo, joining(host.port()));
  check_ends_well({&host, &guest});
  CHECK_HAS(guest.output(), "This is Ludo: indian with house rules, short game.");
  CHECK_HAS(guest.output(), "takes the 10 for the catch");
  check_same_game({&ada, &bo});
}

TEST_CASE("two dice are played over the network, with fair dice") {
  const Home ada;
  const Home bo;
  Process host(ada, on_loopback("host", {"--code", "our-code", "--rules", "nigerian", "--set",
                                         "pawns=2", "--seats", "human,remote,hard"}));
  Process guest(bo, joining(host.port()));
  check_ends_well({&host, &guest});
  CHECK_HAS(guest.output(), "rolls 6-");
  check_same_game({&ada, &bo});
}

TEST_CASE("two people share a guest's keyboard, over IPv6") {
  const Home ada;
  const Home bo;
  if (text_at("/proc/net/if_inet6").empty()) return;
  Process host(ada, {"host", "--listen", "::1", "--port", "0", "--code", "x", "--rules", "italian",
                     "--set", "pawns=1", "--seats", "human,remote,remote"});
  Process guest(bo,
                {"join", "[::1]:" + host.port(), "--code", "x", "--name", "Bo", "--name", "Cy"});
  check_ends_well({&host, &guest});
  CHECK_HAS(guest.output(), "Cy plays Yellow, at this keyboard.");
}

TEST_CASE(
    "where they are allowed, everyone hears of a hint and an undo, and the dice still check") {
  const Home ada;
  const Home bo;
  // Yellow has no choice to make, so Red's stays the last.
  Process host(ada,
               hosting("human:Ada,remote",
                       {"--position", "red=5,20 yellow=2,57 turn=red", "--allow", "hints,undo"}),
               "\nhint\n1\nundo\n");
  Process guest(bo, joining(host.port()));
  guest.play_on();
  guest.wait_for("taken back");
  CHECK_HAS(guest.output(), "Ada asks the coach.");
  check_ends_well({&host, &guest});
  check_same_game({&ada, &bo});
}

TEST_CASE("the manual's client plays a whole game, and finds the dice fair by its own sums") {
  const Home ada;
  std::string rules;
  SUBCASE("with one move to a roll") {
    rules = "italian";
  }
  SUBCASE("with steps in hand") {
    rules = "parchis";
  }
  SUBCASE("with two dice") {
    rules = "parcheesi";
  }
  const Process host(ada, on_loopback("host", {"--rules", rules, "--set", "pawns=2", "--seats",
                                               "human,remote,medium"}));
  host.play_on();
  const std::string command = "/usr/bin/python3 '" TESTS_DIR
                              "/../docs/examples/client.py' 127.0.0.1 " +
                              host.port() + " " + code_of(host) + " >" + ada / "said";
  CHECK(std::system(command.c_str()) == 0);
  const std::string said = contents_of(ada / "said");
  // "N of M rolls are proven"
  const std::size_t of = said.find(" of ");
  const std::string rolls = said.substr(of + 3, said.find(" are") - of - 3);
  CHECK(2 * std::stoi(said) > std::stoi(rolls));
  host.wait_for(rolls);
}

/// Both play one pawn that is a few squares from home.
Pty host_of_short_game(const Home& home) {
  return {home, on_loopback("host", {"--speed", "instant", "--code", "our-code", "--rules", "kids",
                                     "--set", "overshoot=bounce", "--set", "pawns=1", "--position",
                                     "red=50 yellow=50 turn=yellow"})};
}

void roll_to_the_end(Pty& host, Pty& guest) {
  guest.wait_until([&] {
    for (Pty* each : {&host, &guest}) {
      each->pump(1);
      if (each->shows("Press Space")) each->type(" ");
    }
    return guest.shows("r rematch");
  });
}

TEST_CASE("on the full screen a guest comes by the menu, chats, plays, and asks for a rematch") {
  const Home ada;
  const Home bo;
  Pty host = host_of_short_game(ada);
  host.wait_for("our-code");
  const std::string address = host.address();
  Pty guest(bo, {"--speed", "instant"});
  guest.answer("Join", "o");
  guest.answer("Your name", address + "\rwrong\rBo\r\r");
  guest.answer("wrong code", "\x1bOA\x1bOAourcode\r\x1bOB\r");
  guest.answer("The host starts", "/hello\r");
  host.answer("Bo (Yellow): \"hello\"", "s");
  host.wait_for("Waiting for Bo");
  guest.wait_for("Your turn");
  roll_to_the_end(host, guest);
  guest.type("r");
  host.answer("There is a rematch", "r");
  host.wait_for("round 1");
  guest.answer("round 1", "q");
  CHECK(guest.wait_for_exit() == 0);
  CHECK(guest.is_restored());
  host.answer("(away)", "q");
  CHECK(host.wait_for_exit() == 0);
  CHECK(lines_of(bo.run({"games"}).out).size() == 4);
}

TEST_CASE("a guest who asks for a rematch once the host has gone is told why there is none") {
  const Home ada;
  const Home bo;
  Pty host = host_of_short_game(ada);
  host.wait_for("our-code");
  Pty guest(bo, {"join", host.address(), "--code", "our-code", "--speed", "instant"});
  guest.wait_for("The host starts");
  host.type("s");
  roll_to_the_end(host, guest);
  host.answer("r rematch", "q");
  CHECK(host.wait_for_exit() == 0);
  guest.answer("The table has closed", "r");
  guest.wait_for("The dice were fair. No rematch: can't reach");
}

}  // namespace
}  // namespace ludo::test
