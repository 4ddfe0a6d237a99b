#include <future>

#include "bots/outside/outside_bot.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"
#include "support/processes.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using namespace std::chrono_literals;

/// `medium` moves from 28, and captures.
Choice usual_choice() {
  const Turn turn("classic", "red=0,5,28,53 yellow=0,0,0,4 turn=red", 2);
  return {turn.rules, turn.position, turn.roll, turn.moves};
}

struct Trial {
  OutsideBot bot;

  explicit Trial(const std::string& command, BotOptions options = {30s})
      : bot({"mine", command}, std::move(options), 1) {
    bot.begin_game({}, Colour::red, 0);
  }

  void next_game() {
    bot.end_game(usual_choice().position);
    bot.begin_game({}, Colour::yellow, 0);
    bot.catch_up();
  }

  Progress choice() { return bot.choose(usual_choice()).from; }

  std::string fault() {
    CHECK(choice() == 28);
    return bot.fault().value_or("none");
  }
};

TEST_CASE("an answer may have a byte order mark, CRLF, blank lines, spaces and other keys") {
  Trial trial(R"(printf '\357\273\277\r\n\n  {"why":[1], "from": 5.0} \r\n{"from":53}')");
  CHECK(trial.choice() == 5);
  CHECK(trial.choice() == 53);
  CHECK_FALSE(trial.bot.fault().has_value());
}

TEST_CASE("each wrong answer is a fault that quotes the line, and medium plays on") {
  for (const auto& [line, cause] :
       {std::pair("{\"from\":0}",
                  "its move is not legal, as \"from\" must be 5, 28 or 53: {\"from\":0}"),
        {"{\"from\":5.5}", "not legal"},
        {"{\"from\":4294967301}", "not legal"},
        {"{\"from\":\"5\"}", "no number under \"from\""},
        {"5", "is answered): 5"},
        {"thinking...", "its answer is not JSON (notes go to standard error): thinking..."},
        {"{\"from\":5}\\0x", "not JSON"},
        {"\\033[2J\\377", "not JSON (notes go to standard error): ?[2J?"}}) {
    Trial trial("printf '" + std::string(line) + "\\n{\"from\":5}\\n'; cat >/dev/null");
    CHECK_HAS(trial.fault(), cause);
    CHECK(trial.choice() == 28);
  }
}

TEST_CASE("a fault is short, whatever the line") {
  Trial accents(R"(printf x; yes `printf '\314\201'` | head -n 30000 | tr -d '\n'; echo)");
  CHECK(accents.fault().size() < 1000);
  Trial nested(R"(printf '{"a":'; for c in [ ]; do head -c 30000 /dev/zero | tr '\0' $c; done
                  echo ',"b":1,"from":0}')");
  CHECK_HAS(nested.fault(), "not legal");
}

TEST_CASE("an exit is a fault, with the status and the last words") {
  CHECK(Trial("echo first >&2; echo KeyError >&2; exit 3").fault() ==
        "it exited with status 3, and last said: KeyError");
  CHECK_HAS(Trial("/no/such/bot").fault(), "status 127");
  CHECK_HAS(Trial("kill -s KILL $$").fault(), "killed by signal 9");
  CHECK(Trial("exec >&-; sleep 60").fault() == "it closed its output");
}

TEST_CASE("silence and floods are faults") {
  for (const char* command : {"sleep 60", "yes ''", "yes >&2", "printf '{\"from\":5}'; sleep 60"}) {
    CHECK_HAS(Trial(command, {50ms}).fault(), "no answer in 0.05 s");
  }
  CHECK_HAS(Trial("cat /dev/zero").fault(), "longer than 64 KB");
  CHECK_HAS(Trial("head -c 60000 /dev/zero | tr '\\0' '['; echo").fault(), "not JSON");
}

