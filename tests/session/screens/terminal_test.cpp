// The full-screen game, played as a person would.
#include <sys/wait.h>
#include <unistd.h>

#include "base/text/text.hpp"
#include "rules/words.hpp"
#include "support/check.hpp"
#include "support/program/pty.hpp"

namespace ludo::test {
namespace {

Words waiting_game() {
  return {"play",
          "--seed",
          "2",
          "--speed",
          "instant",
          "--position",
          "red=0,5,20,54 yellow=0,0,8,49 turn=red"};
}

TEST_CASE("a whole game on either board ends as the same game does in plain mode") {
  for (const char* rules : {"classic", "italian"}) {
    const Home home;
    const Words arguments{
        "play",   "--rules", rules,     "--seats", "human:Ada,medium,human:Bo,random",
        "--seed", "11",      "--speed", "instant"};
    const Words plain = lines_of(home.run(arguments, std::string(5000, '\n')).out);
    const std::string& winner = plain.at(plain.size() - 6);
    REQUIRE(winner.ends_with(" wins!"));
    const std::string& last_move = plain.at(plain.size() - 7);

    Pty pty(home, arguments);
    pty.play_to_the_end();
    pty.answer(winner, "b");
    pty.answer("⌂ 4", "l");
    pty.wait_for(last_move.substr(0, last_move.find(" and ")));
    pty.type("q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
  }
}

TEST_CASE("ludo play starts one person against three bots, with the roll for who begins") {
  const Home home;
  Pty pty(home, {"play"});
  pty.wait_for("Who begins?");
  pty.wait_for("Blue bot");
  pty.wait_for("to see who begins.");
}

TEST_CASE("arrow keys move the highlight") {
  const Home home;
  Pty pty(home, waiting_game());
  pty.wait_for("Space roll");
  pty.type(" ");
  pty.wait_for("▸▐2▌ catch Yellow");
  pty.type("\x1bOA");
  pty.wait_for("▸▐1▌ reach home");
  pty.type("?");
  pty.wait_for("How to play");
  pty.type("\x1b");
  pty.wait_for("▸▐1▌ reach home");
}

TEST_CASE("the terminal is restored after any signal that ends the program, a crash included") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT}) {
    INFO(signal);
    const Home home;
    Pty pty(home, waiting_game(), [] { std::signal(SIGHUP, SIG_DFL); });
    pty.wait_for("Space roll");
    REQUIRE_FALSE(pty.is_restored());
    pty.send_signal(signal);
    CHECK(pty.wait_for_exit() == 128 + signal);
    CHECK(pty.is_restored());
  }
}

TEST_CASE("the program ends when its terminal goes away, even if SIGHUP is ignored") {
  const Home home;
  Pty pty(home, waiting_game(), [] { std::signal(SIGHUP, SIG_IGN); });
  pty.wait_for("Space roll");
  pty.hang_up();
  CHECK(pty.wait_for_exit() == 0);
  CHECK_HAS(home.run({"games"}).out, "Unfinished");
}

/// Forks the program as a job. This process stays as its shell: on SIGUSR1 it does `fg`, and on
/// SIGUSR2 `kill`.
void become_shell() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGUSR1);
  sigaddset(&signals, SIGUSR2);
  sigaddset(&signals, SIGTTOU);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  const pid_t job = fork();
  if (job == 0) {
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    sigprocmask(SIG_UNBLOCK, &signals, nullptr);
    return;
  }
  int status = 0;
  while (waitpid(job, &status, WUNTRACED) == job && WIFSTOPPED(status)) {
    tcsetpgrp(STDIN_FILENO, getpid());
    if (!write_all(STDOUT_FILENO, "Stopped\n")) break;
    int signal = 0;
    sigwait(&signals, &signal);
    if (signal == SIGUSR1) tcsetpgrp(STDIN_FILENO, job);
    if (signal == SIGUSR2) kill(job, SIGTERM);
    kill(job, SIGCONT);
  }
  _exit(exit_status(status));
}

TEST_CASE("Ctrl-Z gives a usable shell, and fg a whole screen") {
  const Home home;
  Pty pty(home, waiting_game(), become_shell);
  pty.wait_for("q quit");
  const std::string before = pty.screen();
  pty.type("\x1a");
  pty.wait_for("Stopped");
  CHECK(pty.is_restored());
  pty.send_signal(SIGUSR1);
  pty.wait_until([&] { return pty.screen() == before; });
  pty.type(" ");
  pty.click("reach home");
  pty.answer("got a pawn home", "q");
  CHECK(pty.wait_for_exit() == 0);
  CHECK(pty.is_restored());
}

