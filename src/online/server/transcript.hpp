#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ludo {

/// A game so far, as lines for the clients. Nearly all of them stand in the table's journal as they
/// are, so the transcript only points to those; a copy would add a third to a table's memory.
class Transcript {
public:
  /// `line` has its end, and may stand at `place` in the journal's text.
  void add(std::string_view line, std::string_view journal, std::size_t place);

  std::string lines(std::string_view journal) const;
  int size() const { return size_; }

private:
  struct Piece {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string own_text = {};  ///< in place of a part of the journal
  };

  std::vector<Piece> pieces_;
  int size_ = 0;
};

}  // namespace ludo
