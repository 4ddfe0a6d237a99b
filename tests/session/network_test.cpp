// Whole games over loopback, between real processes.
#include <filesystem>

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
  CHECK_HAS(guest.output(), "This is Ludo: indian with house rules.");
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

TEST_CASE("in the lobby guests take colours, and the host fills seats and starts early") {
  const Home ada;
  const Home bo;
  Process host(ada,
               on_loopback("host", {"--rules", "kids", "--code", "our-code", "--name", "Ada"}));
  Process guest(bo, joining(host.port(), {"--name", "Bo"}),
                "rules\ncolour red\nstart\ncolour blue\n");
  host.wait_for("Bo plays Blue.");
  guest.wait_for("Bo plays Blue");
  CHECK_HAS(guest.output(), "that seat is not open");
  CHECK_HAS(guest.output(), "that is for the host to do");
  host.type("seat blue hard\nseat green empty\nstart\n");
  check_ends_well({&host, &guest});
  CHECK_HAS(guest.output(), "Ada plays Red.\nThe medium bot plays Yellow.\nBo plays Blue.\n");
}

TEST_CASE(
    "a wrong code and a full table get nobody in, and a name is a seat only if the host says so") {
  const Home ada;
  const Home bo;
  const Home stranger;
  const Process host(ada, hosting_a_choice());
  const Finished wrong = stranger.run({"join", "127.0.0.1:" + host.port(), "--code", "guess"});
  CHECK(wrong.status == 2);
  CHECK(wrong.err == "ludo: wrong code: no table there has it\n");
  CHECK(stranger.run(joining(host.port(), {"--name", "A", "--name", "B"})).status == 1);
  CHECK_HAS(stranger.run(joining(host.port(), {"--open"})).err, "one person's table");

  Process guest(bo, joining(host.port(), {"--name", "Bo"}));
  guest.wait_for("Waiting for Ada");
  guest.crash();
  const Process impostor(stranger, joining(host.port(), {"--name", "Bo"}));
  impostor.wait_for("No seat is open, so you are watching.");
  host.wait_for("Bo would like a seat.\nTo give a seat, type give yellow.");
  host.type("give yellow\n");
  impostor.wait_for("The host has given you Yellow.");
}

TEST_CASE("a killed guest is seen to be away, gets the seat back, and catches up") {
  const Home ada;
  const Home bo;
  Process host(ada, hosting_a_choice());
  Process first(bo, joining(host.port(), {"--name", "Bo"}));
  first.wait_for("Waiting for Ada");
  first.crash();
  host.wait_for("Bo is away. After 1 minute, a bot plays for them.");
  Words again = joining(host.port());
  SUBCASE("by the same command") {}
  SUBCASE("by resuming") {
    again = {"play", "--resume"};
  }
  SUBCASE("under another name for the host") {
    again = {"join", "localhost:" + host.port(), "--resume"};
  }
  Process second(bo, again);
  host.wait_for("Bo is back.");
  check_ends_well({&host, &second});
  check_same_game({&ada, &bo});
}

TEST_CASE("after the wait a bot plays for someone, until they are back") {
  const Home ada;
  const Home bo;
  Process host(ada, hosting_a_choice({"--wait", "1"}));
  Process first(bo, joining(host.port(), {"--name", "Bo"}), "quit\n");
  CHECK(first.wait_for_exit() == 0);
  host.wait_for("The medium bot takes over Yellow.");
  SUBCASE("in the game") {
    Process second(bo, joining(host.port(), {"--name", "bo"}));
    host.wait_for("Bo takes over Yellow.");
    check_ends_well({&host, &second});
  }
  SUBCASE("or only for the end") {
    check_ends_well({&host}, some_are_unproven);
    const Finished games = ada.run({"games"});
    Process again(ada, {"host", "--resume", lines_of(games.out).front()});
    Process second(bo, joining(again.port()));
    check_ends_well({&again, &second}, some_are_unproven);
  }
  check_same_game({&ada, &bo});
}

