#include "app/empires/screens.hpp"

#include "app/empires/saves.hpp"
#include "base/text/text.hpp"
#include "io/event_loop.hpp"

namespace ludo::empires {
namespace {

StartScreen start_screen(const Settings& settings) {
  const RecentGames recent = read_recent(own_library());
  StartScreen screen(suggested_seats(recent, settings), std::nullopt, recent.is_new_player);
  screen.ascii = settings.ascii;
  return screen;
}

PlayScreen play_screen(Game game, const std::vector<std::string>& notices, const Settings& settings,
                       bool explains) {
  PlayScreen screen(std::move(game), settings, explains);
  screen.message = joined(notices, " ");
  // The Enter that opened the game may still be down, and must not choose.
  screen.guard.note(Key::enter, Clock::now());
  return screen;
}

}  // namespace

Screens::Screens(const Settings& settings, const std::vector<std::string>& notices)
    : settings_(settings), shown_{start_screen(settings)} {
  std::get<StartScreen>(shown_.screen).form.message = joined(notices, " ");
  begin_search();
}

void Screens::begin_search() {
  search_.emplace(empires::search_for_unfinished(own_library()));
  search_on();
}

void Screens::search_on() {
  auto& start = std::get<StartScreen>(shown_.screen);
  start.pending.step(*search_, start.form);
  start.unfinished = empires::found_game(*search_);
  if (search_->is_done()) search_.reset();
}

Screens::Screens(const Settings& settings, JournaledGame kept, bool explains,
                 std::optional<Seed> seed)
    : settings_(settings),
      seed_(seed),
      shown_{play_screen(std::move(kept.game), kept.notices, settings, explains)},
      journal_(std::move(kept.journal)) {}

void Screens::play(JournaledGame kept, bool explains) {
  search_.reset();
  journal_.emplace(std::move(kept.journal));
  shown_.screen
      .emplace<PlayScreen>(play_screen(std::move(kept.game), kept.notices, settings_, explains))
      .window = shown_.window;
}

Effects Screens::update_screen(const Input& input, Time now) {
  const Effects effects = ludo::update(shown_, input, now);
  if (auto* screen = std::get_if<PlayScreen>(&shown_.screen)) {
    save_news(screen->game, *journal_);
    if (effects.request) journal_->flush();
    screen->save_trouble = journal_->trouble();
    settings_.speed = screen->settings.speed;
  }
  return effects;
}

Effects Screens::update(const Input& input, Time now) {
  if (search_ && std::holds_alternative<Tick>(input)) search_on();
  Effects effects = update_screen(input, now);
  if (search_) effects.wake = now;
  if (!effects.request) return effects;
  if (!std::holds_alternative<GoTo>(*effects.request))
    return update(Answer{serve(*effects.request)}, now);
  if (!journal_) return {.request = GoTo::menu};
  leave_game();
  return {.wake = now};
}

/// Not to the main menu, whose Continue would open a game of Ludo.
void Screens::leave_game() {
  StartScreen start = start_screen(settings_);
  const auto& left = std::get<PlayScreen>(shown_.screen);
  if (!left.game.world().is_over) {
    start.unfinished = {journal_->path(), left.game.seats(), left.game.world()};
    start.explains = left.tutorial.is_wanted();
  }
  start.window = shown_.window;
  shown_.screen = std::move(start);
  journal_.reset();
  if (!std::get<StartScreen>(shown_.screen).unfinished) begin_search();
}

Result<> Screens::serve(const Request& request) {
  if (const auto* played = std::get_if<PlayScreen>(&shown_.screen))
    return start(played->game.seats(), false);
  const bool explains = std::get<StartScreen>(shown_.screen).explains;
  if (const auto* game = std::get_if<ResumeGame>(&request)) return resume(game->path, explains);
  return start(std::get<StartGame>(request).setup.seats, explains);
}

Result<> Screens::start(const Seats& seats, bool explains) {
  return start_game(own_library(), {seats, seed_ ? ++*seed_ : fresh_seed()}, std::nullopt)
      .map([&](JournaledGame&& kept) { play(std::move(kept), explains); });
}

Result<> Screens::resume(const std::string& path, bool explains) {
  const auto resume_here = [](const ResumeOptions& resume_options) {
    return empires::resume_game(own_library(), resume_options);
  };
  return copy_offer_.resume({.path = path}, resume_here).map([&](JournaledGame&& kept) {
    play(std::move(kept), explains);
  });
}

void Screens::put_away() {
  if (const auto* screen = std::get_if<PlayScreen>(&shown_.screen))
    tell_where_saved(*journal_, screen->game);
}

void Screens::discard_if_unplayed() {
  const auto* screen = std::get_if<PlayScreen>(&shown_.screen);
  if (screen != nullptr && screen->game.history().empty()) journal_->discard();
}

}  // namespace ludo::empires
