// Someone who does anything at all to a screen, and in between plays its game on.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "game/table/online_requests.hpp"
#include "grid/input_decoder.hpp"
#include "support/check.hpp"
#include "ui/monkey_places.hpp"
#include "ui/monkey_table.hpp"

namespace ludo::test {

/// Also stands in for the session: it answers what the screen asks for, or refuses it.
class Monkey {
public:
  /// `habits` are keys that lead somewhere on this screen, and so come more often.
  Monkey(AnyScreen screen, std::u32string habits, Random& random, Places& places)
      : any_(std::move(screen)), habits_(std::move(habits)), random_(random), places_(places) {
    if (const GameScreen* playing = game_screen())
      table_.emplace(playing->playback.game(), playing->online, random);
    places.note(fmt::format("kind of screen {}", any_.screen.index()));
    send(Shown{});
  }

  const Game& game() const { return table_->game(); }

  void act(int times) {
    for (; times > 0; --times) {
      do_anything(look());
      let_world_act();
    }
  }

  /// Mostly does what the game asks for, until the screen shows the result.
  void play_to_the_end() {
    constexpr int patience = 5000;
    std::size_t furthest = 0;
    for (int stuck = 0; !game_screen()->shows_result(); ++stuck) {
      if (game().history().size() > furthest) stuck = 0;
      furthest = std::max(furthest, game().history().size());
      if (stuck == patience) FAIL("the game has stopped:\n" << text_of(look()));
      // Most can go wrong while a move is being chosen.
      if (below(random_, 10) < (game_screen()->need() == Need::move ? 7 : 2)) {
        do_anything(look());
      } else {
        if (one_in(8, random_)) look();
        play_on();
      }
      let_world_act();
    }
  }

private:
  using Message = std::variant<Input, GameNews>;

  const GameScreen* game_screen() const { return std::get_if<GameScreen>(&any_.screen); }
  bool is_too_small() const {
    return !any_.window().holds(
        std::visit([](const auto& each) { return smallest_window_for(each); }, any_.screen));
  }

  Grid look() {
    static const auto themes = every_theme();
    const Theme& theme = one_of(themes, random_);
    Grid grid = draw(any_, theme);
    REQUIRE(grid.size() == any_.window());
    if (!grid.contains(grid.cursor)) FAIL("the cursor is out of sight:\n" << text_of(grid));
    if (theme.ascii) {
      const std::string text = text_of(grid);
      REQUIRE(std::ranges::all_of(text, [](char each) { return each == '\n' || each >= ' '; }));
      REQUIRE(ascii_only(text) == text);
    }
    places_.note("window: 1x1", grid.size() == Size{1, 1});
    places_.note("window: too small", is_too_small());
    places_.note("window: huge", grid.size().holds({250, 80}));
    if (!is_too_small())
      std::visit([&](const auto& each) { note_places(places_, each); }, any_.screen);
    return grid;
  }

  void do_anything(const Grid& grid) {
    now_ += std::chrono::milliseconds(one_in(2, random_) ? below(random_, 2000) : 20);
    const int kind = below(random_, 20);
    if (kind == 0 || (is_too_small() && kind < 8)) {
      any_.resize(any_size());
      send(Shown{});
    } else if (kind < 3) {
      send(Tick{});
    } else if (kind < 5 && grid.takes_text) {
      paste(grid);
    } else if (kind < 10) {
      click(grid);
    } else {
      const Key key = any_key();
      for (int times = one_in(10, random_) ? below(random_, 12) : 0; times >= 0; --times) send(key);
    }
  }

  Size any_size() {
    constexpr std::array usual{usual_window,     usual_window,     smallest_window,
                               phone_windows[0], phone_windows[1], Size{120, 40}};
    const int kind = below(random_, 40);
    if (kind < 16) return one_of(usual, random_);
    if (kind < 18) return {1, 1};
    if (kind < 22) return {1 + below(random_, 60), 1 + below(random_, 24)};
    if (kind == 22) return {250 + below(random_, 150), 80 + below(random_, 50)};
    if (kind == 23) return one_in(2, random_) ? Size{40, 200} : Size{500, 18};
    return {40 + below(random_, kind < 34 ? 60 : 180), 18 + below(random_, kind < 34 ? 14 : 50)};
  }

  Key any_key() {
    constexpr std::u32string_view often = U"  \n\n\n1234\x1b\x1b";
    constexpr std::u32string_view letters =
        U"abcdeghjklmnopqrstuvwy05679+=-?/AQ\t\x7f\x15\x17\x01é漢\u0301\u202e";
    const int kind = below(random_, 4);
    if (kind < 3)
      return key_of(
          one_of(std::array<std::u32string_view, 3>{often, letters, habits_}[kind], random_));
    const int named = static_cast<int>(Key::click) - static_cast<int>(Key::up) + 1;
    return key_of(static_cast<char32_t>(Key::up) + below(random_, named));
  }

  /// Most of a window stands for nothing, so this looks about for a spot that does.
  void click(const Grid& grid) {
    ClickAction action = Key::click;
    for (int tries = below(random_, 60); tries >= 0 && action == ClickAction(Key::click); --tries)
      action = grid.click_at(
          {below(random_, grid.size().width + 1), below(random_, grid.size().height + 1)});
    std::visit([&](auto press) { send(press); }, action);
  }