TEST_CASE("an idle guest holds nobody up, and a line gets them their seat back") {
  const Home ada;
  const Home bo;
  Process host(
      ada,
      on_loopback("host", {"--code", "our-code", "--seats", "human:Ada,remote", "--turn-time", "1",
                           "--set", "pawns_to_win=1", "--set", "roll_again_on=none", "--position",
                           "red=1,0,0,0 yellow=1,0,0,0 turn=yellow"}),
      std::string(6, '\n'));
  Process guest(bo, joining(host.port(), {"--name", "Bo"}));
  host.wait_for("In 1 second, a bot makes Bo's turn.");
  guest.wait_for("In 1 second, a bot makes your turn.");
  guest.wait_for("Your time ran out. Press Enter to play on.");
  const auto has_twice = [&](std::string_view text) {
    return comes_true([&] { return host.output().find(text) != host.output().rfind(text); });
  };
  CHECK(has_twice("The medium bot takes over Yellow."));
  guest.play_on();
  CHECK(has_twice("Bo takes over Yellow."));
  check_ends_well({&host, &guest});
  check_same_game({&ada, &bo});
}

TEST_CASE("a host whose table can't be saved says so to everyone, and ends with 1") {
  const Home ada;
  const Home bo;
  ada.write(".local/share/ludo/hosted", "not a folder");
  Process host(ada, hosting_a_choice());
  const Process guest(bo, joining(host.port()));
  guest.wait_for("the table's own journal can't be written");
  host.wait_for("This game is not being saved");
  host.end_input();
  CHECK(host.wait_for_exit() == 1);
  CHECK_HAS(host.output(), "the table could not be saved to");
}

TEST_CASE("a host killed in mid-move goes on with the same roll, and the guest finds it again") {
  const Home ada;
  const Home bo;
  Process first(ada, hosting_a_choice());
  Process guest(bo, joining(first.port()));
  first.type("\n");
  first.wait_for("move> ");
  first.crash();
  guest.wait_for("The connection is lost.");
  Words again = hosting_a_choice();
  SUBCASE("by the same command") {}
  SUBCASE("by resuming") {
    again = {"host", "--resume"};
  }
  SUBCASE("by resuming any game") {
    again = {"play", "--resume"};
  }
  Process second(ada, again);
  second.wait_for("move> ");
  CHECK_HAS(second.output(), first.output().substr(first.output().find("Ada has a ")));
  guest.wait_for("The connection is back.");
  check_ends_well({&second, &guest});
  check_same_game({&ada, &bo});
}

TEST_CASE("a host killed in a rematch goes on with it by the same command") {
  const Home ada;
  const Words command =
      hosting("human,remote", {"--speed", "instant", "--set", "pawns=1", "--set",
                               "overshoot=bounce", "--position", "red=50 yellow=50 turn=red"});
  const Home bo;
  Pty host(ada, command);
  host.wait_for("our-code");
  const std::string address = host.address();
  const Process guest(bo, {"join", address, "--code", "our-code"});
  guest.play_on();
  host.wait_until([&] {
    if (host.shows("Press Space")) host.type(" ");
    return host.shows("r rematch");
  });
  host.type("r");
  host.wait_for("lobby");
  host.send_signal(SIGKILL);
  host.wait_for_exit();
  Process(ada, command).wait_for("This table was cut off");
}

TEST_CASE("a host who quits starts afresh unless they resume, and a copy goes on at home") {
  const Home ada;
  const Home bo;
  Process first(ada, hosting_a_choice());
  Process guest(bo, joining(first.port()));
  first.end_input();
  CHECK(first.wait_for_exit() == 0);
  CHECK(guest.wait_for_exit() == 1);
  CHECK_HAS(guest.output(), "The host has left.");
  Process(ada, hosting_a_choice()).wait_for("Yellow is open.");
  CHECK_HAS(bo.run({"play", "--resume", "--copy"}, std::string(999, '\n')).out, "wins!");
}

