// Seeded random keys, clicks, resizes and news on every screen. Under the sanitizers this is the
// search for any input that a screen did not expect.
#include <cstdlib>
#include <deque>

#include "game/stats/summary.hpp"
#include "support/check.hpp"
#include "ui/menu/menu_pages.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

template <typename Items>
const auto& one_of(const Items& items, Random& random) {
  return items[below(random, std::size(items))];
}

/// Stands in for the session and the table: it answers what a screen asks for, or refuses it.
class Monkey {
public:
  Monkey(AnyScreen screen, Random& random) : any_(std::move(screen)), random_(random) {
    if (const auto* playing = std::get_if<GameScreen>(&any_.screen))
      game_ = playing->playback.game();
    send(Shown{});
  }

  void act() {
    static const auto themes = every_theme();
    const Theme& theme = one_of(themes, random_);
    const Grid grid = draw(any_, theme);
    REQUIRE(grid.size() == any_.window());
    const std::string text = text_of(grid);
    REQUIRE((!theme.ascii || ascii_only(text) == text));
    now_ += std::chrono::milliseconds(below(random_, 2) == 0 ? below(random_, 2000) : 20);
    send(any_input(grid));
  }

private:
  using Message = std::variant<Input, GameNews>;

  Message any_input(const Grid& grid) {
    const int kind = below(random_, 20);
    if (kind == 0) any_.resize(any_size());
    if (kind < 4) return Tick{};
    if (kind == 4 && online() != nullptr) return changed_online();
    if (kind >= 10) return any_key();
    const Point point{below(random_, grid.size().width + 1),
                      below(random_, grid.size().height + 1)};
    return std::visit([](auto press) { return Input(press); }, grid.click_at(point));
  }

  Size any_size() {
    constexpr std::array usual{usual_window, smallest_window, Size{120, 40}};
    if (below(random_, 2) == 0) return one_of(usual, random_);
    if (below(random_, 8) == 0) return {below(random_, 60), below(random_, 20)};
    return {40 + below(random_, 120), 18 + below(random_, 42)};
  }

  Key any_key() {
    constexpr std::u32string_view often = U"  \n\n\n1234\x1b";
    constexpr std::u32string_view letters =
        U"abcdeghjklmnopqrstuvwy56+-?/A\t\x7f\x15\x01é漢\u0301\u202e";
    const int kind = below(random_, 3);
    if (kind < 2) return key_of(one_of(kind == 0 ? often : letters, random_));
    const int named = static_cast<int>(Key::click) - static_cast<int>(Key::up) + 1;
    return key_of(static_cast<char32_t>(Key::up) + below(random_, named));
  }

  const OnlineStatus* online() const {
    if (const auto* lobby = std::get_if<LobbyScreen>(&any_.screen)) return &lobby->online;
    const auto* playing = std::get_if<GameScreen>(&any_.screen);
    return playing != nullptr && playing->online ? &*playing->online : nullptr;
  }

  OnlineStatus changed_online() {
    OnlineStatus next = *online();
    const Colour colour = one_of(all_colours, random_);
    next.link = below(random_, 6) == 0 ? OnlineStatus::Link::lost : OnlineStatus::Link::up;
    next.presence.away = below(random_, 3) == 0 ? ColourSet{colour} : ColourSet{};
    next.presence.watchers.assign(below(random_, 3), {1, "Cy 漢", true});
    next.presence.vacant = below(random_, 2) == 0 ? ColourSet{colour} : ColourSet{};
    next.presence.timed_out = below(random_, 3) == 0 ? ColourSet{colour} : ColourSet{};
    next.countdown = {colour, below(random_, 2)};
    next.rolls.unproven = below(random_, 3);
    next.presence.is_owner = below(random_, 2) == 0;
    next.chat.push_back({"Bo", colour, std::string(below(random_, 200), 'x')});
    ++next.lines_said;
    return next;
  }

  void send(const Message& first) {
    for (inputs_ = {first}; !inputs_.empty(); inputs_.pop_front()) {
      const Effects effects =
          std::visit([&](const auto& each) { return update(any_, each, now_); }, inputs_.front());
      if (const auto submission = effects.get<Submission>()) submit(*submission);
      if (const auto request = std::ranges::find_if(effects, is_request); request != effects.end())
        answer(*request);
    }
    if (!game_ || game_->phase() == Phase::over) return;
    const bool is_ours =
        online() == nullptr || (game_->actor() && online()->plays(*game_->actor()));
    if (game_->need() != Need::nothing && is_ours) return;
    const Event event = random_event(*game_, random_);
    game_->apply(event);
    update(any_, event, now_);
  }

  void answer(const Effect& request) {
    if (std::holds_alternative<GoTo>(request)) return;
    const bool stays = std::holds_alternative<SaveRules>(request) ||
                       std::holds_alternative<ChangeSetting>(request);
    inputs_.emplace_back(
        Answer{stays && below(random_, 2) == 0 ? Result<>() : failure("it can't be done")});
  }

