// The limits that take time, with a made-up clock or made short.
#include <filesystem>

#include "online/client/client.hpp"
#include "online/secrets.hpp"
#include "online/server/server.hpp"
#include "support/check.hpp"
#include "support/games.hpp"
#include "support/temp_folder.hpp"

namespace ludo::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE("each wrong code doubles the wait for that address alone, until it has long been quiet") {
  RateLimiter rate_limiter({});
  Clock::time_point now(24h);
  for (const auto wait : {250ms, 500ms, 1000ms, 2000ms, 4000ms, 4000ms}) {
    rate_limiter.note_wrong_guess("guesser", now);
    CHECK(rate_limiter.next_guess("guesser") == now + wait);
    now += wait;
  }
  CHECK(rate_limiter.next_guess("other") < now);
  rate_limiter.note_wrong_guess("guesser", now + 11min);
  CHECK(rate_limiter.next_guess("guesser") == now + 11min + 250ms);
}

TEST_CASE("an address has only so many connections, calls and new tables") {
  using enum RateLimiter::Verdict;
  RateLimiter rate_limiter({.per_address = 1});
  const Clock::time_point now(24h);
  for (int call = 0; call < 5; ++call) {
    CHECK(rate_limiter.note_call("one", now) == (call < 4 ? welcome : busy));
    rate_limiter.note_gone("one");
  }
  CHECK(rate_limiter.note_call("one", now + 1s) == welcome);
  for (int call = 0; call < 17; ++call)
    CHECK(rate_limiter.note_call("one", now + 9s) == (call < 16 ? busy : overrun));
  CHECK(rate_limiter.note_call("other", now) == welcome);
  CHECK(rate_limiter.may_open_table("one", now));
  CHECK_FALSE(rate_limiter.may_open_table("one", now + 30min));
  CHECK(rate_limiter.may_open_table("one", now + 61min));
}

/// A server, and its clients in the same loop.
struct SmallWorld {
  explicit SmallWorld(const Limits& limits)
      : server({loop, limits, [this](const std::string& line) { log += line + "\n"; }},
               folder / "tables", Server::Kind::open_to_all),
        address{"127.0.0.1", server.listen({"127.0.0.1", 0}).value()} {}

  void run_until(const std::function<bool()>& condition) {
    const auto deadline = Clock::now() + 30s;
    Timer timer(loop);
    while (!condition()) {
      if (Clock::now() > deadline)
        throw std::runtime_error("waited in vain, with this log:\n" + log);
      timer.set(Clock::now() + 1ms, [&] { loop.stop(); });
      loop.run();
    }
  }

  Client client(const std::string& code, const std::optional<TablePlan>& plan = std::nullopt) {
    return {loop,
            {address, {{address.text(), code}, fresh_secret()}, {address.text()}, plan},
            {Library(folder / "games", folder / "cache"), Tickets(folder / "tickets")}};
  }

  Client opener(const std::string& code, const TableOptions& options = {}) {
    return client(code, TablePlan{setup_of("kids", "human,remote", "red=5,20 yellow=8,40 turn=red"),
                                  options, code, true});
  }

  /// It sends the message, and then neither reads nor writes.
  Connection mute(const FromClient& message) {
    std::optional<Connection> made;
    const ConnectAttempt call(
        loop, address, [&](Result<Connection> result) { made.emplace(std::move(result.value())); });
    run_until([&] { return made.has_value(); });
    if (!std::holds_alternative<Unknown>(message)) made->send(client_line(message));
    return std::move(*made);
  }

  void await(const Client& client, OnlineStatus::Link line = OnlineStatus::Link::up) {
    run_until([&] { return client.online().link == line; });
  }
  void await_log(std::string_view text) {
    run_until([&] { return contains(log, text); });
  }

  TempFolder folder;
  EventLoop loop;
  std::string log;
  Server server;
  Address address;
};

