#include "game/library/family_reader.hpp"

#include <chrono>
#include <filesystem>

#include "base/timestamp.hpp"

namespace ludo {

FamilyReader::FamilyReader(Library library, std::string open_save)
    : library_(std::move(library)), open_save_(std::move(open_save)) {}

bool FamilyReader::step(Family& family) {
  // An evening may go on past midnight.
  constexpr std::chrono::hours longest_day(12);
  constexpr int most_parsed = 3;
  if (++steps_ == 1) return true;
  if (steps_ == 2) {
    family = Family(time_ago(longest_day));
    summarizer_ = std::make_shared<Summarizer>(std::vector{ludo_source(library_)},
                                               library_.list().value_or(std::vector<ListedSave>()));
  }
  const auto name_of = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
  for (const ListedGame& game : summarizer_->step(most_parsed)) {
    std::error_code ignored;
    const bool is_open = name_of(game.save.path) == name_of(open_save_) &&
                         std::filesystem::equivalent(game.save.path, open_save_, ignored);
    if (game.summary && !is_open) family.add_earlier(*game.summary, game.save.played);
  }
  return !summarizer_->is_done();
}

Family FamilyReader::read_all() {
  Family family;
  while (step(family)) {
  }
  return family;
}

}  // namespace ludo
