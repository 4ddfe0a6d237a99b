// Idle players, and seats that change hands.
#include "small_world.hpp"

namespace ludo::test {
namespace {

using enum Colour;

/// Ada, who owns the table, is Red and to roll. Bo is Yellow.
struct TwoPlayers : SmallWorld {
  explicit TwoPlayers(const TableOptions& options, const std::string& seats = "human:Ada,remote")
      : SmallWorld({.link_wait = 20s}),
        ada(client("code", TablePlan{setup_of("classic pawns=2 roll_again_on=none", seats,
                                              seats == "human:Ada,remote"
                                                  ? "red=1,2 yellow=1,2 turn=red"
                                                  : "red=1,2 green=1,2 yellow=1,2 turn=red"),
                                     options, "code", true})) {
    await(ada);
    bo.emplace(loop, plan_for("Bo"), config());
    run_until([&] { return ada.online().generation > 0 && bo->online().generation > 0; });
  }

  JoinPlan plan_for(const std::string& name) const {
    return {address, {{address.text(), "code", {name}}, fresh_secret()}, {address.text()}};
  }
  ClientConfig config() const {
    return {Library(folder / "games", folder / "cache"), Tickets(folder / "tickets")};
  }

  void play_turn(Client& player) {
    const auto is_asked = [&](Need need) {
      return player.game().need() == need && player.online().plays(*player.game().actor());
    };
    run_until([&] { return is_asked(Need::roll); });
    const std::size_t plays = player.game().plays().size();
    player.submit(*player.game().actor(), RollDie{});
    run_until([&] { return is_asked(Need::move) || player.game().plays().size() > plays; });
    if (player.game().plays().size() == plays)
      player.submit(*player.game().actor(), PickMove{player.game().moves().front().from});
    run_until([&] { return player.game().plays().size() > plays; });
  }

  /// Longer than the turn time.
  void let_time_pass() {
    const auto end = Clock::now() + std::chrono::seconds(ada.online().options.turn_time) + 300ms;
    run_until([&] { return Clock::now() > end; });
  }

