// Who gets a seat at a table, and who plays it meanwhile, between real processes.
#include "network_games.hpp"
#include "support/processes.hpp"

namespace ludo::test {
namespace {

TEST_CASE("in the lobby guests take colours, and the host fills seats and starts early") {
  const Home ada;
  const Home bo;
  Process host(ada,
               on_loopback("host", {"--rules", "kids", "--code", "our-code", "--name", "Ada"}));
  Process guest(bo, joining(host.port(), {"--name", "Bo"}),
                "help\nrules\ncolour red\nstart\ncolour blue\n");
  host.wait_for("Bo plays Blue.");
  guest.wait_for("Bo plays Blue");
  CHECK_HAS(guest.output(), "quit: leave the table.");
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

}  // namespace
}  // namespace ludo::test
