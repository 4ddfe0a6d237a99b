#include "rules/turn.hpp"

#include "rules/standing.hpp"

namespace ludo {

namespace {

template <typename Visit>
void each_capture(const Rules& rules, const Position& position, const Move& move,
                  const Visit& visit) {
  const auto visit_landing = [&](const Landing& landing) {
    for (unsigned victims = landing.caught.bits(); victims != 0; victims &= victims - 1) {
      const auto victim = static_cast<Colour>(std::countr_zero(victims));
      const Progress from =
          *as_progress_of(track_of(rules.board), victim, *position.turn(), landing.at);
      const auto pawns = std::ranges::count(PositionEditor::places(position, victim), from);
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
}

std::optional<Sequel> detail::retire_if_finished(const Rules& rules, Position& position) {
  const Colour colour = *position.turn();
  if (pawns_home(rules, position, colour) < pawns_needed(rules)) return std::nullopt;
  PositionEditor editor(position);
  editor.add_done(colour);
  for (const Progress pawn : position.pawns(colour)) {
    if (!track_of(rules.board).is_home(pawn)) editor.move_pawn(colour, pawn, yard);
  }
  pass_turn(position);
  if (!is_decided(rules, position)) return Sequel::next_player;
  editor.set_turn(std::nullopt);
  return Sequel::game_over;
}

bool detail::only_entering_helps(const Rules& rules, const Position& position) {
  const Track track = track_of(rules.board);
  const auto pawns = position.pawns(*position.turn());
  Progress highest_free = track.last;
  for (std::size_t i = pawns.size(); i > 0 && pawns[i - 1] != yard; --i) {
    if (pawns[i - 1] != highest_free) return false;
    if (highest_free > track.home) --highest_free;
  }
  return true;
}

Outcome after_move(const Rules& rules, const Position& position, const Move& move) {
  Position next = position;
  const TurnEffect effect = play_move(rules, next, move);
  return {next, effect.sequel, effect.came_home, effect.finished};
}

Outcome after_pass(const Rules& rules, const Position& position, Roll roll) {
  Outcome outcome{.next = position};
  outcome.sequel = play_pass(rules, outcome.next, roll);
  return outcome;
}

std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
  if (depth == 0 || !position.turn()) return 1;
  std::uint64_t ways = 0;
  for (int pips = 1; pips <= 6; ++pips) {
    const MoveList moves = legal_moves(rules, position, Roll{pips});
    if (moves.empty()) {
      ways += perft(rules, after_pass(rules, position, Roll{pips}).next, depth - 1);
    }
    for (const Move& move : moves) {
      ways += perft(rules, after_move(rules, position, move).next, depth - 1);
    }
  }
  return ways;
}

}  // namespace ludo
