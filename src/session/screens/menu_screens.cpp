#include "session/screens/menu_screens.hpp"

#include <memory>

#include "empires/ui/words/statistics_words.hpp"
#include "game/config/rule_file.hpp"
#include "game/config/saved_rules.hpp"
#include "game/library/family_reader.hpp"
#include "session/puzzle_sources.hpp"
#include "session/saved_games.hpp"
#include "session/suggestions.hpp"

namespace ludo {
namespace {

std::vector<SavedRules> read_saved_rules() {
  std::vector<SavedRules> all;
  for (const std::string& name : saved_rules_names())
    all.push_back({name, load_variant(name, {}).map(&Variant::rules)});
  return all;
}

/// Either game's menu, whose Continue the search fills in.
template <class Menu, class Found>
StackedScreen searching(Menu menu, SearchFor<Found> search) {
  return {{std::move(menu)}, [search = std::move(search)](AnyScreen& any) mutable {
            auto& shown = std::get<Menu>(any.screen);
            shown.pending.step(search, shown.form);
            shown.unfinished = search.game();
            return !search.is_done();
          }};
}

Result<StackedScreen> games_screen(bool reviews) {
  const auto sources = reviews ? std::vector{ludo_source()} : both_sources();
  return list_saves(sources).map([&](const std::vector<ListedSave>& saves) {
    const auto load = [summarizer = std::make_shared<Summarizer>(sources, saves)](AnyScreen& any) {
      std::get<GamesScreen>(any.screen).add(summarizer->step());
      return !summarizer->is_done();
    };
    return StackedScreen{{GamesScreen(saves, reviews)}, load};
  });
}

Result<StackedScreen> statistics_screen(bool ascii) {
  const auto sources = both_sources();
  return list_saves(sources).map([&](const std::vector<ListedSave>& saves) {
    const auto load = [summarizer = std::make_shared<Summarizer>(sources, saves),
                       games = std::vector<ListedGame>(), total = saves.size(),
                       ascii](AnyScreen& any) mutable {
      for (ListedGame& game : summarizer->step()) games.push_back(std::move(game));
      const Size window = any.window();
      any.screen = summarizer->is_done()
                       ? statistics_pages(std::move(games), ascii, empires::results_tables)
                       : PageScreen{reading_page(games.size(), total)};
      any.resize(window);
      return !summarizer->is_done();
    };
    return StackedScreen{{PageScreen{reading_page(0, saves.size())}}, load};
  });
}

}  // namespace

std::function<bool(AnyScreen&)> family_loader(const std::string& open_save) {
  return [reader = FamilyReader(Library(), open_save)](AnyScreen& any) mutable {
    if (auto* playing = std::get_if<GameScreen>(&any.screen)) return reader.step(playing->family);
    auto* host = std::get_if<HostScreen>(&any.screen);
    return reader.step((host != nullptr ? host->game : std::get<NewGame>(any.screen)).family);
  };
}

StackedScreen main_menu_screen(const std::string& message) {
  MainMenu menu;
  menu.form.message = message;
  return searching(std::move(menu), search_for_unfinished(Library()));
}

StackedScreen empires_menu_screen(const Settings& settings, const std::string& message,
                                  const std::optional<empires::UnfinishedGame>& left,
                                  bool explains) {
  auto search = empires::search_for_unfinished(empires::own_library());
  const empires::RecentGames recent = empires::read_recent(search.saves());
  empires::StartScreen menu(suggested_empires_seats(recent, settings), left,
                            left ? explains : recent.is_new_player);
  menu.ascii = settings.ascii;
  menu.form.message = message;
  return left ? StackedScreen{{std::move(menu)}} : searching(std::move(menu), std::move(search));
}

StackedScreen puzzle_screen(const PuzzlePlan& plan, const Settings& settings) {
  PuzzleFeed feed(plan);
  PuzzleScreen screen(plan, settings.ascii);
  screen.message = feed.notice();
  return {{std::move(screen)}, [feed = std::move(feed)](AnyScreen& any) mutable {
            constexpr int games_between_frames = 8;
            for (int game = 0; game < games_between_frames; ++game) {
              if (!feed.step(std::get<PuzzleScreen>(any.screen).queue)) return false;
            }
            return true;
          }};
}

Result<StackedScreen> screen_over_menu(GoTo place, const Settings& settings) {
  const auto setup = [&] { return suggested_setup(settings); };
  switch (place) {
    case GoTo::new_game:
      return StackedScreen{{NewGame(setup(), read_saved_rules(), settings.speed)}, family_loader()};
    case GoTo::host:
      return StackedScreen{{HostScreen(setup(), read_saved_rules(), settings.speed)},
                           family_loader()};
    case GoTo::join: return StackedScreen{{JoinScreen(suggested_invitation(settings))}};
    case GoTo::replays: return games_screen(false);
    case GoTo::reviews: return games_screen(true);
    case GoTo::puzzles: return puzzle_screen(usual_puzzles(settings), settings);
    case GoTo::statistics: return statistics_screen(settings.ascii);
    case GoTo::settings: return StackedScreen{{SettingsScreen{stored_settings()}}};
    case GoTo::help: return StackedScreen{{PageScreen{general_help_page(setup(), settings.ascii)}}};
    // The last three close screens, so ScreenFrontend::go_to handles them.
    case GoTo::back:
    case GoTo::menu:
    case GoTo::empires: break;
  }
  return main_menu_screen("");
}

}  // namespace ludo
