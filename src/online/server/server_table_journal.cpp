// What a table writes down, and what happens when it can't.
#include "base/files/folders.hpp"
#include "game/saves/save_lines.hpp"
#include "online/server/server_table.hpp"

namespace ludo {

void ServerTable::append_line(const std::string& line) {
  journal_->hold(line);
  flush();
}

std::optional<std::string> ServerTable::flush() {
  if (!journal_->is_written()) journal_->flush();
  context_.key.flush();
  note_save_error();
  return save_error_;
}

// Without the server's key, a table could be resumed, but no player would trust it.
void ServerTable::note_save_error() {
  const auto& error =
      journal_->write_error() ? journal_->write_error() : context_.key.write_error();
  if (error.has_value() == save_error_.has_value()) return;
  save_error_ = error;
  log(error ? "not being saved: " + *error : "being saved again");
  send_presence();
}

void ServerTable::publish(const std::string& line, const std::string& for_clients) {
  const std::size_t place = journal_->text().size();
  journal_->hold(line);
  transcript_.add(for_clients, journal_->text(), place);
  broadcast(for_clients);
}

void ServerTable::store_lobby(Lobby changed) {
  if (changed == lobby_) return;
  lobby_ = std::move(changed);
  append_line(lobby_line(lobby_));
  if (has_begun() || journal_->text().size() < context_.limits.lobby_journal) return;
  // Only a lobby's last line counts, so people may come and go without end.
  const std::string path = journal_->path();
  const std::string text = table_header_line(header_) + "\n" + lobby_line(lobby_) + "\n";
  auto claimed = replace_file(path, text).and_then([&] { return claim_file(path, largest_save); });
  if (claimed) journal_.emplace(Journal::resume(path, std::move(*claimed), text.size()));
}

bool ServerTable::is_journal_full(std::size_t times_over) const {
  // More than the lines of any roll and its move.
  constexpr std::size_t bytes_a_draw = 600;
  return journal_->text().size() >=
         (times_over * context_.limits.journal) + (bytes_a_draw * dice_.draws());
}

}  // namespace ludo