TEST_CASE("a bot that answers and never reads is caught once its pipe is full") {
  Trial trial(R"(yes '{"from":5}')", {1s});
  int answers = 0;
  while (answers < 10'000 && trial.choice() == 5) ++answers;
  CHECK(answers > 0);
  CHECK_HAS(trial.bot.fault().value_or(""), "read none of its input");
}

TEST_CASE("one process serves game after game, and a new one follows a fault") {
  const TempFolder folder;
  Trial trial("echo >>" + folder / "starts" +
              R"(; printf '{"from":5}\n{"from":5}\noops\n'; cat >/dev/null)");
  CHECK(trial.choice() == 5);
  trial.bot.begin_game({}, Colour::red, 0);
  CHECK(trial.choice() == 5);
  CHECK(text_at(folder / "starts") == "\n");
  CHECK_HAS(trial.fault(), "oops");
  trial.bot.begin_game({}, Colour::red, 0);
  CHECK(trial.choice() == 5);
  CHECK_FALSE(trial.bot.fault().has_value());
  CHECK(text_at(folder / "starts") == "\n\n");
}

/// It answers each question with 5, and runs `at_end` when a game is over.
std::string bot_that_ends_with(const std::string& at_end) {
  return R"(while read -r line; do case $line in *'"choose"'*) echo '{"from":5}';; *'"end"'*) )" +
         at_end + ";; esac; done";
}

TEST_CASE("what a bot does after a game, at once or late, is no fault in the next") {
  for (const char* at_end : {"exit", "sleep 0.1; exit 1", "echo good game", "sleep 0.1; printf bye",
                             R"(echo '{"from":0}')"}) {
    INFO(std::string(at_end));
    Trial trial(bot_that_ends_with(at_end));
    for (int game = 0; game < 3; ++game) {
      CHECK(trial.choice() == 5);
      CHECK_FALSE(trial.bot.fault().has_value());
      trial.next_game();
    }
  }
}

TEST_CASE(
    "a bot that is started afresh may finish first, gets the new start, and the log says why") {
  const TempFolder folder;
  Trial trial(bot_that_ends_with("echo saving; sleep 0.05; echo saved >" + folder / "learnt"),
              {30s, BotLog::open(folder / "log").value()});
  CHECK(trial.choice() == 5);
  trial.next_game();
  CHECK(trial.choice() == 5);
  CHECK(text_at(folder / "learnt") == "saved\n");
  CHECK_HAS(text_at(folder / "log"),
            "mine.1 # started afresh, with no fault, since after its last game its answer is not "
            "JSON (notes go to standard error): saving\n"
            R"(mine.1 < {"type":"start","protocol":1,"colour":"yellow")");
}

TEST_CASE("a bot that fails again once it is started afresh has a fault") {
  const TempFolder folder;
  Trial trial("echo >>" + folder / "starts" +
              R"(; read -r line; case $line in *yellow*) exit 3;; esac; )" +
              bot_that_ends_with("exit"));
  CHECK(trial.choice() == 5);
  trial.next_game();
  CHECK(trial.fault() == "it exited with status 3");
  CHECK(text_at(folder / "starts") == "\n\n");
}

TEST_CASE("a bot that has exited holds up no games in which it has no choice") {
  Trial trial(bot_that_ends_with("exit"));
  // Their lines are more than a pipe holds.
  for (int game = 0; game < 300; ++game) {
    trial.next_game();
    REQUIRE_FALSE(trial.bot.fault().has_value());
  }
  CHECK(trial.choice() == 5);
}

TEST_CASE("what a bot has started ends with it, even if it ignores signals") {
  const TempFolder folder;
  std::string process;
  {
    const Trial trial("trap '' TERM HUP INT; sleep 600 & echo $! >" + folder / "id" + "; wait");
    process = wait_for_process(folder / "id");
    CHECK(is_running(process));
  }
  CHECK(comes_true([&] { return !is_running(process); }));
}

TEST_CASE("an interruption ends a wait of any length") {
  Trial trial("sleep 6000", {1h});
  auto choice = std::async(std::launch::async, [&] { return trial.choice(); });
  trial.bot.interrupt();
  CHECK(choice.get() == 28);
}

TEST_CASE("the log has the exchange and standard error, and a flood is cut short") {
  const TempFolder folder;
  const BotOptions options{30s, BotLog::open(folder / "log").value()};
  {
    Trial trial(
        R"(echo hello >&2; yes | head -n 500000 >&2; echo '{"from":5}'; cat >/dev/null; echo bye >&2)",
        options);
    CHECK(trial.choice() == 5);
    trial.bot.end_game(usual_choice().position);
    trial.bot.dismiss();
  }
  const std::string log = text_at(folder / "log");
  CHECK(log.starts_with(
      R"(mine.1 < {"type":"start","protocol":1,"colour":"red","seed":0,"rules":{"board":52,)"));
  for (
      const char* line :
      {R"(mine.1 < {"type":"choose","position":"red=0,5,28,53 yellow=0,0,0,4 turn=red","roll":2,"moves":[{"from":5,)",
       "mine.1 ! hello\n", "mine.1 # the rest of its standard error is left out\n",
       "mine.1 > {\"from\":5}\n", R"(mine.1 < {"type":"end","position":"red=)", "mine.1 ! bye\n"}) {
    CHECK_MESSAGE(contains(log, line), std::string(line));
  }
  CHECK(log.size() < megabyte);
}

}  // namespace
}  // namespace ludo::test
