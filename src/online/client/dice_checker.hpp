#pragma once

#include "online/client/link_log.hpp"
#include "online/dice/dice_ledger.hpp"
#include "online/messages.hpp"

namespace ludo {

/// A client's part in a table's dice. It gives links, and holds the server's records against those
/// that it gave and saw. An error says what the server did wrong.
class DiceChecker {
public:
  explicit DiceChecker(std::string log_path) : log_(std::move(log_path)) {}

  /// Before the game so far, which each connection brings again.
  void begin(const Setup& setup);
  /// After the game so far.
  void go_live() { is_live_ = true; }
  /// Says which seats are ours, whenever we hear that.
  void hold(ColourSet own);

  /// `game` is as it was before the record or the event.
  Result<> take(const DiceRecord& record, const Game& game);
  Result<> take(const Event& event, const Game& game);
  Commit answer(const WantChain& wanted) { return {wanted.chain, log_.unused_chain(wanted.chain)}; }
  Result<FromClient> answer(const WantLink& wanted, const Game& game);

  int next_chain() const { return chain_for(ledger_.draws()); }
  const RollCount& count() const { return ledger_.count(); }
  const std::optional<std::string>& write_error() const { return log_.write_error(); }

private:
  Result<> take_draw(const Drawn& drawn, const Game& game);
  /// A hash of all that the next draw's links are given for: the game so far, and the chains.
  std::string history() const;

  LinkLog log_;
  DiceLedger ledger_;
  std::string events_hash_;
  ColourSet own_;
  bool is_live_ = false;
};

}  // namespace ludo