TEST_CASE("a silent connection is dropped, and one that answers is kept") {
  SmallWorld world({.silence = 1200ms});
  const Client ada = world.opener("code");
  world.await(ada);
  SUBCASE("before its first message") {
    const Connection mute = world.mute(Unknown{});
    world.await_log("sent away: stalled");
  }
  SUBCASE("at a table") {
    const Connection mute = world.mute(Join{"code", fresh_secret()});
    world.await_log("(yellow) has gone");
    CHECK_HAS(world.log, "sent away: stalled");
  }
  world.run_until([&] { return ada.online().link == OnlineStatus::Link::up; });
  CHECK(ada.online().presence.own == ColourSet{Colour::red});
}

TEST_CASE("a client that reads nothing is dropped, while the others hear everything") {
  SmallWorld world({.messages = {1e6, 0}, .chat = {1e6, 0}, .silence = 1h});
  Client ada = world.opener("code");
  world.await(ada);
  const Connection deaf =
      world.mute(Join{.code = "code", .token = fresh_secret(), .watches = true});
  world.await_log("watches");
  std::string words;
  for (int letter = 0; letter < longest_chat_line; ++letter) words += "é\u0301";
  std::size_t said = 0;
  world.run_until([&] {
    for (; said < ada.online().lines_said + 20; ++said) ada.request(Say{words});
    return contains(world.log, "sent away: stalled");
  });
  world.run_until([&] { return ada.online().lines_said == said; });
  CHECK(ada.online().presence.watchers.empty());
}

TEST_CASE("the log takes only so many lines about those who are sent away") {
  SmallWorld world({.complaints = {1, 0}});
  for (int call = 0; call < 2; ++call) {
    const Client lost = world.client("wrong");
    world.await(lost, OnlineStatus::Link::ended);
  }
  CHECK(world.log == "127.0.0.1: sent away: wrong_code\n");
}

TEST_CASE("a client calls again when its server falls silent") {
  SmallWorld world({.silence = 1h});
  const Client ada = world.opener("code");
  world.await(ada);
  const Client bo(
      world.loop, {world.address, {{"", "code"}, fresh_secret()}, {"there"}},
      {Library(world.folder / "games", ""), Tickets(world.folder / "tickets"), "", 200ms});
  world.await(bo);
  world.await(bo, OnlineStatus::Link::lost);
  world.await(bo);
  CHECK(bo.online().presence.own == ColourSet{Colour::yellow});
}

TEST_CASE("a table whose journal is full still plays, and takes nothing else") {
  SmallWorld world({.watchers = 0, .journal = 2500});
  Client ada = world.opener("code", {.hints = true});
  world.await(ada);
  const Client bo = world.client("code");
  std::optional<Refusal> refusal;
  ada.listen_for_news([&](const Client::News& news) {
    if (const auto* refused = std::get_if<Refusal>(&news)) refusal = *refused;
  });
  world.run_until([&] { return ada.online().generation > 0; });
  ada.submit(Colour::red, RollDie{});
  for (int hint = 0; hint < 15; ++hint) ada.submit(Colour::red, TakeHint{});
  world.run_until([&] { return refusal.has_value(); });
  CHECK(refusal == Refusal::too_many_changes);
  ada.submit(Colour::red, PickMove{5});
  world.run_until([&] { return bo.online().generation > 0 && !bo.game().plays().empty(); });
  const Connection watcher =
      world.mute(Join{.code = "code", .token = fresh_secret(), .watches = true});
  world.await_log("sent away: table_full");
}

TEST_CASE("an old lobby makes room for a new table, and a game that is as old does not") {
  namespace fs = std::filesystem;
  SmallWorld world({.tables = 2});
  TableStore& tables = world.server.tables();
  const std::string lobby =
      tables.open({setup_of("kids", "human,remote")}, fresh_secret()).value()->header().id;
  tables.close();
  const std::string game = world.folder.write("tables/9ee2d9c40ffbebcc.table",
                                              contents_of(TESTS_DIR "/fixtures/v1/hosted.table"));
  tables.resume_all();
  CHECK_FALSE(tables.has_capacity());
  tables.close();
  for (const std::string& path : table_paths(world.folder / "tables"))
    fs::last_write_time(path, fs::last_write_time(path) - 2h);
  tables.resume_all();
  CHECK(tables.has_capacity());
  CHECK(table_paths(world.folder / "tables") == std::vector{game});
  CHECK_HAS(world.log, lobby + ": forgotten");
}

}  // namespace
}  // namespace ludo::test
