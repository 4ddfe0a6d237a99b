#include "app/empires/screens.hpp"

#include "app/empires/saves.hpp"
#include "base/translate.hpp"
#include "io/event_loop.hpp"

namespace ludo::empires {
namespace {

StartScreen start_screen(const Settings& settings) {
  const Recent recent = read_recent(own_library());
  StartScreen screen(
      suggested_seats(recent, settings),
      recent.unfinished.empty() ? std::nullopt : std::optional(recent.unfinished.front()),
      recent.is_new_player);
  screen.ascii = settings.ascii;
  if (!recent.damaged.empty()) screen.form.message = recent.damaged.front().message;
  return screen;
}

}  // namespace

Screens::Screens(const Settings& settings, std::optional<Seed> seed)
    : settings_(settings), seed_(seed), screen_(start_screen(settings)) {}

void Screens::play(KeptGame kept, bool explains) {
  journal_.emplace(std::move(kept.journal));
  PlayScreen& screen = screen_.emplace<PlayScreen>(std::move(kept.game), settings_, explains);
  screen.window = window_;
  screen.message = fmt::to_string(fmt::join(kept.notices, " "));
  // The Enter that opened the game may still be down, and must not choose.
  screen.guard.note(Key::enter, Clock::now());
}

Effects Screens::update_screen(const Input& input, Time now) {
  const Effects effects =
      std::visit([&](auto& screen) { return empires::update(screen, input, now); }, screen_);
  if (auto* screen = std::get_if<PlayScreen>(&screen_)) {
    save_news(screen->game, *journal_);
    if (effects.request) journal_->flush();
    screen->save_trouble = journal_->trouble();
    settings_.speed = screen->settings.speed;
  }
  return effects;
}

Effects Screens::update(const Input& input, Time now) {
  if (const auto* resized = std::get_if<Resized>(&input)) window_ = resized->size;
  if (!window_.holds(smallest_window) && command_in(input))
    return {.quit = command_in(input) == key_of('q')};
  Effects effects = update_screen(input, now);
  if (!effects.request) return effects;
  if (std::holds_alternative<Place>(*effects.request)) return {.request = Place::menu};
  return update_screen(Answer{serve(*effects.request)}, now);
}

Grid Screens::draw(const Theme& theme) const {
  if (!window_.holds(smallest_window)) return draw_size_notice(window_, theme);
  return std::visit([&](const auto& screen) { return empires::draw(screen, theme); }, screen_);
}

Result<> Screens::serve(const Request& request) {
  if (const auto* played = std::get_if<PlayScreen>(&screen_))
    return start(played->game.seats(), false);
  const bool explains = std::get<StartScreen>(screen_).explains;
  if (const auto* game = std::get_if<ResumeGame>(&request)) return resume(game->path, explains);
  return start(std::get<StartGame>(request).setup.seats, explains);
}

Result<> Screens::start(const Seats& seats, bool explains) {
  return keep_new_game(own_library(), {seats, seed_ ? ++*seed_ : fresh_seed()}, std::nullopt)
      .map([&](KeptGame&& kept) { play(std::move(kept), explains); });
}

Result<> Screens::resume(const std::string& path, bool explains) {
  bool declined = false;
  const auto take_copy = [&] {
    declined = std::exchange(copy_offered_, path) != path;
    return !declined;
  };
  auto kept = empires::resume_game(own_library(), {.path = path, .offer_copy = take_copy});
  if (declined)
    return failure(tr("Another ludo has this game open. Choose it again to go on from a copy."));
  return std::move(kept).map([&](KeptGame&& game) { play(std::move(game), explains); });
}

void Screens::put_away() {
  if (const auto* screen = std::get_if<PlayScreen>(&screen_))
    tell_where_saved(*journal_, screen->game);
}

void Screens::discard_if_unplayed() {
  const auto* screen = std::get_if<PlayScreen>(&screen_);
  if (screen != nullptr && screen->game.history().empty()) journal_->discard();
}

}  // namespace ludo::empires
