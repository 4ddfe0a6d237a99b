#include "online/dice/dice_ledger.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "online/dice/hash_chain.hpp"
#include "online/secrets.hpp"
#include "rules/dice_faces.hpp"

namespace ludo {
namespace {

/// A multiple of every count of results: of one die or two, and of two to four players.
constexpr int common_multiple = 36;

std::string old_name_of_draw(const Game& game) {
  if (game.phase() == Phase::begin) return "lot 0";
  if (game.phase() == Phase::opening)
    return fmt::format("opening {}", game.opening().throws().size());
  return fmt::format("roll {}", game.rolls());
}

std::optional<Roll> roll_in(const Event& event) {
  if (const auto* rolled = std::get_if<Rolled>(&event)) return rolled->roll;
  if (const auto* rolled = std::get_if<OpeningRolled>(&event)) return rolled->roll;
  return std::nullopt;
}

Failed misplaced_record() {
  return failure(tr("a record of the dice is out of place"));
}

}  // namespace

std::optional<int> next_draw(const Game& game) {
  const auto throws = static_cast<int>(game.opening().throws().size());
  if (game.phase() == Phase::opening || (game.phase() == Phase::begin && !game.actor()))
    return throws;
  if (game.phase() != Phase::roll) return std::nullopt;
  const bool had_lot = !game.setup().position && !game.opening().winner();
  return throws + (had_lot ? 1 : 0) + game.rolls();
}

DiceLedger::DiceLedger(const Seats& seats) {
  for (const Colour colour : all_colours) {
    if (seats[colour].is_human()) people_.insert(colour);
  }
}

Result<> DiceLedger::add(const DiceRecord& record, const Game& game) {
  return std::visit(Overloaded{
                        [&](const ChainCommitted& committed) { return add_chain(committed); },
                        [&](const Drawn& drawn) { return add_draw(drawn, game); },
                        [&](const NewHolder& holder) -> Result<> {
                          people_.insert(holder.colour);
                          chains_.erase(party_of(holder.colour));
                          return {};
                        },
                        [&](const OldDice& old) -> Result<> {
                          if (!chains_.empty() || draws() > 0) return misplaced_record();
                          old_key_ = hash_of(old.secret + joined(old.contributions.values, ""));
                          return {};
                        },
                    },
                    record);
}

Result<> DiceLedger::add_chain(const ChainCommitted& committed) {
  const auto is_theirs = [&](Colour colour) { return party_of(colour) == committed.party; };
  if (committed.chain != chain_for(draws())) return misplaced_record();
  if (committed.party == Party::server) {
    if (has_chain(Party::server)) return failure(tr("it has changed its promise"));
  } else if (std::ranges::none_of(clockwise(people_), is_theirs)) {
    // That chain could only be the server's own.
    return failure(tr("it has a chain for a seat that no person has"));
  }
  chains_[committed.party] = {committed.chain, committed.commitment, committed.commitment,
                              (committed.chain * chain_length) - 1};
  old_key_.clear();
  return {};
}

Result<> DiceLedger::add_draw(const Drawn& drawn, const Game& game) {
  if (drawn.draw != draws() || !needs_draw(game)) return misplaced_record();
  if (!drawn.links.contains(Party::server) || !fits(drawn.links))
    return failure(
        tr("roll {number} has a link that was not promised", "number"_a = count_.all + 1));
  std::string all_links;
  for (const auto& [party, link] : drawn.links) {
    Chain& chain = chains_.at(party);
    chain.last_link = link;
    chain.last_draw = drawn.draw;
    all_links += link;
  }
  add_number(hash_of(all_links));
  // With no person's link, the server alone would know the roll.
  if (!people_.empty() && std::ssize(drawn.links) > people_.size() && !drawn.is_repeat)
    fresh_at_undos_ = game.undos();
  return {};
}

void DiceLedger::add_number(const std::string& hash) {
  numbers_.push_back(remainder_of(hash, common_multiple));
  fresh_at_undos_.reset();
}

Result<> DiceLedger::add(const Event& event, const Game& game) {
  const auto draw = next_draw(game);
  const auto roll = roll_in(event);
  const auto* began = std::get_if<Began>(&event);
  if (!draw || (!roll && began == nullptr)) return {};
  if (*draw == draws() && !old_key_.empty())
    add_number(hash_of(old_key_ + " " + old_name_of_draw(game)));
  const ColourList colours = clockwise(game.position().seated());
  const auto due =
      result(game, roll ? ways_to_fall(game.dice_to_roll()) : static_cast<int>(colours.size()));
  if (!due) return failure(tr("roll {number} has no links", "number"_a = count_.all + 1));
  if (const Roll fair = roll_of_way(game.dice_to_roll(), *due); roll && *roll != fair) {
    return failure(tr("roll {number} was a {found}, and should have been a {due}",
                      "number"_a = count_.all + 1, "found"_a = roll_text(*roll),
                      "due"_a = roll_text(fair)));
  }
  if (!roll && began->colour != colours[*due])
    return failure(tr("the lot should have fallen on another colour"));
  count_.is_last_unproven = std::exchange(fresh_at_undos_, std::nullopt) != game.undos();
  count_.unproven += count_.is_last_unproven ? 1 : 0;
  ++count_.all;
  return {};
}

std::optional<int> DiceLedger::result(const Game& game, int count) const {
  const auto draw = next_draw(game);
  return draw && *draw < draws() ? std::optional(numbers_[*draw] % count) : std::nullopt;
}

Links DiceLedger::commitments() const {
  Links commitments;
  for (const auto& [party, chain] : chains_) {
    if (has_chain(party)) commitments[party] = chain.commitment;
  }
  return commitments;
}

bool DiceLedger::has_chain(Party party) const {
  const auto found = chains_.find(party);
  return found != chains_.end() && found->second.number == chain_for(draws());
}

bool DiceLedger::fits(const Links& links) const {
  return std::ranges::all_of(links, [&](const auto& given) {
    if (!has_chain(given.first)) return false;
    const Chain& chain = chains_.at(given.first);
    return hashed(given.second, draws() - chain.last_draw) == chain.last_link;
  });
}

}  // namespace ludo
