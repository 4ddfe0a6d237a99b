#include "game/saves/save_journal.hpp"

#include <filesystem>

#include "base/files/folders.hpp"
#include "base/text/encoding.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

/// Lines are appended as plain text, so a file that an editor saved in another form is first
/// written again.
Result<Journal> resume_journal(const std::string& path, ClaimedFile claimed,
                               std::string_view text) {
  if (claimed.bytes.starts_with(text))
    return Journal::resume(path, std::move(claimed), text.size());
  return replace_file(path, text)
      .and_then([&] { return claim_file(path, largest_save); })
      .and_then([&](ClaimedFile rewritten) -> Result<Journal> {
        if (rewritten.access != ClaimedFile::Access::ours)
          return failure(tr("another ludo has this game open"));
        const std::size_t size = rewritten.bytes.size();
        return Journal::resume(path, std::move(rewritten), size);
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
    const std::function<Result<SaveReading>(std::string_view text)>& read) {
  using enum ClaimedFile::Access;
  const std::string& path = resume_options.path;
  auto claimed = claim_file(path, largest_save);
  if (!claimed) return failed_at(path, claimed.error());
  std::error_code ignored;
  const bool elsewhere = resume_options.copy_path &&
                         !std::filesystem::equivalent(path, *resume_options.copy_path, ignored);
  const bool wants_copy = resume_options.copy || elsewhere;
  const auto text = decode_text(claimed->bytes);
  if (!text) return failed_at(path, text.error());
  const auto reading = read(*text);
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
  const auto add_to_library = [&](Journal&& journal) {
    library.include(journal);
    return ReopenedJournal{std::move(journal), std::move(notices)};
  };
  const bool may_write = claimed->access == ours;
  const bool was_held = claimed->access == held_by_another;
  if (may_write && !wants_copy) {
    auto journal = resume_journal(path, std::move(*claimed),
                                  std::string_view(*text).substr(0, extent.events_end));
    if (journal) return add_to_library(std::move(*journal));
  }
  notices.push_back(wants_copy || was_held
                        ? tr("Play goes on in a copy of the save.")
                        : tr("The save can't be written, so play goes on in a copy."));
  const std::string events =
      text->substr(extent.events_begin, extent.events_end - extent.events_begin);
  return start_journal(library, elsewhere ? resume_options.copy_path : std::nullopt,
                       reading->header_of_copy + "\n" + events)
      .map(add_to_library);
}

}  // namespace ludo
