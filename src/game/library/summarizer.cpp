#include "game/library/summarizer.hpp"

#include <utility>

#include "base/text/translate.hpp"

namespace ludo {

Summarizer::Summarizer(const Library& library, std::vector<ListedSave> saves)
    : saves_(std::move(saves)), cache_file_(library.cache_file()) {
  SummaryCache old = load_summaries(cache_file_);
  for (const ListedSave& save : saves_) cache_.insert(old.extract(save.key));
  has_changed_ = !old.empty();
}

Summarizer::~Summarizer() {
  if (has_changed_) store_summaries(cache_file_, cache_);
}

std::vector<ListedGame> Summarizer::step(int most_parsed) {
  constexpr std::size_t most_games = 500;
  std::vector<ListedGame> games;
  for (int parsed = 0; !is_done() && games.size() < most_games && parsed < most_parsed; ++next_) {
    const ListedSave& save = saves_[next_];
    if (const auto known = cache_.find(save.key); known != cache_.end()) {
      games.push_back({save, known->second});
      continue;
    }
    ++parsed;
    games.push_back({save, read_save(save.path).map(summary_of)});
    if (!games.back().summary) continue;
    cache_.emplace(save.key, *games.back().summary);
    has_changed_ = true;
  }
  return games;
}

Result<std::vector<ListedGame>> summarize_all(const Library& library) {
  auto saves = library.list();
  if (!saves) return Failed(saves.error());
  std::vector<ListedGame> games;
  for (Summarizer summarizer(library, std::move(*saves)); !summarizer.is_done();) {
    for (ListedGame& game : summarizer.step()) games.push_back(std::move(game));
  }
  return games;
}

std::vector<Summary> readable_summaries(std::vector<ListedGame> games,
                                        std::vector<std::string>& warnings) {
  std::vector<Summary> summaries;
  for (ListedGame& game : games) {
    if (game.summary) {
      summaries.push_back(std::move(*game.summary));
    } else {
      warnings.push_back(tr("not counted: {cause}", "cause"_a = game.summary.error().message));
    }
  }
  return summaries;
}

}  // namespace ludo
