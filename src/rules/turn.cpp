#include "rules/turn.hpp"

#include "rules/move_tree.hpp"
#include "rules/standing.hpp"

namespace ludo {

namespace {

template <typename Visit>
void each_capture(const Rules& rules, const Position& position, const Move& move,
                  const Visit& visit) {
  const auto visit_landing = [&](const Landing& landing) {
    for (unsigned victims = landing.caught.bits(); victims != 0; victims &= victims - 1) {
      const auto victim = static_cast<Colour>(std::countr_zero(victims));
      const Progress from = *as_progress_of(track_for(rules), victim, *position.turn(), landing.at);
      const auto pawns = rules.capture_goes_home ? 1 : pawns_at(position, victim, from);
      for (int pawn = 0; pawn < pawns; ++pawn) visit(Capture{victim, from});
    }
  };
  visit_landing(move.landing);
  if (move.jump) visit_landing(*move.jump);
}

}  // namespace

CaptureList captures(const Rules& rules, const Position& position, const Move& move) {
  CaptureList list;
  each_capture(rules, position, move, [&](Capture capture) { list.push_back(capture); });
  return list;
}

void detail::send_captured_back(const Rules& rules, Position& position, const Move& move) {
  each_capture(rules, position, move, [&](Capture capture) {
    PositionEditor(position).move_pawn(capture.colour, capture.from, yard);
  });
  if (rules.capture_first) PositionEditor(position).add_caught(*position.turn());
}

void detail::note_later_pawns(Position& position, Progress arrival) {
  constexpr Track track = track_of(Board::ring68);
  const Colour mover = *position.turn();
  PositionEditor editor(position);
  for (Progress start = start_square; start <= track.ring_end; start += track.quarter()) {
    const bool is_shared = colours_on(track, position, mover, start).size() >= 2;
    for (const Colour other : all_colours) {
      if (!is_shared || start == arrival) {
        editor.set_later(other, *as_progress_of(track, other, mover, start),
                         is_shared && other == mover);
      }
    }
  }
}

bool detail::keep_hand(const Rules& rules, Position& position) {
  const bool can_move = !legal_moves(rules, position, no_roll).empty();
  if (!can_move) PositionEditor(position).drop_hand();
  return can_move;
}

std::optional<Progress> pawn_at_stake(const Rules& rules, const Position& position) {
  if (rules.third_six != ThirdSix::send_foremost) return position.last();
  std::optional<Progress> foremost;
  for (const Progress pawn : position.pawns(*position.turn())) {
    if (pawn != yard && !track_of(rules.board).is_home(pawn)) foremost = pawn;
  }
  return foremost;
}

void detail::forfeit_third_six(const Rules& rules, Position& position) {
  const auto pawn = pawn_at_stake(rules, position);
  if (!pawn) return;
  PositionEditor(position).move_pawn(*position.turn(), *pawn, yard);
  if (rules.entry_capture == EntryCapture::when_full) note_later_pawns(position, yard);
}

std::optional<Sequel> detail::retire_if_finished(const Rules& rules, Position& position) {
  const Colour colour = *position.turn();
  if (pawns_home(rules, position, colour) < pawns_needed(rules)) return std::nullopt;
  PositionEditor editor(position);
  editor.add_done(colour);
  for (const Progress pawn : position.pawns(colour)) {
    if (!track_of(rules.board).is_home(pawn)) editor.move_pawn(colour, pawn, yard);
  }
  if (rules.entry_capture == EntryCapture::when_full) note_later_pawns(position, yard);
  pass_turn(position);
  if (!is_decided(rules, position)) return Sequel::next_player;
  editor.set_turn(std::nullopt);
  return Sequel::game_over;
}

bool detail::only_entering_helps(const Rules& rules, const Position& position) {
  const Track track = track_of(rules.board);
  const auto pawns = position.pawns(*position.turn());
  Progress highest_free = track.last;
  for (std::size_t i = pawns.size(); i > 0; --i) {
    if (pawns[i - 1] == yard) continue;
    if (pawns[i - 1] != highest_free) return false;
    if (highest_free > track.home) --highest_free;
  }
  return true;
}

Outcome after_move(const Rules& rules, const Position& position, const Move& move) {
  Outcome outcome{.next = position};
  const TurnEffect effect = play_move(rules, outcome.next, move);
  outcome.sequel = effect.sequel;
  outcome.came_home = effect.came_home;
  outcome.finished = effect.finished;
  outcome.lapsed = effect.lapsed;
  return outcome;
}

Outcome after_pass(const Rules& rules, const Position& position, Roll roll) {
  roll = ascending(roll);
  Outcome outcome{.next = position};
  if (is_forfeited(rules, position, roll)) outcome.sent_back = pawn_at_stake(rules, position);
  outcome.sequel = play_pass(rules, outcome.next, roll);
  return outcome;
}

std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
  const bool in_hand = !position.steps().empty();
  if (!position.turn() || (depth == 0 && !in_hand)) return 1;
  const int rolls_left = in_hand ? depth : depth - 1;
  std::uint64_t ways = 0;
  const auto count = [&](Roll roll, const MoveList& moves) {
    if (moves.empty()) ways += perft(rules, after_pass(rules, position, roll).next, rolls_left);
    for (const Move& move : moves)
      ways += perft(rules, after_move(rules, position, move).next, rolls_left);
  };
  for_each_roll(rules, position, std::cref(count));
  return ways;
}

}  // namespace ludo