  Client ada;
  std::optional<Client> bo;
};

TEST_CASE("a bot makes one turn of an idle player, after two it stays, and a key ends that") {
  TwoPlayers table({.turn_time = 2});
  Client& bo = *table.bo;
  table.play_turn(table.ada);
  table.run_until([&] { return table.ada.online().countdown == Countdown{yellow, 1}; });
  table.run_until(
      [&] { return bo.game().plays().size() == 2 && bo.game().seat(yellow).is_human(); });
  CHECK(bo.game().seats_at(bo.game().plays().back())[yellow] == usual_bot());
  CHECK(bo.online().presence.is_out_of_time());
  table.play_turn(table.ada);
  table.play_turn(table.ada);
  table.run_until([&] { return bo.game().plays().size() == 6; });
  CHECK(bo.game().seat(yellow) == usual_bot());

  // Now nobody waits for Ada.
  table.let_time_pass();
  CHECK(bo.game().plays().size() == 6);
  bo.request(StillHere{});
  table.run_until([&] { return bo.game().seat(yellow).is_human(); });
  CHECK(bo.online().presence.timed_out.empty());
  CHECK(bo.online().rolls == RollCount{6, 0});
}

TEST_CASE("once everyone has timed out, the table stands still") {
  TwoPlayers table({.turn_time = 1});
  table.run_until([&] { return table.ada.game().plays().size() == 2; });
  table.let_time_pass();
  CHECK(table.ada.game().plays().size() == 2);
  CHECK(table.ada.online().presence.timed_out == ColourSet{red, yellow});
  CHECK(table.ada.online().presence.stands_still);
}

TEST_CASE("a player who only looks in now and then is away all the same") {
  TwoPlayers table({.wait = 1, .turn_time = 0});
  const JoinPlan plan = [&] {
    JoinPlan again = table.bo->to_rematch();
    again.rematch.reset();
    return again;
  }();
  bool has_bot_come = false;
  table.ada.listen([&](const Event& event) {
    has_bot_come = has_bot_come || event == Event(SeatChanged{yellow, usual_bot()});
  });
  for (int call = 0; call < 20 && !has_bot_come; ++call) {
    table.bo.reset();
    const auto back = Clock::now() + 300ms;
    table.run_until([&] { return Clock::now() > back; });
    table.await(table.bo.emplace(table.loop, plan, table.config()));
  }
  CHECK(has_bot_come);
}

TEST_CASE("the owner gives a bot's seat to a newcomer, whose chain then proves the rolls") {
  TwoPlayers table({.turn_time = 0}, "human:Ada,remote,easy");
  table.play_turn(table.ada);
  Client cy(table.loop, table.plan_for("Cy"), table.config());
  table.run_until([&] { return table.ada.online().presence.can_give_seat(); });
  const Watcher newcomer = table.ada.online().presence.watchers.at(0);
  CHECK(newcomer.wants_seat);
  std::vector<Refusal> refusals;
  for (Client* each : {&table.ada, &*table.bo}) {
    each->listen_for_news([&](const Client::News& news) {
      if (const auto* refusal = std::get_if<Refusal>(&news)) refusals.push_back(*refusal);
    });
  }
  table.bo->request(GiveSeat{yellow, newcomer.id});
  table.run_until([&] { return refusals.size() == 1; });
  table.ada.request(GiveSeat{green, newcomer.id});
  table.ada.request(GiveSeat{yellow, newcomer.id + 1});
  table.ada.request(GiveSeat{yellow, newcomer.id});
  table.play_turn(*table.bo);
  CHECK(refusals ==
        std::vector{Refusal::not_the_owner, Refusal::seat_taken, Refusal::no_such_watcher});
  table.run_until([&] { return cy.online().plays(yellow); });
  table.play_turn(cy);
  CHECK(cy.game().seat(yellow).name == "Cy");
  CHECK(cy.online().rolls == RollCount{3, 0});

  const Client late(table.loop, table.plan_for("Di"), table.config());
  table.await(late, OnlineStatus::Link::ended);
  CHECK_HAS(late.online().fault.value().message, "--watch");
}

TEST_CASE("a player who has lost their ticket is given their seat again") {
  // With undo allowed, Bo can't go while owing a link.
  TwoPlayers table({.undo = true, .turn_time = 0});
  table.play_turn(table.ada);
  table.bo.emplace(table.loop, table.plan_for("Bo"), table.config());
  table.run_until([&] { return table.ada.online().presence.can_give_seat(); });
  table.ada.request(GiveSeat{yellow, table.ada.online().presence.watchers.at(0).id});
  table.run_until([&] { return table.bo->online().plays(yellow); });
  table.play_turn(*table.bo);
  CHECK(table.bo->online().rolls == RollCount{2, 0});
}

TEST_CASE("a newcomer waits in a full lobby, and gets the next seat that opens") {
  SmallWorld world({.link_wait = 20s});
  Client ada = world.client("code", TablePlan{setup_of("kids", "human,easy"), {}, "code"});
  world.await(ada);
  const Client bo = world.client("code");
  world.await(bo);
  CHECK(bo.online().presence.own.empty());
  ada.request(SetSeat{yellow, {Seat::Kind::remote}});
  world.run_until([&] { return bo.online().plays(yellow); });
  ada.request(StartNow{});
  world.run_until([&] { return bo.online().rolls.all > 0; });
  CHECK(bo.online().rolls.unproven == 0);
}

TEST_CASE("a full lobby waits for someone who is away") {
  SmallWorld world({});
  Client ada =
      world.client("code", TablePlan{setup_of("kids", "human,remote,remote"), {}, "code", true});
  world.await(ada);
  {
    Client bo = world.client("code");
    world.await(bo);
    bo.request(Say{"my commitment came before this"});
    world.run_until([&] { return ada.online().lines_said == 1; });
    bo.request(Say{"and certainly before this"});
    world.run_until([&] { return ada.online().lines_said == 2; });
  }
  world.await_log("has gone");
  Client cy = world.client("code");
  for (std::size_t line = 3; line <= 4; ++line) {
    world.await(cy);
    cy.request(Say{"hello"});
    world.run_until([&] { return ada.online().lines_said == line; });
  }
  CHECK(count_open(ada.online().presence.seats) == 0);
  CHECK_FALSE(ada.online().presence.has_begun);
}

TEST_CASE("a game that outlasts its first chains goes on with new ones, all proven") {
  SmallWorld world({.link_wait = 20s});
  // About one such game in three is long enough.
  const Setup setup =
      setup_of("classic play_on=true must_capture=true must_enter=true stacking=none",
               "human,random,random,random");
  RollCount rolls;
  for (int game = 0; game < 60 && rolls.all <= chain_length; ++game) {
    Client ada = world.client("code", TablePlan{setup, {}, "code", true});
    world.run_until([&] { return ada.online().generation > 0; });
    ada.submit(red, UseSeats{setup_of("classic", "random,random,random,random").seats});
    world.run_until([&] { return ada.online().has_seen_end; });
    rolls = ada.online().rolls;
    CHECK(rolls.unproven == 0);
  }
  CHECK(rolls.all > chain_length);
}

}  // namespace
}  // namespace ludo::test
