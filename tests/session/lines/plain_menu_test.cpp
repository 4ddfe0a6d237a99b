// The menu of plain mode, through the real program.
#include <filesystem>

#include "support/check.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

TEST_CASE("a plain menu starts a game, continues it, and ends with its input") {
  const Home home;
  const Finished first = home.run(
      {}, "nwe\r\nnew\r\nkids pawns=9\r\nkids pawns=1\r\nhuman\r\nhuman:Ada,easy\r\nboard\r\n");
  CHECK(first.status == 0);
  for (const char* part : {"did you mean \"new\"?", "pawns can't be \"9\"", "two to four seats",
                           "Ada on square 1 is 56 squares from home."})
    CHECK_HAS(first.out, part);
  CHECK_HAS(home.run({}, "\n").out, "Ada (Red) to roll.");
  CHECK_HAS(home.run({}, "settings\nbell=yes\nreplays\n1\n").out, "The game is not finished.");
  CHECK_HAS(home.run({"settings"}).out, "bell = true");
}

TEST_CASE("before a game, the plain menu takes a real die, and explains and saves the rules") {
  const Home home;
  const Finished run = home.run(
      {}, "new\nkids pawns=3\ndice real\ndice manual\nrules\nsave a/b\nsave Gran's way\n\n");
  for (const char* part :
       {"unknown value \"real\"", "races 3 pawns", "a name for rules can't have",
        "Saved as \"Gran's way\".", "rules from Gran's way", "Throw a die and type its number"})
    CHECK_HAS(run.out, part);

  CHECK_HAS(home.run({}, "new\ngerman\nsave gran's WAY\n").out, "Type it again to replace them.");
  CHECK_HAS(home.run({"rules", "Gran's way"}).out, "races 3 pawns");
  home.run({}, "new\ngerman\nsave gran's WAY\nsave gran's WAY\n");
  CHECK_HAS(home.run({"rules", "Gran's way"}).out, "races 4 pawns");
}

TEST_CASE("the plain menu hosts for this machine or on a server, with the options of the table") {
  const Home home;
  Pty host(home, {"--plain", "--speed", "instant"});
  host.answer(
      "menu>",
      "host\rkids\rwhere local\rport 0\rturn 0\rhints on\rundo\rwait 0\rwait 30\rhuman:Ada,remote\r");
  host.wait_for("This is the lobby");
  CHECK_HAS(host.output(), "a whole number from 1 to");
  CHECK_HAS(host.output(), "127.0.0.1:");
  std::string table;
  for (const auto& file : std::filesystem::directory_iterator(home / ".local/share/ludo/hosted"))
    table += contents_of(file.path());
  for (const char* part : {R"("hints":true)", R"("undo":true)", R"("wait":30)", R"("turn_time":0)",
                           R"("listen":"127.0.0.1")"})
    CHECK_HAS(table, part);

  Pty server(home, {"serve", "--listen", "127.0.0.1", "--port", "0"});
  server.wait_for("listening on");
  const Finished opened =
      home.run({}, "host\n\nwhere a:b\nwhere " + server.address() + "\n\nquit\n");
  CHECK_HAS(opened.out, "give HOST:PORT");
  CHECK_HAS(opened.out, "This is the lobby");
  CHECK_HAS(opened.out.substr(opened.out.rfind("players>")), server.address());
  CHECK_FALSE(contains(home.run({}, "join\nludo join 127.0.0.1:1 --code x\n").out, "code>"));
  // The next time, Enter is enough for the address.
  CHECK_HAS(home.run({}, "join\n").out, "Or press Enter for \"" + server.address());
}

TEST_CASE("the plain menu reaches every saved game, and goes on with an older one") {
  const Home home;
  home.run({"play", "--seats", "human:Ada,easy", "--rules", "kids"});
  for (int game = 0; game < 10; ++game)
    home.run({"play", "--seats", "easy,easy", "--rules", "kids", "--set", "pawns=1"});
  const Finished run = home.run({}, "replays\n11\ncontinue 1\nmore\ncontinue 11\n");
  for (const char* part : {"game> \nType a number from 1 to 10,", "That game is over.",
                           "  11: ", "Ada (Red) to roll."})
    CHECK_HAS(run.out, part);
}

