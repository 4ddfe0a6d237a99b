#include "app/screen_session.hpp"

#include <tuple>

#include "app/cli/arguments.hpp"
#include "base/overloaded.hpp"
#include "base/text/locale.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/saved_rules.hpp"
#include "ui/menu/menu_pages.hpp"

namespace ludo {
namespace {

std::vector<SavedRules> read_saved_rules() {
  std::vector<SavedRules> all;
  for (const std::string& name : saved_rules_names())
    all.push_back({name, load_variant(name, {}).map(&Variant::rules)});
  return all;
}

}  // namespace

ScreenSession::ScreenSession(EventLoop& loop, Settings settings)
    : loop_(loop),
      settings_(std::move(settings)),
      host_(
          loop, [this](const Input& input, Time now) { return on_input(input, now); },
          [this](ColourDepth depth) {
            const Theme theme = make_theme(settings_.theme, depth, settings_.ascii);
            return empires_ ? empires_->draw(theme) : draw(screens_.back(), theme);
          }) {}

void ScreenSession::open_game(std::unique_ptr<Match> match,
                              const std::vector<std::string>& notices) {
  close_screens();
  match_ = std::move(match);
  match_->table.listen([this](const Event& event) {
    host_.send(event);
    host_.send(SaveState{match_->table.save_trouble()});
  });
  GameScreen screen(match_->table.game(), settings_);
  screen.message = joined(notices, " ");
  screen.save_trouble = match_->table.save_trouble();
  screens_.push_back({std::move(screen)});
}

void ScreenSession::open_replay(Game game, const std::vector<std::string>& notices) {
  ReplayScreen screen(std::move(game), settings_);
  screen.message = joined(notices, " ");
  screen.has_way_back = !screens_.empty();
  screens_.push_back({std::move(screen)});
}

void ScreenSession::open_review(const ReviewGame& review, const std::vector<std::string>& notices) {
  ReviewScreen screen(review.game, settings_.ascii);
  if (review.rolls_seen > 0) screen.play = review.rolls_seen - 1;
  screen.message = joined(notices, " ");
  screen.has_way_back = !screens_.empty();
  screens_.push_back({std::move(screen)});
}

Result<> ScreenSession::run_and_put_away() {
  return run().and_then([&] { return put_away(); });
}

Result<> ScreenSession::put_away() {
  if (match_) ludo::put_away(*match_);
  if (empires_) empires_->put_away();
  return put_visit_away();
}

void ScreenSession::close_screens() {
  if (const auto* game =
          screens_.empty() ? nullptr : std::get_if<GameScreen>(&screens_.front().screen)) {
    // What its keys changed holds for the next game too.
    settings_ = game->settings;
    settings_.speed = game->playback.speed;
  }
  if (match_) match_->journal.flush();
  leave_table();
  match_.reset();
  screens_.clear();
}

Effects ScreenSession::on_input_to_empires(const Input& input, Time now) {
  Effects effects = empires_->update(input, now);
  if (effects.request) {
    settings_.speed = empires_->speed();
    host_.send(Resized{std::exchange(empires_, nullptr)->window()});
    open_menu({});
  }
  return effects;
}

Effects ScreenSession::on_input(const Input& input, Time now) {
  if (empires_) return on_input_to_empires(input, now);
  const Effects effects = update(screens_.back(), input, now);
  has_quit_ = effects.quit;
  if (effects.request && std::holds_alternative<LobbyRequest>(*effects.request)) {
    if (const auto refusal = visit_->client().request(std::get<LobbyRequest>(*effects.request)))
      host_.send(*refusal);
  } else if (effects.request) {
    const Size window = screens_.back().window;
    const Result<> result = serve(*effects.request);
    const bool stays = std::holds_alternative<ChangeSetting>(*effects.request) ||
                       std::holds_alternative<SaveRules>(*effects.request);
    host_.send(stays || !result ? Input(Answer{result}) : Resized{window});
  } else if (effects.submit) {
    GameLink& link = visit_ ? static_cast<GameLink&>(visit_->client()) : match_->table;
    const auto refusal = link.submit(effects.submit->seat, effects.submit->action);
    if (refusal) host_.send(*refusal);
  } else if (effects.proceed) {
    match_->table.proceed();
  }
  return effects;
}

Result<> ScreenSession::serve(const Request& request) {
  return std::visit(
      Overloaded{
          [&](GoTo place) { return go_to(place); },
          [&](const StartGame& game) { return start(game.setup); },
          [&](const Retry& retry) {
            return start_practice_game(Library(), retry, next_seed(), std::nullopt, roster)
                .map([&](JournaledGame&& kept) { play(std::move(kept)); });
          },
          [&](const ReviewGame& review) {
            open_review(review, {});
            return Result<>();
          },
          [&](const ResumeGame& game) { return resume(game.path); },
          [&](const WatchGame& game) {
            return read_save(game.path).map(
                [&](SavedGame&& saved) { open_replay(std::move(saved.game), {}); });
          },
          [&](const ChangeSetting& setting) { return change_setting(setting.change); },
          [](const SaveRules& save) { return save_rules(save.variant.name, save.variant.rules); },
          [&](const HostTable& table) { return host(table); },
          [&](const Invitation& invitation) {
            forget_other_tables();
            return call(join_table(loop_, invitation, {}));
          },
          [&](Rematch) { return call(visit_->rematch()); },
          [](const LobbyRequest&) { return Result<>(); },
      },
      request);
}

Result<> ScreenSession::go_to(GoTo place) {
  if (place != GoTo::back) summarizing_.renew();
  copy_offer_.withdraw();
  calling_.reset();
  switch (place) {
    case GoTo::back:
      screens_.pop_back();
      if (screens_.empty()) open_menu({});
      break;
    case GoTo::menu: open_menu({}); break;
    case GoTo::new_game:
      screens_.push_back(
          {NewGame(suggested_setup(Library(), settings_), read_saved_rules(), settings_.speed)});
      break;
    case GoTo::empires: open_empires(std::make_unique<empires::Screens>(settings_)); break;
    case GoTo::host:
      screens_.push_back(
          {HostScreen(suggested_setup(Library(), settings_), read_saved_rules(), settings_.speed)});
      break;
    case GoTo::join: screens_.push_back({JoinScreen(suggested_invitation())}); break;
    case GoTo::games: return open_games();
    case GoTo::statistics: return open_statistics();
    case GoTo::settings: screens_.push_back({SettingsScreen{stored_settings()}}); break;
    case GoTo::help: screens_.push_back({general_help_page(settings_.ascii)}); break;
  }
  return {};
}

Seed ScreenSession::next_seed() {
  return seed ? ++*seed : fresh_seed();
}

Result<> ScreenSession::start(Setup setup) {
  setup.seed = next_seed();
  return start_game(Library(), setup, std::nullopt, roster).map([&](JournaledGame&& kept) {
    play(std::move(kept));
  });
}

Result<> ScreenSession::resume(const std::string& path) {
  const bool is_calling = calling_ && !calling_->client().online().fault;
  forget_other_tables();
  const auto ticket = open_ticket_for(path);
  if (ticket && (!copy_offer_.renew(path) || is_calling)) {
    return call(return_to_table(loop_, *ticket, {.roster = roster}))
        .map_error([&](const Error& error) { return with_offer_of_copy(error); });
  }
  const auto resume_here = [&](const ResumeOptions& resume_options) {
    return resume_game(Library(), resume_options, roster);
  };
  return copy_offer_.resume({.path = path, .copy = ticket.has_value()}, resume_here)
      .map([&](JournaledGame&& kept) { play(std::move(kept)); });
}

void ScreenSession::play(JournaledGame kept) {
  const std::vector<std::string> notices = kept.notices;
  // First, since the two games may share an outside bot.
  close_screens();
  open_game(std::make_unique<Match>(loop_, std::move(kept)), notices);
  // The Enter that opened the game may still be down, and must not choose a move.
  std::get<GameScreen>(screens_.back().screen).guard.note(Key::enter, Clock::now());
}

Result<> ScreenSession::change_setting(const std::string& change) {
  std::ignore = apply_setting(settings_, change);
  settings_.ascii = settings_.ascii || !locale_is_utf8();
  return store_setting(settings_, change);
}

}  // namespace ludo
