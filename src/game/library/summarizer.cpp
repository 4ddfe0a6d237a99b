#include "game/library/summarizer.hpp"

#include <algorithm>
#include <utility>

#include "base/text/translate.hpp"

namespace ludo {

SaveSource ludo_source(const Library& library) {
  return {library, [](const ListedSave& save) { return read_save(save.path).map(summary_of); }};
}

Result<std::vector<ListedSave>> list_saves(const std::vector<SaveSource>& sources) {
  std::vector<ListedSave> all;
  for (std::size_t source = 0; source < sources.size(); ++source) {
    auto saves = sources[source].library.list();
    if (!saves) return saves;
    for (ListedSave& save : *saves) all.emplace_back(std::move(save)).source = source;
  }
  std::ranges::stable_sort(all, std::greater(), &ListedSave::order);
  return all;
}

Summarizer::Summarizer(const std::vector<SaveSource>& sources, std::vector<ListedSave> saves)
    : saves_(std::move(saves)) {
  for (const SaveSource& each : sources) {
    CachedSource& source = sources_.emplace_back(CachedSource{each});
    SummaryCache old = load_summaries(source.library.cache_file());
    for (const ListedSave& save : saves_) source.cache.insert(old.extract(save.key));
    source.has_changed = !old.empty();
  }
}

Summarizer::~Summarizer() {
  for (const CachedSource& source : sources_) {
    if (source.has_changed) store_summaries(source.library.cache_file(), source.cache);
  }
}

std::vector<ListedGame> Summarizer::step(int most_parsed) {
  constexpr std::size_t most_games = 500;
  std::vector<ListedGame> games;
  for (int parsed = 0; !is_done() && games.size() < most_games && parsed < most_parsed; ++next_) {
    const ListedSave& save = saves_[next_];
    CachedSource& source = sources_[save.source];
    if (const auto known = source.cache.find(save.key); known != source.cache.end()) {
      games.push_back({save, known->second});
      continue;
    }
    ++parsed;
    games.push_back({save, source.summarize(save)});
    if (!games.back().summary) continue;
    source.cache.emplace(save.key, *games.back().summary);
    source.has_changed = true;
  }
  return games;
}

Result<std::vector<ListedGame>> summarize_all(const std::vector<SaveSource>& sources) {
  auto saves = list_saves(sources);
  if (!saves) return Failed(saves.error());
  std::vector<ListedGame> games;
  for (Summarizer summarizer(sources, std::move(*saves)); !summarizer.is_done();) {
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
