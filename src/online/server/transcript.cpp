#include "online/server/transcript.hpp"

namespace ludo {

void Transcript::add(std::string_view line, std::string_view journal, std::size_t place) {
  ++size_;
  if (!journal.substr(place).starts_with(line)) {
    pieces_.push_back({.own_text = std::string(line)});
    return;
  }
  if (pieces_.empty() || pieces_.back().end != place) pieces_.push_back({place});
  pieces_.back().end = place + line.size();
}

std::string Transcript::lines(std::string_view journal) const {
  std::string text;
  for (const Piece& piece : pieces_)
    text.append(piece.own_text).append(journal.substr(piece.begin, piece.end - piece.begin));
  return text;
}

}  // namespace ludo