TEST_CASE("in plain mode, fg shows the prompt again") {
  const Home home;
  Words arguments = waiting_game();
  arguments.emplace_back("--plain");
  Pty pty(home, arguments, become_shell);
  pty.answer("roll>", "\x1a");
  pty.wait_for("Stopped");
  pty.send_signal(SIGUSR1);
  pty.wait_until([&] { return pty.output().rfind("roll> ") > pty.output().rfind("Stopped"); });
}

TEST_CASE("after SIGSTOP and SIGCONT the screen is drawn whole") {
  const Home home;
  Pty pty(home, waiting_game());
  pty.wait_for("q quit");
  const std::string before = pty.screen();
  pty.send_signal(SIGSTOP);
  pty.spoil("a shell's words");
  pty.wait_for("a shell's words");
  pty.send_signal(SIGCONT);
  pty.wait_until([&] { return pty.screen() == before; });
  pty.type("q");
  CHECK(pty.wait_for_exit() == 0);
  CHECK(pty.is_restored());
}

TEST_CASE("a game that Ctrl-Z stopped can be killed") {
  const Home home;
  Pty pty(home, waiting_game(), become_shell);
  pty.wait_for("q quit");
  pty.type("\x1a");
  pty.wait_for("Stopped");
  pty.send_signal(SIGUSR2);
  CHECK(pty.wait_for_exit() == 128 + SIGTERM);
  CHECK(pty.is_restored());
}

TEST_CASE("a closed input is an input that has ended") {
  const Home home;
  CHECK(Pty(home, waiting_game(), [] { close(STDIN_FILENO); }).wait_for_exit() == 0);
}

TEST_CASE("a small window says what it needs, and the game comes back whole") {
  const Home home;
  Pty pty(home, waiting_game());
  pty.wait_for("q quit");
  const std::string before = pty.screen();
  pty.resize(40, 10);
  pty.wait_for("40x18");
  pty.resize(80, 24);
  pty.wait_until([&] { return pty.screen() == before; });
}

TEST_CASE("the board is as colourful as the terminal allows") {
  const auto banner_ink = [](const char* variable) {
    Home home;
    home.environment.emplace_back(variable);
    // ncurses 6.4 leaks a little when it doesn't know a terminal.
    home.environment.emplace_back("ASAN_OPTIONS=detect_leaks=0");
    Pty pty(home, waiting_game());
    pty.wait_for("q quit");
    return pty.background_of("Your turn");
  };
  CHECK(banner_ink("TERM=xterm-256color") == 160);
  CHECK(banner_ink("TERM=linux") == 1);
  CHECK(banner_ink("TERM=vt100") == -1);
  CHECK(banner_ink("TERM=xterm-of-next-year") == 160);
  CHECK(banner_ink("TERM=no-such-terminal") == 160);
  CHECK(banner_ink("TERM=linux-of-next-year") == 1);
}

TEST_CASE("no cell is coloured by erasing it, which not every terminal called xterm can do") {
  const Home home;
  Pty pty(home, waiting_game(), {}, 160, 50);
  pty.wait_for("q quit");
  bool is_coloured = false;
  int erasures = 0;
  for (const std::string_view part : split(pty.output(), '\x1b')) {
    const std::string_view code = part.substr(0, part.find_first_not_of("[0123456789;") + 1);
    if (code.starts_with("[48;")) is_coloured = true;
    if (code == "[m" || code.starts_with("[0") || code.ends_with("49m")) is_coloured = false;
    if (is_coloured && code.find_first_of("JKX") != std::string_view::npos) ++erasures;
  }
  CHECK_HAS(pty.output(), "\x1b[48;");
  CHECK(erasures == 0);
}

TEST_CASE("true colour is sent only to a terminal of many colours that announces it") {
  const auto sends_rgb = [](const Words& variables) {
    Home home;
    home.environment.insert(home.environment.end(), variables.begin(), variables.end());
    Pty pty(home, waiting_game());
    pty.answer("q quit", "q");
    CHECK(pty.wait_for_exit() == 0);
    CHECK(pty.is_restored());
    return contains(pty.output(), "\x1b[48;2;212;24;31m");
  };
  CHECK(sends_rgb({"COLORTERM=truecolor"}));
  CHECK(sends_rgb({"COLORTERM=24bit", "TERM=tmux-256color"}));
  CHECK_FALSE(sends_rgb({}));
  CHECK_FALSE(sends_rgb({"COLORTERM=truecolor", "TERM=linux"}));
  CHECK_FALSE(sends_rgb({"COLORTERM=truecolor", "STY=1.pts-0.box"}));
}

