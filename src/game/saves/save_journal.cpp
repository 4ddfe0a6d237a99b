#include "game/saves/save_journal.hpp"

#include <filesystem>

#include "base/files/folders.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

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
  library.include(*journal);
  return journal;
}

Result<ReopenedJournal> reopen_journal(
    const Library& library, const ResumeOptions& resume_options,
    const std::function<Result<SaveReading>(std::string& bytes)>& read) {
  using enum ClaimedFile::Access;
  const std::string& path = resume_options.path;
  auto claimed = claim_file(path, largest_save);
  if (!claimed) return failed_at(path, claimed.error());
  std::error_code ignored;
  const bool elsewhere = resume_options.copy_path &&
                         !std::filesystem::equivalent(path, *resume_options.copy_path, ignored);
  const bool wants_copy = resume_options.copy || elsewhere;
  const bool recoded = is_utf16(claimed->bytes);
  const auto reading = read(claimed->bytes);
  if (!reading) return Failed(reading.error());
  const SaveExtent& extent = reading->extent;
  if (claimed->access == held_by_another && !wants_copy && !resume_options.offer_copy()) {
    return failed_at(
        path,
        {tr("another ludo has this game open, perhaps in a login that was cut off; add --copy to go on from a copy"),
         Error::Kind::failure});
  }

  std::vector<std::string> notices;
  if (extent.torn_line)
    notices.push_back(tr("The save's last line was torn, so play goes on from the line before."));
  const auto kept = [&](Journal&& journal) {
    library.include(journal);
    return ReopenedJournal{std::move(journal), std::move(notices)};
  };
  if (wants_copy || claimed->access != ours) {
    const bool forced = claimed->access == read_only && !wants_copy;
    notices.push_back(forced ? tr("The save can't be written, so play goes on in a copy.")
                             : tr("Play goes on in a copy of the save."));
    const std::string events =
        claimed->bytes.substr(extent.events_begin, extent.events_end - extent.events_begin);
    return start_journal(library, elsewhere ? resume_options.copy_path : std::nullopt,
                         reading->header_of_copy + "\n" + events)
        .map(kept);
  }
  if (!recoded) return kept(Journal::resume(path, std::move(*claimed), extent.events_end));
  auto journal = resume_recoded(path, claimed->bytes.substr(0, extent.events_end));
  if (!journal) return failed_at(path, journal.error());
  return kept(std::move(*journal));
}

}  // namespace ludo
