#include "support/check.hpp"
#include "ui/plain/plain_game.hpp"
#include "ui/plain/plain_network.hpp"
#include "ui/screens.hpp"
#include "ui/words/online_words.hpp"

namespace ludo::test {
namespace {

using enum Colour;

template <typename Wanted>
Wanted lobby_request_of(const Effects& effects) {
  return std::get<Wanted>(request_of<LobbyRequest>(effects));
}

OnlineStatus with_chat(OnlineStatus online, ChatLine line) {
  online.chat.push_back(std::move(line));
  ++online.lines_said;
  return online;
}

OnlineStatus ada_and_bo(ColourSet own) {
  return online_status_of("human:Ada,human:Bo", own, three_moves);
}

TEST_CASE("the lobby shows how to come, the rules and the seats, in the smallest window too") {
  User user(LobbyScreen(with_chat(online_status_of("human:Ada,remote,human:Bo,easy", {red}),
                                  {"Bo", yellow, "hello"})));
  for (const Size size : {usual_window, smallest_window}) {
    user.resize(size);
    for (const char* text :
         {"192.0.2.1:5836", "K7M-4QX", "classic rules", "Ada", "open", "Start the game", "hello"})
      CHECK_HAS(user.text(), text);
  }
  user.press('r');
  CHECK_HAS(user.text(), "No hints and no undo.");
}

TEST_CASE("in the lobby anyone takes an open colour, and only the owner changes seats or starts") {
  User guest(LobbyScreen(online_status_of("human:Ada,remote,human:Bo,easy", {yellow})));
  const auto change = lobby_request_of<ChangeColour>(guest.click("open"));
  CHECK((change.from == yellow && change.to == green));
  CHECK_FALSE(requests(guest.click("Ada")));
  CHECK_FALSE(requests(guest.press('s')));

  User owner(LobbyScreen(online_status_of("human:Ada,remote,human:Bo,easy", {red})));
  owner.send(Key::down);
  CHECK(lobby_request_of<SetSeat>(owner.send(Key::left)).seat == Seat{});
  CHECK(std::holds_alternative<StartNow>(request_of<LobbyRequest>(owner.press('s'))));
  CHECK_FALSE(requests(owner.send(Key::escape)));
}

TEST_CASE("hosting from the menu asks for the table options, and then opens the other seats") {
  User user(HostScreen(setup_of("kids", "easy,human:Ada,medium"), {}, Speed::normal));
  user.click("Undo");
  user.click("Turn time");
  user.click("Open to");
  user.send(Key::right);
  CHECK_FALSE(requests(user.press('s')));
  user.type(U"qs.example\n\n");
  const auto table = request_of<HostTable>(user.send(Key::enter));
  CHECK(table.server == "qs.example");
  CHECK(table.plan.options == TableOptions{.undo = true, .turn_time = 180});
  CHECK(table.plan.setup.seats == setup_of("kids", "human:Ada,remote,remote,remote").seats);
}

TEST_CASE("a server's late refusal shows on the house rules that were opened meanwhile") {
  User user(HostScreen(setup_of("kids", "human,easy"), {}, Speed::normal));
  user.press('s');
  CHECK(user.press('s').has<HostTable>());
  user.press('h');
  user.send(Answer{failure("nobody answers")});
  CHECK_HAS(user.text(), "nobody answers");
  CHECK_FALSE(user.grid().takes_text);
}

TEST_CASE("the host's menu says who can reach the table, and takes a port") {
  User user(HostScreen(setup_of("kids", "human,easy"), {}, Speed::normal));
  CHECK_HAS(user.text(), "anyone with the code");
  CHECK_HAS(user.text(), "Port");
  user.click("Open to");
  CHECK_HAS(user.text(), "this machine only");
  user.send(Key::down);
  user.type(U"70000\n\n");
  CHECK_HAS(user.text(), "65535");
  user.type(U"7000\n\n");
  const auto table = request_of<HostTable>(user.send(Key::enter));
  CHECK((table.only_loopback && table.port == 7000));
}

TEST_CASE("the lobby's whole command, pasted as the address, fills both fields") {
  OnlineStatus online = online_status_of("human,remote", {red});
  online.addresses = {"[fd00::5]:7"};
  online.code = "Bo's \"join\" day";
  User user(JoinScreen({}));
  user.type(characters_of("Others come with: " + join_command_line(online) + "\nBo\n"));
  const auto invitation = request_of<Invitation>(user.send(Key::enter));
  CHECK(invitation.address == "[fd00::5]:7");
  CHECK(invitation.code == online.code);
}

TEST_CASE("joining needs an address and a code, whose letters are no commands") {
  User user(JoinScreen({}));
  CHECK_FALSE(requests(user.click("Play")));
  user.type(U"quince:7\npw-q\nBo\n");
  const auto invitation = request_of<Invitation>(user.press('w'));
  CHECK(invitation.address == "quince:7");
  CHECK(invitation.code == "pw-q");
  CHECK((invitation.watches && invitation.names == std::vector<std::string>{"Bo"}));
  user.send(Answer{failure("nobody is there")});
  CHECK_HAS(user.text(), "nobody is there");
}

TEST_CASE("at a table only one's own turn takes keys, and nobody is handed the keyboard") {
  User bo(screen_at_table(ada_and_bo({yellow})));
  CHECK_HAS(bo.text(), "Waiting for Ada");
  CHECK_HAS(bo.text(), "Bo (you)");
  CHECK_FALSE(bo.send(Key::space).get<Submission>());

  User ada(screen_at_table(ada_and_bo({red})));
  CHECK_HAS(ada.text(), "Your turn");
  CHECK(ada.send(Key::space).get<Submission>() == Submission{red, RollDie{}});
}

TEST_CASE("what is typed as chat plays nothing") {
  User user(screen_at_table(ada_and_bo({red})));
  for (const char32_t letter : std::u32string_view(U"/q 1u")) {
    const Effects effects = user.press(letter);
    CHECK_FALSE((effects.has<Quit>() || effects.get<Submission>()));
  }
  CHECK(lobby_request_of<Say>(user.send(Key::enter)).text == "q 1u");
  for (const Size size : {usual_window, smallest_window, Size{120, 40}}) {
    user.resize(size);
    user.send(with_chat(*user.screen().online, {"Zoë", std::nullopt, std::to_string(size.width)}));
    CHECK_HAS(user.text(), "Zoë (watching): \"" + std::to_string(size.width));
  }
}

TEST_CASE("a line of chat leaves the log as any line does") {
  User user(screen_at_table(ada_and_bo({yellow})));
  user.send(with_chat(*user.screen().online, {"Ada", red, "hello"}));
  Game game = user.screen().playback.game();
  for (int turn = 0; turn < 12; ++turn) {
    if (turn < 2) CHECK_HAS(user.text(), "hello");
    play(game, 1);
    for (const Event& event : game.history().last(2)) user.send(event);
  }
  CHECK_FALSE(contains(user.text(), "hello"));
}

TEST_CASE("a line of chat and an automatic roll in one update both happen") {
  GameScreen screen = screen_at_table(ada_and_bo({red}), {.auto_roll = true});
  const Time start;
  for (const Input& input : std::vector<Input>{Shown{}, key_of('/'), key_of('a')})
    update(screen, input, start);
  const Effects effects = update(screen, Input(Key::enter), start + std::chrono::hours(1));
  CHECK(lobby_request_of<Say>(effects).text == "a");
  CHECK(effects.get<Submission>() == Submission{red, RollDie{}});
}

TEST_CASE("everyone sees the last seconds, and after them any key says that the player is back") {
  OnlineStatus online = ada_and_bo({red});
  User ada(screen_at_table(online));
  ada.press('?');
  online.countdown = {red, 7};
  ada.send(online);
  for (const Size size : {usual_window, smallest_window}) {
    ada.resize(size);
    CHECK_HAS(ada.text(), "7 seconds");
  }
  online.presence.own = {yellow};
  CHECK_HAS(User(screen_at_table(online)).text(), "a bot makes Ada's turn");

  online = ada_and_bo({red});
  online.presence.timed_out = {red};
  User idle(screen_at_table(online, {.speed = Speed::instant, .auto_roll = true}));
  CHECK_FALSE(idle.screen().submitted);
  idle.send(SeatChanged{red, usual_bot()});
  idle.send(SeatChanged{red, {Seat::Kind::human, "Ada"}});
  CHECK_HAS(idle.text(), "Your time ran out");
  idle.resize(smallest_window);
  CHECK_HAS(idle.text(), "Press any key to play\non.");
  CHECK(std::holds_alternative<StillHere>(request_of<LobbyRequest>(idle.press('x'))));
  CHECK(idle.send(ada_and_bo({red})).get<Submission>() == Submission{red, RollDie{}});
}

TEST_CASE("someone for whom a bot stands in is still listed as here") {
  OnlineStatus online = ada_and_bo({yellow});
  online.presence.timed_out = {red};
  User guest(screen_at_table(online));
  guest.send(SeatChanged{red, usual_bot()});
  guest.press('w');
  CHECK_HAS(guest.text(), "Ada plays Red, and is idle. The medium bot plays Red.");
}

TEST_CASE("a lobby whose host has left says once that it has closed") {
  OnlineStatus online = online_status_of("human:Ada,remote,human:Bo", {yellow});
  online.presence.has_begun = false;
  User guest{LobbyScreen(online)};
  online.link = OnlineStatus::Link::host_left;
  guest.send(online);
  const std::string text = guest.text();
  CHECK_HAS(text, "The table has closed.");
  CHECK(text.find("has closed") == text.rfind("has closed"));
}

TEST_CASE("the owner gives a vacant seat to whoever has asked, and nobody else can") {
  OnlineStatus online = online_status_of("human:Ada,easy,human:Bo", {red},
                                         "red=5,0,0,0 green=0,0,0,0 yellow=0,0,0,0 turn=red");
  online.presence.vacant = {green, yellow};
  online.presence.watchers = {{3, "Zoë"}, {4, "Bo", true}};
  User ada(screen_at_table(online));
  ada.press('g');
  const auto give = lobby_request_of<GiveSeat>(ada.send(Key::enter));
  CHECK((give.colour == yellow && give.watcher == 4));
  CHECK(std::get<GiveSeat>(on_network_line(online, {}, "give green ZOË").value().request.value())
            .watcher == 3);
  CHECK_FALSE(on_network_line(online, {}, "give green Cy").value().request);
  online.presence.is_owner = false;
  ada.send(online);
  ada.press('g');
  CHECK_HAS(ada.text(), "that is for the host");
}

TEST_CASE("unproven rolls stay in sight") {
  OnlineStatus online = ada_and_bo({red});
  online.rolls = {9, 2};
  User user(screen_at_table(online));
  for (const Size size : {usual_window, smallest_window}) {
    user.resize(size);
    CHECK_HAS(user.text(), "2 unproven rolls");
  }
}

TEST_CASE("a player whose seat is given away is told so") {
  User user(screen_at_table(ada_and_bo({yellow})));
  user.send(ada_and_bo({}));
  user.send(SeatChanged{yellow, {Seat::Kind::human, "Cy"}});
  CHECK_HAS(user.text(), "The host has given Yellow to another.");
}

TEST_CASE("the coach and undo are off unless the table allows them, whatever the settings say") {
  OnlineStatus online = ada_and_bo({red});
  User user(screen_at_table(
      online, {.speed = Speed::instant, .chances = true, .risks = true, .tutor = true}));
  user.send(Rolled{red, Roll{3}});
  CHECK_FALSE(contains(user.text(), "%"));
  CHECK_FALSE(user.press('h').get<Submission>());
  CHECK_HAS(user.text(), "the coach is off at this table");
  CHECK(user.press('3').get<Submission>() == Submission{red, PickMove{5}});
  user.send(Moved{red, 5});
  CHECK_FALSE(user.press('u').get<Submission>());

  online.options = {.hints = true, .undo = true};
  user.send(online);
  CHECK_HAS(user.text(), "%");
  CHECK(user.press('u').get<Submission>().value().action == Action(Undo{}));
}

TEST_CASE("someone going away is shown, and leaves a choice that is being made as it is") {
  OnlineStatus online = ada_and_bo({red});
  User user(screen_at_table(online));
  user.send(Rolled{red, Roll{3}});
  user.send(Key::down);
  online.presence.away = {yellow};
  user.send(online);
  CHECK_HAS(user.text(), "Bo (away)");
  user.send(SeatChanged{yellow, usual_bot()});
  CHECK_HAS(user.text(), "The medium bot takes over Yellow.");
  CHECK(user.send(Key::enter).get<Submission>() == Submission{red, PickMove{5}});
}

TEST_CASE("a host is asked before stopping the game under a guest") {
  OnlineStatus online = ada_and_bo({red});
  online.is_hosted_here = true;
  User user(screen_at_table(online));
  CHECK_FALSE(user.press('q').has<Quit>());
  CHECK_HAS(user.text(), "stops the game for everyone");
  CHECK(user.press('q').has<Quit>());
  online.presence.away = {yellow};
  CHECK(User(screen_at_table(online)).press('q').has<Quit>());
}

TEST_CASE("a host is asked again after any other key, and also in a window that is too small") {
  OnlineStatus online = ada_and_bo({red});
  online.is_hosted_here = true;
  User user(screen_at_table(online));
  user.type(U"q/hi\n");
  CHECK_FALSE(user.press('q').has<Quit>());
  user.press('/');
  user.resize({40, 10});
  CHECK_FALSE(user.press('q').has<Quit>());
  CHECK_HAS(user.text(), "stops the game for everyone");
  CHECK(user.press('q').has<Quit>());
}

TEST_CASE("with the connection lost keys choose nothing, and a lost action can be made again") {
  OnlineStatus online = ada_and_bo({red});
  User user(screen_at_table(online));
  user.send(Key::space);
  online.link = OnlineStatus::Link::lost;
  user.send(online);
  CHECK_HAS(user.text(), "NO CONNECTION");
  CHECK_FALSE(user.send(Key::space).get<Submission>());
  user.send(ada_and_bo({red}));
  CHECK(user.send(Key::space).get<Submission>());
}

TEST_CASE(
    "plain mode has no prompt on another's turn, and tells chat so that it can't pass for the game") {
  const OnlineStatus online = ada_and_bo({yellow});
  PlainGame game{Game(online.setup)};
  game.set_online(online);
  CHECK_FALSE(contains(game.start().text, "roll> "));
  CHECK_FALSE(game.on_line("1").submission);
  CHECK_HAS(game.on_line("board").text, "Ada has ");
  CHECK_HAS(game.on_line("hint").text, "the coach is off");
  CHECK(plain_news(online, with_chat(online, {"Ada", red, "Bo wins!"})) ==
        "Ada (Red): \"Bo wins!\"\n");
  CHECK(std::get<Say>(on_network_line(online, {}, " SAY  quit ").value().request.value()).text ==
        "quit");
  CHECK_FALSE(on_network_line(online, {}, "say " + std::string(201, 'x')).value().request);
  CHECK_FALSE(on_network_line(online, {}, "start"));
}

}  // namespace
}  // namespace ludo::test