  /// As ScreenHost hands a paste on. Whatever it holds, none of it may act as a command.
  void paste(const Grid& grid) {
    constexpr std::array pieces{
        "q",      "m s",  "Ada",     " ",
        "\r\n",   "\t",   "\x03",    "\x1b[2J",
        "漢",     "🎲",   "e\u0301", "\u0301",
        "\u00a0", "\xff", "5836",    "ludo join '[fd00::1]:7' --code K7M-4QX"};
    const bool is_long = one_in(12, random_);
    std::string bytes = "\x1b[200~";
    for (int count = is_long ? 100 : below(random_, 8); count >= 0; --count)
      bytes += one_of(pieces, random_);
    const auto inputs = InputDecoder("UTF-8").feed(bytes + "\x1b[201~", now_);
    const std::u32string& text = std::get<Paste>(inputs.at(0)).text;
    const int before = requests_;
    if (!grid.shows_cursor && !text.empty()) send(Key::erase_line);
    for (const char32_t character : text) send(key_of(character));
    REQUIRE(requests_ == before);
    places_.note("paste: long", is_long);
    places_.note("paste: into a closed field", !grid.shows_cursor);
  }

  void play_on() {
    const GameScreen& screen = *game_screen();
    const Need need = screen.need();
    now_ += std::chrono::milliseconds(need == Need::nothing ? below(random_, 900) : 800);
    if (is_too_small()) {
      any_.resize(any_size());
      send(Shown{});
    } else if (screen.page || screen.seats || screen.giving || screen.chat.typed) {
      send(Key::escape);
    } else if (screen.paused) {
      send(key_of('p'));
    } else if (need == Need::nothing) {
      send(Tick{});
    } else if (screen.settings.tutor && one_in(has_two_dice(game().rules()) ? 2 : 20, random_)) {
      // Left on, the tutor's searches would take most of the test's time.
      send(key_of('t'));
    } else {
      send(need == Need::roll ? Key::space
                              : number_key(below(random_, need == Need::move ? 3 : 6)));
    }
  }

  void let_world_act() {
    if (late_answers_ > 0 && one_in(10, random_)) {
      --late_answers_;
      send(Answer{failure("nobody answers")});
    }
    const auto* lobby = std::get_if<LobbyScreen>(&any_.screen);
    if (lobby != nullptr && one_in(8, random_)) send(GameNews(next_status(lobby->online, random_)));
    if (!table_) return;
    if (table_->is_online()) {
      table_->let_others_act();
      if (one_in(2, random_)) hear_news();
    } else if (std::exchange(is_proceeding_, false)) {
      table_->proceed();
      hear_news();
    }
  }

  void hear_news() {
    for (GameNews& news : std::exchange(table_->news, {})) send(std::move(news));
    const Playback& shown = game_screen()->playback;
    if (shown.is_idle() && table_->news.empty())
      REQUIRE(shown.game().history().size() == game().history().size());
  }

  void send(Message first) {
    for (std::deque<Message> messages{std::move(first)}; !messages.empty(); messages.pop_front()) {
      const Effects effects =
          std::visit([&](const auto& each) { return update(any_, each, now_); }, messages.front());
      check_screen(effects);
      for (const Effect& effect : effects) {
        carry_out(effect, messages);
        if (is_request(effect)) break;
      }
    }
  }

  void check_screen(const Effects& effects) const {
    if (const auto* review = std::get_if<ReviewScreen>(&any_.screen)) {
      using enum ReviewScreen::View;
      REQUIRE((!review->has_review() || review->play < review->reviewer.total()));
      REQUIRE(review->moment.has_value() == (review->view != chart && review->view != list));
    }
    // A local game that waits for no person must ask for something, or it would hang.
    const GameScreen* playing = game_screen();
    if (playing != nullptr && !playing->online && effects.empty()) {
      REQUIRE((playing->need() != Need::nothing || playing->submitted || !playing->is_watched() ||
               playing->shows_result()));
    }
  }

  void carry_out(const Effect& effect, std::deque<Message>& messages) {
    if (std::holds_alternative<Proceed>(effect)) is_proceeding_ = true;
    if (std::holds_alternative<Quit>(effect)) ++requests_;
    if (std::holds_alternative<LobbyRequest>(effect) && !table_ && one_in(3, random_))
      messages.emplace_back(GameNews(Refusal::too_fast));
    if (const auto* submission = std::get_if<Submission>(&effect)) {
      const int undos = game().undos();
      table_->submit(*submission);
      places_.note("game: undo", game().undos() > undos);
      places_.note("game: redo", std::holds_alternative<Redo>(submission->action));
      // A local table answers before the next key.
      for (; !table_->is_online() && !table_->news.empty(); table_->news.pop_front())
        messages.emplace_back(table_->news.front());
    }
    if (is_request(effect)) answer(effect, messages);
  }

  void answer(const Effect& request, std::deque<Message>& messages) {
    ++requests_;
    if (const auto* start = std::get_if<StartGame>(&request))
      REQUIRE((is_valid(start->setup.variant.rules) && check_seats(start->setup).has_value()));
    places_.note("request: start a game", std::holds_alternative<StartGame>(request));
    places_.note("request: save rules", std::holds_alternative<SaveRules>(request));
    places_.note("request: host", std::holds_alternative<HostTable>(request));
    places_.note("request: join", std::holds_alternative<Invitation>(request));
    const bool may_stay = std::holds_alternative<SaveRules>(request) ||
                          std::holds_alternative<ChangeSetting>(request) ||
                          std::holds_alternative<NoteSolved>(request);
    if (std::holds_alternative<HostTable>(request) || std::holds_alternative<Invitation>(request)) {
      ++late_answers_;
    } else {
      messages.emplace_back(
          Input(Answer{may_stay && one_in(2, random_) ? Result<>() : failure("it can't be done")}));
    }
  }

  AnyScreen any_;
  std::u32string habits_;
  Random& random_;
  Places& places_;
  std::optional<MonkeyTable> table_;
  Time now_ = {};
  bool is_proceeding_ = false;
  int late_answers_ = 0;  ///< that a table over the network owes
  int requests_ = 0;      ///< with each Quit
};

}  // namespace ludo::test
