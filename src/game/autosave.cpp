#include "game/autosave.hpp"

#include <filesystem>

#include "base/encoding.hpp"
#include "base/folders.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/save_file.hpp"
#include "game/seats.hpp"

namespace ludo {
namespace {

Result<Journal> start_journal(const Library& library, const std::optional<std::string>& path,
                              std::string text) {
  if (path && !std::filesystem::path(*path).has_filename()) {
    return bad_input(tr("a save needs a file name, not {word}", "word"_a = in_quotes(*path)));
  }
  const std::string target = path.value_or(library.new_path());
  auto journal = Journal::start(target, std::move(text));
  if (!journal) {
    return failed_at(
        target,
        {tr("this exists already and is left as it is; choose another name, or go on with a game by --resume")});
  }
  library.include(target);
  return journal;
}

/// Lines can't be appended to UTF-16, so such a file is first written again as UTF-8.
Result<Journal> resume_recoded(const std::string& path, const std::string& text) {
  return replace_file(path, text)
      .and_then([&] { return claim_file(path, largest_save); })
      .and_then([&](ClaimedFile claimed) -> Result<Journal> {
        if (claimed.access != ClaimedFile::Access::ours)
          return failure(tr("another ludo has this game open"));
        const std::size_t size = claimed.bytes.size();
        return Journal::resume(path, std::move(claimed), size);
      });
}

}  // namespace

Result<KeptGame> keep_new_game(const Library& library, Setup setup,
                               const std::optional<std::string>& path,
                               std::shared_ptr<Roster> roster) {
  setup.seats = with_whole_paths(setup.seats);
  if (auto fit = check_bots(*roster, setup.seats, setup.variant.rules); !fit)
    return Failed(fit.error());
  return start_journal(library, path, header_line(new_header(setup)) + "\n")
      .map([&](Journal&& journal) {
        journal.set_refuge(library.new_path());
        return KeptGame{Game(setup), std::move(journal), std::move(roster)};
      });
}

Result<KeptGame> resume_game(const Library& library, const Resumption& resumption) {
  using enum ClaimedFile::Access;
  const std::string& path = resumption.path;
  auto claimed = claim_file(path, largest_save);
  if (!claimed) return failed_at(path, claimed.error());
  std::error_code ignored;
  const bool elsewhere =
      resumption.copy_path && !std::filesystem::equivalent(path, *resumption.copy_path, ignored);
  const bool wants_copy = resumption.copy || elsewhere;
  const bool recoded = is_utf16(claimed->bytes);
  auto saved = parse_save(claimed->bytes, path);
  if (!saved) return Failed(saved.error());
  if (const auto bots = check_bots(*resumption.roster, saved->game.seats(), saved->game.rules());
      !bots) {
    return failed_at(path, bots.error());
  }
  if (claimed->access == held_by_another && !wants_copy && !resumption.offer_copy()) {
    return failed_at(
        path,
        {tr("another ludo has this game open, perhaps in a login that was cut off; add --copy to go on from a copy"),
         Error::Kind::failure});
  }

  std::vector<std::string> notices;
  if (saved->torn_line)
    notices.push_back(tr("The save's last line was torn, so play goes on from the line before."));
  const auto kept = [&](Journal&& journal) {
    journal.set_refuge(library.new_path());
    return KeptGame{std::move(saved->game), std::move(journal), resumption.roster,
                    std::move(notices)};
  };
  if (wants_copy || claimed->access != ours) {
    const bool forced = claimed->access == read_only && !wants_copy;
    notices.push_back(forced ? tr("The save can't be written, so play goes on in a copy.")
                             : tr("Play goes on in a copy of the save."));
    // A copy of a finished game is the same game, and must not count as another.
    const SaveHeader header =
        saved->game.phase() == Phase::over ? saved->header : header_of_copy(saved->header);
    const std::string events =
        claimed->bytes.substr(saved->events_begin, saved->events_end - saved->events_begin);
    return start_journal(library, elsewhere ? resumption.copy_path : std::nullopt,
                         header_line(header) + "\n" + events)
        .map(kept);
  }
  library.include(path);
  if (!recoded) return kept(Journal::resume(path, std::move(*claimed), saved->events_end));
  auto journal = resume_recoded(path, claimed->bytes.substr(0, saved->events_end));
  if (!journal) return failed_at(path, journal.error());
  return kept(std::move(*journal));
}

}  // namespace ludo
