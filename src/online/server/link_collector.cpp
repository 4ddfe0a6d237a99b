#include "online/server/link_collector.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "online/secrets.hpp"

namespace ludo {

LinkCollector::LinkCollector(EventLoop& loop, std::chrono::milliseconds wait, std::string secret,
                             const Lobby& lobby, const DiceLedger& ledger, Handlers handlers)
    : wait_(wait),
      secret_(std::move(secret)),
      lobby_(lobby),
      ledger_(ledger),
      handlers_(std::move(handlers)),
      deadline_(loop) {
  for (const Colour colour : all_colours) {
    if (!lobby.commitments[colour].empty() && !ledger.has_chain(party_of(colour)))
      players_[lobby.holders[colour]].commit = {0, lobby.commitments[colour]};
  }
}

const HashChain& LinkCollector::own_chain() {
  const int number = chain_for(ledger_.draws());
  if (!own_chain_ || own_chain_->first != number)
    own_chain_.emplace(number, HashChain(hash_of(fmt::format("{} {}", secret_, number))));
  return own_chain_->second;
}

void LinkCollector::prepare() {
  if (stage_ != Stage::idle) return;
  if (!ledger_.has_chain(Party::server)) {
    handlers_.record(
        ChainCommitted{Party::server, chain_for(ledger_.draws()), own_chain().commitment()});
  }
  next_ = {ledger_.draws(), {{Party::server, own_chain().link(ledger_.draws())}}};
  stage_ = Stage::chains;
  advance();
}

void LinkCollector::draw() {
  if (is_drawing_) return;
  prepare();
  is_drawing_ = true;
  drawing_since_ = Clock::now();
  advance();
  if (is_drawing_) set_deadline();
}

void LinkCollector::use_up_links() {
  if (stage_ == Stage::links) finish();
}

void LinkCollector::set_deadline() {
  // Whoever owes a chain must leave the others time for their links.
  deadline_.set(drawing_since_ + (stage_ == Stage::chains ? wait_ / 2 : wait_), [this] {
    for (const std::string& token_hash : debtors()) players_[token_hash].is_left_out = true;
    advance();
  });
}

void LinkCollector::advance() {
  if (stage_ == Stage::idle) return;
  if (stage_ == Stage::chains) record_chains();
  std::string request;
  bool waits = false;
  for (const std::string& token_hash : debtors()) {
    Player& player = players_[token_hash];
    waits = waits || !player.is_left_out;
    if (player.asked_at) continue;
    if (request.empty()) {
      request = server_line(stage_ == Stage::chains ? FromServer(WantChain{chain_for(next_.draw)})
                                                    : WantLink{next_.draw});
    }
    if (!handlers_.ask(token_hash, request)) continue;
    player.asked_at = Clock::now();
    player.asked_for = next_.draw;
  }
  if (waits) return;
  if (stage_ == Stage::chains) {
    stage_ = Stage::links;
    if (is_drawing_) set_deadline();
    advance();
  } else if (is_drawing_) {
    finish();
  }
}

void LinkCollector::record_chains() {
  for (auto& [token_hash, player] : players_) {
    const auto commit = std::exchange(player.commit, std::nullopt);
    if (!commit || commit->chain != chain_for(ledger_.draws())) continue;
    for (const Colour colour : clockwise(lobby_.colours_of(token_hash)))
      handlers_.record(ChainCommitted{party_of(colour), commit->chain, commit->commitment});
  }
}

std::vector<std::string> LinkCollector::debtors() const {
  std::vector<std::string> token_hashes;
  for (const std::string& token_hash : lobby_.holders.values) {
    if (token_hash.empty() || std::ranges::count(token_hashes, token_hash) > 0) continue;
    const auto known = players_.find(token_hash);
    if (known != players_.end() && known->second.answered == ledger_.draws()) continue;
    const bool has_chain =
        std::ranges::all_of(clockwise(lobby_.colours_of(token_hash)),
                            [&](Colour colour) { return ledger_.has_chain(party_of(colour)); });
    if (has_chain == (stage_ == Stage::links)) token_hashes.push_back(token_hash);
  }
  return token_hashes;
}

void LinkCollector::finish() {
  is_drawing_ = false;
  stage_ = Stage::idle;
  deadline_.cancel();
  if (!lost_links_.empty()) next_ = {next_.draw, std::exchange(lost_links_, {}), true};
  handlers_.record(next_);
  handlers_.on_drawn();
}

void LinkCollector::on_arrival(const std::string& token_hash) {
  std::erase_if(players_, [&](const auto& each) { return lobby_.colours_of(each.first).empty(); });
  Player& player = players_[token_hash];
  player.asked_at.reset();
  player.is_left_out = false;
  advance();
}

void LinkCollector::leave_out(const std::string& token_hash) {
  players_[token_hash].is_left_out = true;
  advance();
}

bool LinkCollector::note_answer(Player& player) const {
  if (!player.asked_at) return false;
  // Someone who only just made it would otherwise hold up every roll.
  player.is_left_out = Clock::now() - *std::exchange(player.asked_at, std::nullopt) > wait_ / 2;
  return true;
}

void LinkCollector::take(const std::string& token_hash, const Commit& commit) {
  Player& player = players_[token_hash];
  if (!note_answer(player)) return;
  player.commit = commit;
  if (stage_ != Stage::chains || commit.chain != chain_for(player.asked_for))
    player.answered = player.asked_for;
  advance();
}

std::optional<Refusal> LinkCollector::take(const std::string& token_hash, const GiveLink& given) {
  Player& player = players_[token_hash];
  if (!note_answer(player)) return std::nullopt;
  std::optional<Refusal> refusal;
  if (stage_ == Stage::links && given.draw == next_.draw) {
    Links links;
    for (const Colour colour : clockwise(lobby_.colours_of(token_hash)))
      links[party_of(colour)] = given.link;
    player.answered = given.draw;
    // Only a draw that was made can have told anyone the server's link.
    if (given.before.contains(Party::server) && ledger_.fits(given.before)) {
      // From all who saw it, so that nobody can change it by leaving a link out.
      lost_links_.insert(given.before.begin(), given.before.end());
    } else if (ledger_.fits(links)) {
      next_.links.merge(links);
    } else {
      refusal = Refusal::wrong_link;
    }
  } else {
    // Or else wrong answers would earn the same question again and again.
    player.answered = player.asked_for;
  }
  advance();
  return refusal;
}

}  // namespace ludo
