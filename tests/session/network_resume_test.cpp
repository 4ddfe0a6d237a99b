// Tables whose host, guest or server was cut off, between real processes.
#include <csignal>

#include "network_games.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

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

TEST_CASE("Continue calls a table again that did not answer, and makes a copy only if asked") {
  const Home ada;
  const Home bo;
  Process first(ada, hosting_a_choice());
  Process cut_off(bo, joining(first.port(), {"--name", "Bo"}));
  cut_off.wait_for("Waiting for Ada");
  cut_off.crash();
  first.crash();
  Pty guest(bo, {});
  guest.answer("Ada and Bo", "c");
  guest.wait_for("can't reach");
  SUBCASE("the host comes back") {
    const Process second(ada, {"host", "--resume"});
    second.wait_for("roll> ");
    guest.type("\r");
    second.wait_for("Bo is back.");
  }
  SUBCASE("the guest gives up") {
    guest.type("p");
    guest.wait_for("Play goes on in a copy");
  }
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

}  // namespace
}  // namespace ludo::test