TEST_CASE("the plain menu says how a table stands, and keeps that if it can't be opened") {
  const Home home;
  Pty pty(home, {"--plain", "--speed", "instant"});
  pty.type("host\rkids\rhint on\rwhere locl\rwhere 127.0.0.1:1\rhints on\r\r");
  pty.wait_for("can't reach");
  CHECK_HAS(pty.output(), "No hints and no undo.");
  CHECK_HAS(pty.output(), "did you mean \"hints\"?");
  CHECK_HAS(pty.output(), "did you mean \"local\"?");
  pty.type("host\r\rback\rq\r");
  CHECK(pty.wait_for_exit() == 0);
  const std::string again = pty.output().substr(pty.output().rfind("rules>"));
  CHECK_HAS(again, "127.0.0.1:1: ");
  CHECK_HAS(again, "Hints are allowed");
}

TEST_CASE("help is no address, code or name") {
  const Home home;
  const std::string out = home.run({}, "join\nhelp\n").out;
  CHECK_HAS(out, "address>");
  CHECK_FALSE(contains(out, "code>"));
}

TEST_CASE("a seat is handed over by a name of two words, in either game") {
  for (const char* command : {"play", "empires"}) {
    const Home home;
    const auto run =
        home.run({command, "--seats", "human:Mary,human:Mary Ann"}, "seat mary ann hard\nseat\n");
    const std::string seats = run.out.substr(run.out.rfind("Mary plays"));
    CHECK_HAS(seats, "The hard bot plays Yellow");
  }
}

TEST_CASE("the plain menu gives the rules of Empires, and turns its lessons off") {
  const Home home;
  CHECK_HAS(home.run({}, "empires\n\n").out, "Each city does one thing");
  CHECK_FALSE(contains(home.run({}, "empires\nexplain off\n\n").out, "Each city does one thing"));
  CHECK_HAS(home.run({}, "empires\nrules\n").out, "Trebuchet");
}

TEST_CASE("the plain menu offers a copy of either game if another program holds it") {
  for (const auto& [command, words] :
       {std::pair("play", "continue\r"), {"empires", "empires\rcontinue\r"}}) {
    const Home home;
    Pty holder(home, {command, "--plain", "--speed", "instant", "--seats", "human:Ada,medium"});
    holder.wait_until([&] { return contains(holder.output(), "Ada (Red) to"); });
    Pty pty(home, {"--plain", "--speed", "instant"});
    pty.answer("menu>", words);
    pty.answer("Go on from a copy?", "\r");
    pty.wait_until([&] { return contains(pty.output(), "Play goes on in a copy"); });
    pty.type("q\r");
    CHECK(pty.wait_for_exit() == 0);
  }
}

TEST_CASE("a copy that is declined, or that a script can't be asked about, is not made") {
  const Home home;
  Pty holder(home, {"play", "--plain", "--speed", "instant", "--seats", "human:Ada,medium"});
  holder.wait_for("roll>");
  CHECK_FALSE(contains(home.run({}, "continue\ncontinue\n").out, "Play goes on"));
  Pty pty(home, {"--plain", "--speed", "instant"});
  pty.type("continue\rno\rcontinue\rno\rquit\r");
  CHECK(pty.wait_for_exit() == 0);
  CHECK_FALSE(contains(pty.output(), "Play goes on"));
  CHECK_FALSE(contains(pty.output(), "--copy"));
}

TEST_CASE("each game from the plain menu says for itself that it is not being saved") {
  const Home home;
  home.write(".local/share/ludo/games", "no folder");
  Pty pty(home, {"--plain", "--speed", "instant"});
  pty.type("new\rkids pawns=1\reasy,easy\rnew\rkids\rhuman,easy\rquit\r");
  CHECK(pty.wait_for_exit() == 0);
  CHECK_HAS(pty.output().substr(pty.output().rfind("players>")), "This game is not being saved");
}

TEST_CASE("the plain menu offers a copy of a game whose table is gone") {
  const Home home;
  {
    const Home hosts;
    Pty host(hosts, {"host", "--plain", "--listen", "127.0.0.1", "--port", "0", "--code", "abc-def",
                     "--seats", "human,remote"});
    host.wait_for("This is the lobby");
    Pty guest(home, {"join", host.address(), "--code", "abc-def"});
    guest.wait_for("round 1");
  }
  // The game is still the table's after the player's folders have moved.
  const Home moved;
  std::filesystem::rename(home / ".local", moved / ".local");
  Pty pty(moved, {"--plain", "--speed", "instant"});
  pty.answer("menu>", "continue\r\rcontinue\rperhaps\r");
  pty.wait_for("\"perhaps\"");
  CHECK_HAS(pty.output(), "can't reach");
  CHECK_HAS(pty.output(), "Go on at this keyboard, from a copy?");
  CHECK_FALSE(contains(pty.output(), "Play goes on"));
  pty.type("y\r");
  pty.wait_for("roll>");
  CHECK_HAS(pty.output(), "Play goes on in a copy");
}

}  // namespace
}  // namespace ludo::test
