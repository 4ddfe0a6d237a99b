#include "game/game.hpp"

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

const Move* move_from(const MoveList& moves, Progress from) {
  const auto* found = std::ranges::find(moves, from, &Move::from);
  return found != moves.end() ? found : nullptr;
}

std::optional<Refusal> check_roll(Roll roll) {
  if (roll.pips < 1 || roll.pips > 6) return Refusal::no_such_roll;
  return std::nullopt;
}

}  // namespace

Game::Game(Setup setup) : setup_(std::move(setup)), opening_(taken(setup_.seats)) {
  if (setup_.position) {
    position_ = *setup_.position;
    first_player_ = position_.turn();
  } else {
    // Its turn means nothing until someone begins.
    const ColourSet seated = taken(setup_.seats);
    position_ = start_position(rules(), seated, clockwise(seated).front());
  }
}

Phase Game::phase() const {
  if (!position_.turn() || plays_.size() >= most_rolls) return Phase::over;
  if (first_player_) return roll_ ? Phase::move : Phase::roll;
  const bool rolling = rules().first_player == FirstPlayer::highest_roll && opening_.next();
  return rolling ? Phase::opening : Phase::begin;
}

std::optional<Colour> Game::actor() const {
  switch (phase()) {
    case Phase::opening: return opening_.next();
    case Phase::begin: return opening_.winner();
    case Phase::roll:
    case Phase::move: return position_.turn();
    case Phase::over: break;
  }
  return std::nullopt;
}

Need Game::need() const {
  const auto colour = actor();
  if (!colour || !seat(*colour).is_human()) return Need::nothing;
  if (phase() == Phase::roll) return Need::roll;
  return moves_.size() > 1 ? Need::move : Need::nothing;
}

std::optional<Refusal> Game::check_turn(Phase wanted, Colour colour) const {
  const Phase now = phase();
  if (now == Phase::over) return Refusal::game_over;
  if (now == wanted) {
    const bool theirs = position_.seated().contains(colour) && actor().value_or(colour) == colour;
    return theirs ? std::nullopt : std::optional(Refusal::not_their_turn);
  }
  if (wanted < Phase::roll && now > wanted) return Refusal::already_begun;
  if (now < Phase::roll) return Refusal::not_begun;
  return now == Phase::move ? Refusal::already_rolled : Refusal::not_rolled;
}

std::optional<Refusal> Game::check(const Event& event) const {
  using Verdict = std::optional<Refusal>;
  return std::visit(
      Overloaded{
          [&](const OpeningRolled& rolled) {
            const Verdict turn = check_turn(Phase::opening, rolled.colour);
            return turn ? turn : check_roll(rolled.roll);
          },
          [&](const Began& began) { return check_turn(Phase::begin, began.colour); },
          [&](const Rolled& rolled) {
            const Verdict turn = check_turn(Phase::roll, rolled.colour);
            return turn ? turn : check_roll(rolled.roll);
          },
          [&](const Moved& moved) {
            const Verdict turn = check_turn(Phase::move, moved.colour);
            return turn || move_from(moves_, moved.from) != nullptr ? turn : Refusal::no_such_move;
          },
          [&](const Passed& passed) {
            const Verdict turn = check_turn(Phase::move, passed.colour);
            return turn || moves_.empty() ? turn : Refusal::must_move;
          },
      },
      event);
}

void Game::apply(const Event& event) {
  assert(!check(event));
  std::visit(Overloaded{
                 [&](const OpeningRolled& rolled) { opening_.add(rolled.roll); },
                 [&](const Began& began) {
                   first_player_ = began.colour;
                   position_ = start_position(rules(), position_.seated(), began.colour);
                 },
                 [&](const Rolled& rolled) {
                   roll_ = rolled.roll;
                   moves_ = legal_moves(rules(), position_, rolled.roll);
                 },
                 [&](const Moved& moved) { play(*move_from(moves_, moved.from)); },
                 [&](const Passed&) { play(std::nullopt); },
             },
             event);
}

void Game::play(const std::optional<Move>& move) {
  const Outcome outcome =
      move ? after_move(rules(), position_, *move) : after_pass(rules(), position_, *roll_);
  plays_.push_back({position_, *roll_, move, outcome, round_});
  const auto next = outcome.next.turn();
  if (next &&
      seats_between(*first_player_, *next) < seats_between(*first_player_, *position_.turn())) {
    ++round_;
  }
  position_ = outcome.next;
  roll_.reset();
  moves_ = {};
}

}  // namespace ludo
