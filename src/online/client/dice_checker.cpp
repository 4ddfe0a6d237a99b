#include "online/client/dice_checker.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "game/saves/save_format.hpp"
#include "online/dice/dice_json.hpp"

namespace ludo {

void DiceChecker::begin(const Setup& setup) {
  ledger_ = DiceLedger(setup.seats);
  events_hash_ = hash_of(json_text(setup_json(setup)));
  is_live_ = false;
}

void DiceChecker::hold(ColourSet own) {
  if (!own.empty() && !log_.first_own_draw()) log_.note_seated(is_live_ ? ledger_.draws() : 0);
  own_ = own;
}

std::string DiceChecker::history() const {
  return hash_of(events_hash_ + json_text(links_json(ledger_.commitments())));
}

Result<> DiceChecker::take(const DiceRecord& record, const Game& game) {
  const auto* drawn = std::get_if<Drawn>(&record);
  return drawn != nullptr ? take_draw(*drawn, game) : ledger_.add(record, game);
}

Result<> DiceChecker::take_draw(const Drawn& drawn, const Game& game) {
  // Every draw since we first had a seat needs our link, or a server could take the seat away for
  // just the rolls that it wants to choose.
  const bool is_ours = log_.first_own_draw() && drawn.draw >= log_.first_own_draw();
  const bool lacks_our_link = is_ours && !log_.was_given_for(drawn.draw, history());
  const Links before = log_.seen(drawn.draw);
  const bool has_changed = !before.empty() && before != drawn.links;
  // Our answer carried the links that we had seen. A server that has our link got those too, and
  // must repeat them.
  const bool was_reminded = has_changed && is_live_ && !own_.empty() && ledger_.fits(before) &&
                            drawn.links.contains(party_of(clockwise(own_).front())) &&
                            !std::ranges::includes(drawn.links, before);
  if (auto added = ledger_.add(drawn, game); !added) return added;
  if (was_reminded ||
      (has_changed && std::ranges::count(before, *drawn.links.find(Party::server)) == 0))
    return failure(tr("roll {number} has come back changed", "number"_a = count().all + 1));
  if (lacks_our_link || has_changed || (is_live_ && !before.empty())) log_.doubt(drawn.draw);
  log_.note_seen(drawn);
  if (log_.is_doubted(drawn.draw)) ledger_.doubt_last_draw();
  return {};
}

Result<> DiceChecker::take(const Event& event, const Game& game) {
  // These may happen while links are being collected, and change no roll's worth.
  if (!std::holds_alternative<SeatChanged>(event) && !std::holds_alternative<Hinted>(event))
    events_hash_ = hash_of(events_hash_ + event_line(event));
  return ledger_.add(event, game);
}

Result<FromClient> DiceChecker::answer(const WantLink& wanted, const Game& game) {
  if (own_.empty() || wanted.draw != ledger_.draws() || !ledger_.needs_draw(game))
    return failure(tr("it asked for our part of a roll before its time"));
  Links commitments = ledger_.commitments();
  const auto link =
      log_.give(wanted.draw, commitments[party_of(clockwise(own_).front())], history());
  if (!link) return answer(WantChain{chain_for(wanted.draw)});
  return GiveLink{wanted.draw, *link, log_.seen(wanted.draw)};
}

}  // namespace ludo
