#pragma once

#include <map>

#include "io/event_loop.hpp"
#include "online/dice/dice_ledger.hpp"
#include "online/dice/hash_chain.hpp"
#include "online/messages.hpp"
#include "online/server/lobby.hpp"

namespace ludo {

/// Makes a table's draws: it asks the players for any chain that is missing, then for their links,
/// and waits only for those who last answered promptly.
class LinkCollector {
public:
  struct Handlers {
    /// Sends the line, and returns whether the player is connected.
    std::function<bool(const std::string& token_hash, const std::string& line)> ask;
    /// It must add the record to the ledger.
    std::function<void(const DiceRecord&)> record;
    Task on_drawn;
  };

  /// The server's own chains follow from `secret`. The lobby and the ledger must outlive this.
  LinkCollector(EventLoop& loop, std::chrono::milliseconds wait, std::string secret,
                const Lobby& lobby, const DiceLedger& ledger, Handlers handlers);

  /// Collects the links for the ledger's next draw, and keeps them to itself until draw().
  void prepare();
  /// Makes the ledger's next draw, at once if there is nobody to wait for.
  void draw();
  /// If links have been asked for, makes their draw at once with those that have come.
  void use_up_links();
  bool is_drawing() const { return is_drawing_; }

  void on_arrival(const std::string& token_hash);
  /// For a player who has said that they are leaving.
  void leave_out(const std::string& token_hash);
  void take(const std::string& token_hash, const Commit& commit);
  std::optional<Refusal> take(const std::string& token_hash, const GiveLink& given);

private:
  enum class Stage : std::uint8_t { idle, chains, links };

  struct Player {
    std::optional<Clock::time_point> asked_at;  ///< nothing more is asked until they answer that
    int asked_for = -1;                         ///< the draw
    bool is_left_out = false;
    int answered = -1;             ///< the last draw for which they have no more to give
    std::optional<Commit> commit;  ///< which takes effect before the next links are asked for
  };

  void set_deadline();
  void advance();
  void record_chains();
  /// The token hashes of the players who owe this stage a chain or a link.
  std::vector<std::string> debtors() const;
  /// Returns whether anything had been asked.
  bool note_answer(Player& player) const;
  void finish();
  const HashChain& own_chain();

  std::chrono::milliseconds wait_;
  std::string secret_;
  const Lobby& lobby_;
  const DiceLedger& ledger_;
  Handlers handlers_;
  Timer deadline_;
  std::optional<std::pair<int, HashChain>> own_chain_;  ///< with its number
  std::map<std::string, Player> players_;
  Stage stage_ = Stage::idle;
  bool is_drawing_ = false;
  Clock::time_point drawing_since_;
  Drawn next_ = {};
  Links lost_links_;  ///< of `next_`, if players say that it was made before
};

}  // namespace ludo
