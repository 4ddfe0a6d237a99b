// The limits that take time, with a made-up clock or made short.
#include <filesystem>

#include "small_world.hpp"

namespace ludo::test {
namespace {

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
  SmallWorld world({.dismissal_lines = {1, 0}});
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
  SmallWorld world({.watchers = 0, .journal = 3000});
  Client ada = world.opener("code", {.hints = true});
  world.await(ada);
  const Client bo = world.client("code");
  std::optional<Refusal> refusal;
  ada.listen_for_news([&](const Client::News& news) {
    if (const auto* refused = std::get_if<Refusal>(&news)) refusal = *refused;
  });
  world.run_until([&] { return ada.online().generation > 0; });
  ada.submit(Colour::red, RollDie{});
  for (int hint = 0; hint < 50; ++hint) ada.submit(Colour::red, TakeHint{});
  world.run_until([&] { return refusal.has_value(); });
  CHECK(refusal == Refusal::too_many_changes);
  ada.submit(Colour::red, PickMove{5});
  world.run_until([&] { return bo.online().generation > 0 && !bo.game().plays().empty(); });
  const Connection watcher =
      world.mute(Join{.code = "code", .token = fresh_secret(), .watches = true});
  world.await_log("sent away: table_full");
}

TEST_CASE("abandoned tables leave memory for a new one, and no game is dropped for its age") {
  namespace fs = std::filesystem;
  SmallWorld world({.tables = 1, .lobby_lifetime = 0s});
  const std::string game = world.folder.write("tables/9ee2d9c40ffbebcc.table",
                                              contents_of(TESTS_DIR "/fixtures/v1/hosted.table"));
  fs::last_write_time(game, fs::last_write_time(game) - (400 * 24h));
  world.server.tables().resume_all();
  // More than the server stores.
  for (int count = 0; count < 25; ++count) {
    const std::string code = "code" + std::to_string(count);
    const Client ada = world.opener(code);
    world.await(ada);
    const Client bo = world.client(code);
    world.run_until([&] { return bo.online().generation > 0; });
    world.log.clear();
    const Client third = world.opener("other");
    world.await(third, OnlineStatus::Link::ended);
    CHECK_HAS(world.log, "server_full");
  }
  CHECK(table_paths(world.folder / "tables").size() == 20);
  CHECK(fs::exists(game));
}

TEST_CASE("an empty lobby is forgotten after its time") {
  SmallWorld world({.idle = 0s, .lobby_lifetime = 0s});
  TableStore& tables = world.server.tables();
  const TableHeader header{.plan = {setup_of("kids", "human,remote")}};
  const std::string id = tables.open(header, fresh_secret()).value()->header().id;
  world.run_until([&] { return !tables.is_loaded(id); });
  REQUIRE(tables.open(header, fresh_secret()).has_value());
  CHECK_HAS(world.log, id + ": forgotten");
}

TEST_CASE("a table of bots stands still once it is empty") {
  SmallWorld world({.idle = 20ms});
  std::string id;
  {
    const Client opener = world.client(
        "code", TablePlan{setup_of("classic", "expert,expert,expert,expert"), {}, "code", true});
    world.run_until([&] { return opener.online().rolls.all > 0; });
    CHECK(opener.online().rolls.unproven == opener.online().rolls.all);
    id = world.server.tables().id_for("code");
  }
  world.await_log("has gone");
  const std::string path = table_path(world.folder / "tables", id);
  const int rolls = read_table(path).value().dice.count().all;
  world.run_until([&] { return !world.server.tables().is_loaded(id); });
  // One may have been on its way.
  CHECK(read_table(path).value().dice.count().all <= rolls + 1);
}

}  // namespace
}  // namespace ludo::test
