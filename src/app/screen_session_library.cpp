// The screens that read the saved games. Each opens at once and fills as the games are read.
#include <utility>

#include "app/screen_session.hpp"
#include "base/text/text.hpp"
#include "ui/menu/menu_pages.hpp"

namespace ludo {

/// Takes a step now, and more between frames, until one returns false or the screen has gone.
template <typename Screen>
void ScreenSession::fill_in_steps(Lifetime& lifetime, std::size_t depth,
                                  const std::function<bool(Screen&)>& step) {
  auto* screen = depth < screens_.size() ? std::get_if<Screen>(&screens_[depth].screen) : nullptr;
  if (screen == nullptr || !step(*screen)) return;
  host_.after_frame(lifetime.guard([this, &lifetime, depth, step] {
    fill_in_steps(lifetime, depth, step);
    if (screens_.size() == depth + 1 && !empires_) host_.send(Resized{screens_.back().window});
  }));
}

void ScreenSession::open_menu(const std::vector<std::string>& notices) {
  close_screens();
  MainMenu opened;
  opened.form.message = joined(notices, " ");
  screens_.push_back({std::move(opened)});
  const auto search = std::make_shared<UnfinishedSearch>(search_for_unfinished(Library()));
  searching_.renew();
  fill_in_steps<MainMenu>(searching_, 0, [search](MainMenu& menu) {
    menu.pending.step(*search, menu.form);
    menu.unfinished = found_game(*search);
    return !search->is_done();
  });
}

Result<> ScreenSession::open_games() {
  const Library library;
  const auto saves = library.list();
  if (!saves) return Failed(saves.error());
  screens_.push_back({GamesScreen(*saves)});
  const auto summarizer = std::make_shared<Summarizer>(library, *saves);
  fill_in_steps<GamesScreen>(summarizing_, screens_.size() - 1, [summarizer](GamesScreen& screen) {
    screen.add(summarizer->step());
    return !summarizer->is_done();
  });
  return {};
}

Result<> ScreenSession::open_statistics() {
  const Library library;
  const auto saves = library.list();
  if (!saves) return Failed(saves.error());
  const std::size_t total = saves->size();
  screens_.push_back({reading_page(0, total)});
  const auto summarizer = std::make_shared<Summarizer>(library, *saves);
  const auto games = std::make_shared<std::vector<ListedGame>>();
  fill_in_steps<TextPage>(
      summarizing_, screens_.size() - 1, [this, summarizer, games, total](TextPage& page) {
        for (ListedGame& game : summarizer->step()) games->push_back(std::move(game));
        page = summarizer->is_done() ? statistics_page(std::move(*games), settings_.ascii)
                                     : reading_page(games->size(), total);
        return !summarizer->is_done();
      });
  return {};
}

}  // namespace ludo