TEST_CASE("NO_COLOR holds unless a theme is chosen") {
  Home home;
  home.environment.emplace_back("NO_COLOR=1");
  const auto banner_ink = [&](const Words& more) {
    Words arguments = waiting_game();
    arguments.insert(arguments.end(), more.begin(), more.end());
    Pty pty(home, arguments);
    pty.wait_for("q quit");
    return pty.background_of("Your turn");
  };
  CHECK(banner_ink({}) == -1);
  CHECK(banner_ink({"--theme", "default"}) == 160);
  home.run({"settings", "theme=default"});
  CHECK(banner_ink({}) == 160);
}

TEST_CASE("the size is the window's, whatever COLUMNS and LINES say") {
  Home home;
  Pty clean(home, waiting_game(), {}, 120, 40);
  clean.wait_for("q quit");
  home.environment.insert(home.environment.end(), {"COLUMNS=40", "LINES=12"});
  Pty pty(home, waiting_game(), {}, 120, 40);
  pty.wait_for("q quit");
  CHECK(pty.place_of("q quit").row == clean.place_of("q quit").row);
}

TEST_CASE("a UTF-8 locale that is not installed is UTF-8 still, and any name is whole") {
  Home home;
  home.environment.emplace_back("LANG=xx_XX.UTF-8");
  Words arguments = waiting_game();
  arguments.insert(arguments.end(), {"--seats", "human:Zoë,human:राहुल"});
  Pty pty(home, arguments);
  pty.wait_for("Zoë");
  pty.wait_for("राहुल");
}

TEST_CASE("Ctrl-L cleans a screen that other output has spoilt") {
  const Home home;
  Pty pty(home, waiting_game());
  pty.wait_for("q quit");
  const std::string before = pty.screen();
  pty.spoil("\r\nBroadcast message\r\n");
  pty.answer("Broadcast", "\x0c");
  pty.wait_until([&] { return pty.screen() == before; });
}

TEST_CASE("without a UTF-8 locale only ASCII is drawn") {
  Home home;
  home.environment.emplace_back("LANG=C");
  Words arguments = waiting_game();
  arguments.insert(arguments.end(), {"--seats", "human:Zoë,easy"});
  Pty pty(home, arguments);
  pty.wait_for("q quit");
  CHECK(pty.shows("Zoe"));
  CHECK(ascii_only(pty.output()) == pty.output());
}

TEST_CASE("a terminal that can't show the board is an error that points to --plain") {
  for (const char* variable : {"TERM=", "TERM=unknown", "TERM=dumb"}) {
    Home home;
    home.environment.emplace_back(variable);
    Pty pty(home, waiting_game());
    CHECK(pty.wait_for_exit() == 1);
    CHECK_HAS(pty.output(), "--plain");
    CHECK(pty.is_restored());
  }
}

TEST_CASE("plain mode gives the terminal back on Ctrl-Z and on Ctrl-C") {
  const Home home;
  Words arguments = waiting_game();
  arguments.emplace_back("--plain");
  Pty pty(home, arguments, become_shell);
  pty.wait_until([&] { return !pty.is_restored(); });
  pty.type("\x1a");
  pty.wait_for("Stopped");
  CHECK(pty.is_restored());
  pty.send_signal(SIGUSR1);
  pty.wait_until([&] { return !pty.is_restored(); });
  pty.type("\r");
  pty.answer("move>", "\x03");
  CHECK(pty.wait_for_exit() == 128 + SIGINT);
  CHECK(pty.is_restored());
}

TEST_CASE("Ctrl-D ends a plain game") {
  const Home home;
  Words arguments = waiting_game();
  arguments.emplace_back("--plain");
  Pty pty(home, arguments);
  pty.wait_for("roll>");
  pty.type("\r");
  pty.wait_for("move>");
  pty.type("\x04");
  CHECK(pty.wait_for_exit() == 0);
}

}  // namespace
}  // namespace ludo::test