  void submit(const Submission& submission) {
    const auto& [colour, action] = submission;
    if (std::holds_alternative<RollDie>(action)) {
      record(random_event(*game_, random_));
    } else if (const auto* pick = std::get_if<PickMove>(&action)) {
      record(Moved{colour, pick->from, pick->step});
    } else if (const auto* hint = std::get_if<TakeHint>(&action)) {
      record(Hinted{colour, hint->stopped, hint->step});
    } else if (const auto* dice = std::get_if<UseDice>(&action)) {
      record(DiceChanged{dice->dice});
    } else if (const auto* use = std::get_if<UseSeats>(&action)) {
      for (const SeatChanged& change : seat_changes(game_->seats(), use->seats)) record(change);
    } else {
      record(std::holds_alternative<Undo>(action) ? game_->undo().value_or(Undone{0})
                                                  : game_->redo().value_or(Undone{0}));
    }
  }

  void record(const Event& event) {
    const auto refusal = game_->check(event);
    if (!refusal) game_->apply(event);
    inputs_.emplace_back(refusal ? GameNews(*refusal) : event);
  }

  AnyScreen any_;
  Random& random_;
  std::optional<Game> game_;
  std::deque<Message> inputs_;
  Time now_ = {};
};

Setup any_setup(Random& random) {
  constexpr std::array rules{
      "classic",        "danish",          "italian",
      "german pawns=1", "kids teams=true", "mobile pawns=1 play_on=true",
      "indian",         "parchis",         "quick save_sixes=true goal_bonus=10 capture_bonus=20",
      "parcheesi",      "nigerian",        "german dice_count=2 all_out_bonus=true"};
  constexpr std::array seats{"human:Ada,human:漢字 and a very long name,easy,medium",
                             "human,fox,snail,owl", "easy,easy,easy,easy"};
  Setup setup = setup_of(one_of(rules, random), one_of(seats, random));
  setup.dice = below(random, 4) == 0 ? DiceMode::manual : DiceMode::automatic;
  return setup;
}

/// At any point, and often near its end.
Game any_game(Random& random) {
  Game game = random_game(any_setup(random), random);
  const int events = static_cast<int>(game.history().size());
  if (const int undone = below(random, below(random, 2) == 0 ? 8 : events + 1); undone > 0)
    game.apply(Undone{undone});
  return game;
}

Settings any_settings(Random& random) {
  const auto maybe = [&] { return below(random, 2) == 0; };
  return {.speed = maybe() ? Speed::instant : Speed::fast,
          .auto_roll = maybe(),
          .chances = maybe(),
          .risks = maybe(),
          .tutor = maybe()};
}

std::vector<ListedGame> any_games(Random& random) {
  std::vector<ListedGame> games;
  for (int count = below(random, 4); count > 0; --count) {
    const Game game = any_game(random);
    games.push_back({{"good", ""}, summary_of({new_header(game.setup()), game})});
    games.push_back({{"bad", ""}, bad_input("it is damaged")});
  }
  return games;
}

GameScreen any_table(Random& random) {
  GameScreen screen(any_game(random), any_settings(random));
  OnlineStatus online =
      online_status_of("human:Ada,human:Bo,easy,easy",
                       below(random, 4) == 0 ? ColourSet{} : ColourSet{Colour::red}, "");
  online.presence.has_begun = true;
  online.options = {.hints = below(random, 2) == 0, .undo = below(random, 2) == 0};
  screen.online = online;
  return screen;
}

ReviewScreen any_review(Random& random) {
  Game game =
      random_game(setup_of(one_of(std::array{"kids", "indian pawns=2", "nigerian pawns=2"}, random),
                           "human,easy,easy", "red=30,45 green=20,50 yellow=0,40 turn=red"),
                  random);
  ReviewScreen screen(std::move(game), false);
  screen.has_way_back = below(random, 2) == 0;
  return screen;
}

TEST_CASE("no key, click or size of window upsets any screen") {
  // More rounds, and so other seeds, make it a longer search.
  const char* wanted = std::getenv("LUDO_MONKEY_ROUNDS");
  for (int round = 0; round < parse_int(wanted != nullptr ? wanted : "3").value_or(1); ++round) {
    Random random(round);
    const std::vector<SavedRules> saved{{"ours", rules_of("kids pawns=3")},
                                        {"torn", bad_input("it is damaged")}};
    std::vector<AnyScreen> screens{
        {MainMenu{round % 2 == 0 ? std::optional(RecentGame{"path", any_game(random)})
                                 : std::nullopt}},
        {NewGame(any_setup(random), saved, Speed::normal)},
        {games_screen_of(any_games(random))},
        {SettingsScreen{any_settings(random)}},
        {statistics_pages(any_games(random), false)},
        {PageScreen{general_help_page(false)}},
        {GameScreen(Game(any_setup(random)), any_settings(random))},
        {GameScreen(any_game(random), any_settings(random))},
        {any_table(random)},
        {ReplayScreen(any_game(random), any_settings(random))},
        {any_review(random)},
        {PuzzleScreen({{"ours", rules_of(round % 2 == 0 ? "kids" : "nigerian pawns=2")}, random()},
                      false)},
        {HostScreen(any_setup(random), saved, Speed::normal)},
        {JoinScreen({})},
        {LobbyScreen(online_status_of("human:Ada,remote,human:Bo,easy", {Colour::red}))}};
    SmallSet<int> kinds;
    for (AnyScreen& screen : screens) {
      const auto kind = static_cast<int>(screen.screen.index());
      CAPTURE(round);
      CAPTURE(kind);
      kinds.insert(kind);
      Monkey monkey(std::move(screen), random);
      for (int step = 0; step < 200; ++step) monkey.act();
    }
    CHECK(kinds.size() == std::variant_size_v<decltype(AnyScreen::screen)>);
  }
}

}  // namespace
}  // namespace ludo::test
