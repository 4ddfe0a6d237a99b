// A table's game and its dice.
#include <stdexcept>

#include <fmt/format.h>

#include "game/saves/save_format.hpp"
#include "online/server/server_table.hpp"

namespace ludo {
namespace {

// Growing by steps, the journals and games of many tables would leave as much memory again in
// pieces. Room that is never used costs nothing.
constexpr std::size_t usual_journal = 512 * kilobyte;
constexpr std::size_t usual_plays = 1000;

}  // namespace

void ServerTable::start_game_table(Game game) {
  game.reserve(usual_plays);
  game_table_ = std::make_unique<Table>(
      context_.loop, std::move(game), nullptr, context_.roster,
      [this](const Game& played, int count) { return dice_.result(played, count); });
  journal_->reserve(usual_journal);
  game_table_->listen([this](const Event& event) { on_event(event); });
  const auto ask = [this](const std::string& token_hash, const std::string& line) {
    Peer* peer = peer_with(token_hash);
    if (peer == nullptr) return false;
    peer->credit_answer();
    peer->send_lines(line);
    return true;
  };
  collector_.emplace(context_.loop, context_.limits.link_wait, header_.secret, lobby_, dice_,
                     LinkCollector::Handlers{ask, [this](const DiceRecord& made) { record(made); },
                                             [this] { on_drawn(); }});
}

Started ServerTable::started() const {
  const Setup& setup = game().setup();
  return {setup.seats, setup.seed, started_, transcript_.size()};
}

ServerTable::Verdict ServerTable::act(Peer& peer, const Act& act) {
  const TableOptions& options = header_.plan.options;
  const ColourSet own = lobby_.colours_of(peer.token_hash);
  const bool is_step =
      std::holds_alternative<RollDie>(act.action) || std::holds_alternative<PickMove>(act.action);
  const bool is_hint = std::holds_alternative<TakeHint>(act.action);
  if (!has_begun()) return Refusal::not_begun;
  if (is_over()) return Refusal::game_over;
  if (!is_step && !(is_hint ? options.hints : options.undo))
    return is_hint ? Refusal::hints_off : Refusal::undo_off;
  if (!is_step && is_journal_full()) return Refusal::too_many_changes;
  if (own.empty()) return Refusal::not_their_seat;
  if (collector_->is_drawing()) return defer(peer, act);

  if (std::holds_alternative<Undo>(act.action)) {
    const Verdict refusal = check_undo(options, own, game());
    return refusal ? refusal : game_table_->submit({}, Undo{});
  }
  const auto colour = is_step || is_hint ? act.colour : game().actor();
  if (!colour || !own.contains(*colour) || !game().seat(*colour).is_human())
    return Refusal::not_their_seat;
  if (std::holds_alternative<RollDie>(act.action) && colour == game().actor() &&
      dice_.needs_draw(game())) {
    defer(peer, act);
    turn_timer_.run(false);
    collector_->draw();
    return std::nullopt;
  }
  const Verdict refusal = game_table_->submit(*colour, act.action);
  // A redone step earns no credit, or moves and undos could fill the journal at once.
  if (is_step && !refusal && game().history().size() > longest_history_) {
    longest_history_ = game().history().size();
    peer.credit_step();
  }
  return refusal;
}

// Links are given for the game as it stands, so nothing may change it until the draw is made.
ServerTable::Verdict ServerTable::defer(Peer& peer, const FromClient& message) {
  constexpr int most_deferred = 64;
  const auto peers_own = std::ranges::count(deferred_, &peer, &std::pair<Peer*, FromClient>::first);
  if (peers_own >= most_deferred) return Refusal::too_fast;
  deferred_.emplace_back(&peer, message);
  return std::nullopt;
}

void ServerTable::record(const DiceRecord& record) {
  if (const auto added = dice_.add(record, game()); !added)
    throw std::logic_error(added.error().message);
  const std::string line = server_line(record);
  publish(line.substr(0, line.size() - 1), line);
  // A draw is mostly followed by its roll, and one write serves both.
  if (!std::holds_alternative<Drawn>(record)) flush();
}

void ServerTable::on_drawn() {
  for (const auto& [peer, message] : std::exchange(deferred_, {})) on_message(*peer, message);
  flush();
  go_on();
}

void ServerTable::go_on() {
  const bool needs_person = game().need() != Need::nothing;
  turn_timer_.run(needs_person && !collector_->is_drawing() && is_anyone_waiting());
  if (needs_person) timed_ = *game().actor();
  // Asking while the person thinks saves their roll a round trip. But an undo would spoil the
  // links.
  if (needs_person && dice_.needs_draw(game()) && !header_.plan.options.undo && is_everyone_there())
    collector_->prepare();
  if (needs_person || is_over() || !is_attended()) return;
  if (dice_.needs_draw(game())) {
    collector_->draw();
  } else {
    game_table_->proceed();
  }
}

void ServerTable::send_turn(Peer& peer) const {
  if (!peer.wants_turns) return;
  if (is_over()) peer.send_lines(end_line(game()));
  if (game().need() != Need::nothing && lobby_.holders[*game().actor()] == peer.token_hash)
    peer.send_lines(turn_line(game()));
}

// Each screen shows the events at its own speed, so the table waits for no screen.
void ServerTable::on_event(const Event& event) {
  const auto* change = std::get_if<SeatChanged>(&event);
  const bool is_new_step =
      change != nullptr ? change->colour == game().actor() : !std::holds_alternative<Hinted>(event);
  if (is_new_step && change == nullptr) turn_timer_.reset();
  if (const auto* rolled = std::get_if<Rolled>(&event)) earlier_absence_[rolled->colour] = {};
  const std::string line = event_line(event);
  // Only a change of seat can hold a path.
  publish(line, change != nullptr ? server_line(event) : line + "\n");
  flush();
  for (Peer* attached : peers_) {
    if (is_new_step) send_turn(*attached);
  }
  if (is_over()) {
    log(fmt::format("the game is over after {} rolls: {}", game().rolls(),
                    to_string(game().position())));
  }
  if (change != nullptr) return;
  if (is_over() || (stand_in_ && stand_in_ != game().actor())) {
    stand_in_.reset();
    settle();
  } else {
    go_on();
  }
}

}  // namespace ludo
