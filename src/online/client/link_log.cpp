#include "online/client/link_log.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>

#include "base/files/folders.hpp"
#include "game/saves/save_lines.hpp"
#include "online/dice/dice_json.hpp"
#include "rules/words.hpp"

namespace ludo {

LinkLog::LinkLog(std::string path) : path_(std::move(path)) {
  const std::string text = read_file(path_, largest_save).value_or("");
  for (const std::string_view line : split(text, '\n')) take(line);
  // Ends a torn line.
  if (!text.empty() && !text.ends_with('\n')) unwritten_ = "\n";
}

void LinkLog::take(std::string_view line) {
  std::ignore = read_message<bool>(line, [this](JsonFields& fields, const std::string& type) {
    if (type == "chain") {
      const std::pair name(fields.number("chain"), hex_from(fields, "commitment"));
      const std::string secret = hex_from(fields, "secret");
      if (fields.finish(true)) secrets_[*(unused_ = name)] = secret;
      return true;
    }
    const int draw = fields.number("draw");
    const std::string history = type == "gave" ? hex_from(fields, "history") : "";
    const Links links = type == "draw" ? links_from(fields, "links") : Links();
    if (!fields.finish(true)) return false;
    if (type == "gave") histories_.emplace(draw, history);
    if (type == "gave") unused_.reset();
    if (type == "draw") seen_.emplace(draw, links);
    if (type == "doubt") doubted_.insert(draw);
    if (type == "seated" && !first_own_draw_) first_own_draw_ = draw;
    return true;
  });
}

void LinkLog::add(const Json& object) {
  const std::string line = json_text(object);
  take(line);
  unwritten_ += line + "\n";
  // With no lock, since a window that is being replaced still has the file open.
  if (!file_.is_open() && make_folders_for(path_))
    file_ = File(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR));
  const auto written =
      file_.is_open() ? write_all(file_.descriptor(), unwritten_) : failure(system_message(errno));
  write_error_ = written ? std::nullopt : std::optional(written.error().message);
  if (!written) {
    // Part of it may be written. A line that comes twice does no harm.
    if (!unwritten_.starts_with('\n')) unwritten_.insert(0, "\n");
    return;
  }
  unwritten_.clear();
  if (!syncer_) syncer_.emplace(file_, open_folder_of(path_));
  syncer_->request();
}

std::string LinkLog::unused_chain(int number) {
  if (unused_ && unused_->first == number) return unused_->second;
  const std::string secret = fresh_secret();
  const std::string& commitment = chain_.emplace(secret).commitment();
  add({{"type", "chain"}, {"chain", number}, {"commitment", commitment}, {"secret", secret}});
  return commitment;
}

std::optional<std::string> LinkLog::give(int draw, const std::string& commitment,
                                         const std::string& history) {
  const auto secret = secrets_.find({chain_for(draw), commitment});
  if (secret == secrets_.end()) return std::nullopt;
  if (!chain_ || chain_->commitment() != commitment) chain_.emplace(secret->second);
  // A link is known once a later one is, since it is that one's hash.
  if (histories_.lower_bound(draw) == histories_.end()) {
    add({{"type", "gave"}, {"draw", draw}, {"history", history}});
    // If a power cut lost that line, a server could ask for the link again under another history.
    if (const int error = write_error_ ? 0 : sync_to_disk(file_.descriptor()); error != 0)
      write_error_ = system_message(error);
  } else if (!was_given_for(draw, history)) {
    doubt(draw);
  }
  return chain_->link(draw);
}

void LinkLog::note_seen(const Drawn& drawn) {
  if (!seen_.contains(drawn.draw)) add(dice_record_json(drawn));
}

void LinkLog::doubt(int draw) {
  if (!is_doubted(draw)) add({{"type", "doubt"}, {"draw", draw}});
}

void LinkLog::note_seated(int draw) {
  add({{"type", "seated"}, {"draw", draw}});
}

bool LinkLog::was_given_for(int draw, const std::string& history) const {
  const auto found = histories_.find(draw);
  return found != histories_.end() && found->second == history;
}

Links LinkLog::seen(int draw) const {
  const auto found = seen_.find(draw);
  return found != seen_.end() ? found->second : Links();
}

}  // namespace ludo