TEST_CASE("a second window of one user is a second player, unless it gives the first one's name") {
  const Home ada;
  const Home shared;
  const Process host(ada, hosting("human,remote,remote,remote"));
  Process first(shared, joining(host.port(), {"--name", "Bo"}));
  host.wait_for("Bo plays Green.");
  const Process second(shared, joining(host.port()));
  second.wait_for("You play Yellow.");
  const Process third(shared, joining(host.port(), {"--name", "Bo"}));
  third.wait_for("Bo plays Green, at this keyboard.");
  CHECK(first.wait_for_exit() == 1);
  CHECK_HAS(first.output(), "from another window");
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

TEST_CASE("a server runs tables with their own rules, outlives kill -9, and stops cleanly") {
  const Home machine;
  const std::array<Home, 4> homes{};
  Process first(machine, on_loopback("serve"));
  const std::string port = first.port();
  const auto open = [&](const char* rules, const char* code) {
    return Words{"join",    "127.0.0.1:" + port, "--open",       "--rules", rules, "--set",
                 "pawns=2", "--seats",           "human,remote", "--code",  code};
  };
  Process danish(homes[0], open("danish", "one"));
  Process german(homes[1], open("german", "two"));
  danish.wait_for("lobby");
  german.wait_for("lobby");
  CHECK_HAS(homes[2].run(open("kids", "ONE")).err, "that code is in use");
  Process early(homes[2], {"join", "127.0.0.1:" + port, "--code", "one"}, "\n\n\n");
  danish.type("\n\n\n");
  early.wait_for("begins.");
  CHECK(machine.run(on_loopback("serve")).status == 1);

  german.crash();
  Process back(homes[1], open("german", "two"));
  back.wait_for("You play Red");
  first.crash();
  Process second(machine, {"serve", "--listen", "127.0.0.1", "--port", port});
  Process late(homes[3], {"join", "127.0.0.1:" + second.port(), "--code", "two"});
  for (const Process* each : {&danish, &early}) each->wait_for("The connection is back.");
  check_ends_well({&danish, &back, &early, &late});
  CHECK_HAS(late.output(), "german rules, short game");
  check_same_game({homes.data(), &homes[2]});
  second.send_signal(SIGTERM);
  CHECK(second.wait_for_exit() == 0);
  for (const char* news :
       {": resumed after ", "(yellow) is here", "the game is over after", " stopped\n"})
    CHECK_HAS(second.output(), news);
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

TEST_CASE("a wrong call to host, join or serve says why") {
  const Home home;
  home.write("taken", "mine");
  const std::vector<std::pair<Words, std::string>> calls{
      {on_loopback("host", {"--seed", "1"}), "host takes no --seed"},
      {on_loopback("host", {"--dice", "manual"}), "could not check a real die"},
      {on_loopback("host", {"--seats", "human,remot"}), "did you mean \"remote\""},
      {on_loopback("host", {"--allow", "hint"}), "did you mean \"hints\""},
      {on_loopback("host", {"--wait", "0"}), "--wait"},
      {on_loopback("host", {"--turn-time", "soon"}), "--turn-time"},
      {on_loopback("host", {"--code", "x7k2m9p4q8"}), "for a made-up one"},
      {on_loopback("host", {"--code", " - "}), "--code"},
      {on_loopback("host", {"--save", "taken"}), "exists already"},
      {on_loopback("host", {"--name", "Ada", "--seats", "human,remote"}), "--name goes with"},
      {on_loopback("host", {"--resume"}), "no unfinished game"},
      {on_loopback("host", {"--port", "70000"}), "--port"},
      {on_loopback("serve", {"--max-tables", "none"}), "--max-tables"},
      {{"play", "--seats", "human,remote"}, "ludo host"},
      {{"join", "127.0.0.1:1"}, "--code"},
      {{"join", "127.0.0.1:http", "--code", "x"}, "give HOST:PORT"},
      {{"join", "127.0.0.1:1", "--code", "x", "--rules", "kids"}, "add --open"},
      {{"join", "127.0.0.1:1", "--open", "--seats", "human,hard:a.net"}, "only the built-in bots"}};
  for (const auto& [words, cause] : calls) {
    const Finished finished = home.run(words);
    CHECK_HAS(finished.err, cause);
    CHECK(finished.status == 2);
  }
  const Door taken;
  const Finished busy = home.run(on_loopback("host", {"--port", taken.port()}));
  CHECK(busy.status == 1);
  CHECK_HAS(busy.err, "can't listen on 127.0.0.1:" + taken.port());
}

TEST_CASE("on the full screen a guest comes by the menu, chats, plays, and asks for a rematch") {
  const Home ada;
  const Home bo;
  Pty host(ada, on_loopback("host", {"--speed", "instant", "--code", "our-code", "--rules", "kids",
                                     "--set", "overshoot=bounce", "--set", "pawns=1", "--position",
                                     "red=50 yellow=50 turn=yellow"}));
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
  guest.wait_until([&] {
    for (Pty* each : {&host, &guest}) {
      each->pump(1);
      if (each->shows("Press Space")) each->type(" ");
    }
    return guest.shows("r rematch");
  });
  guest.type("r");
  host.answer("A rematch is waiting", "r");
  host.wait_for("round 1");
  guest.answer("round 1", "q");
  CHECK(guest.wait_for_exit() == 0);
  CHECK(guest.is_restored());
  host.answer("(away)", "q");
  CHECK(host.wait_for_exit() == 0);
  CHECK(lines_of(bo.run({"games"}).out).size() == 4);
}

}  // namespace
}  // namespace ludo::test
