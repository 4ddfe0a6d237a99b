#pragma once

#include <optional>
#include <vector>

#include "game/table/online_status.hpp"
#include "online/dice/dice_records.hpp"

namespace ludo {

/// The number of the draw for the game's next event, if that event is a roll or a lot. An undo
/// leads back to earlier numbers.
std::optional<int> next_draw(const Game& game);

/// A game's chains and draws so far. The server and every client keep one, and it takes only what
/// the links bear out.
class DiceLedger {
public:
  DiceLedger() = default;
  /// For a game that begins with these seats.
  explicit DiceLedger(const Seats& seats);

  Result<> add(const DiceRecord& record, const Game& game);
  /// Checks and counts the event, if it is a roll or a lot. `game` is as it was before the event.
  Result<> add(const Event& event, const Game& game);
  /// Makes the last draw's roll unproven, for a reason that only one client knows.
  void doubt_last_draw() { fresh_at_undos_.reset(); }

  /// The table's DiceSource: which of `count` results the next draw has, once it is made.
  std::optional<int> result(const Game& game, int count) const;
  /// Also the number of the next new draw.
  int draws() const { return static_cast<int>(numbers_.size()); }
  bool needs_draw(const Game& game) const { return next_draw(game) == draws(); }
  const RollCount& count() const { return count_; }

  /// The commitments of the chains that serve the next new draw.
  Links commitments() const;
  bool has_chain(Party party) const;
  /// Whether these are their parties' links for the next new draw.
  bool fits(const Links& links) const;

private:
  struct Chain {
    int number;
    std::string commitment;
    std::string last_link;  ///< at first the commitment
    int last_draw;          ///< the draw of `last_link`
  };

  Result<> add_chain(const ChainCommitted& committed);
  Result<> add_draw(const Drawn& drawn, const Game& game);
  void add_number(const std::string& hash);

  ColourSet people_;
  std::map<Party, Chain> chains_;
  std::vector<int> numbers_;  ///< what each draw came to
  /// The game's undos at the last draw, while that draw has all links and no roll has used it.
  std::optional<int> fresh_at_undos_;
  std::string old_key_;  ///< while the rolls are those of protocol 1
  RollCount count_;
};

}  // namespace ludo
