#include "ui/words/move_words.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/options.hpp"
#include "rules/squares.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

Shelter shelter_after(const Game& game, const Move& move) {
  const Outcome outcome = after_move(game.rules(), game.position(), move);
  return shelter_of(game.rules(), outcome.next, *game.position().turn(), move.to);
}

std::string capture_summary(const Game& game, const CaptureList& caught) {
  if (caught.size() == 1) {
    return tr("catch {name}", "name"_a = player_name(game.seats(), caught.front().colour));
  }
  return trn("catch {count} pawn", "catch {count} pawns", std::ssize(caught),
             "count"_a = caught.size());
}

/// For a pawn that is too near the end for this roll.
std::string rolls_needed(Rules rules, const Position& position, Progress from) {
  rules.must_enter = rules.must_capture = false;
  std::vector<std::string> rolls;
  int highest = 0;
  for (int pips = 1; pips < 6; ++pips) {
    if (std::ranges::count(legal_moves(rules, position, Roll{pips}), from, &Move::from) == 0)
      continue;
    rolls.push_back(std::to_string(pips));
    highest = pips;
  }
  if (rolls.empty()) return tr("has no room at home");
  if (highest > 1 && highest == std::ssize(rolls))
    return tr("needs {roll} or less", "roll"_a = highest);
  return tr("needs a {rolls}", "rolls"_a = list_with_or(rolls));
}

}  // namespace

std::vector<Move> listed_moves(const Game& game) {
  std::vector<Move> moves(game.moves().begin(), game.moves().end());
  std::ranges::reverse(moves);
  return moves;
}

std::size_t listed_index(const Game& game, const Move& move) {
  return game.moves().end() - std::ranges::find(game.moves(), move) - 1;
}

std::size_t most_striking_move(const Game& game) {
  const Track track = track_of(game.rules().board);
  const auto moves = listed_moves(game);
  const auto best = std::ranges::max_element(moves, {}, [&](const Move& move) {
    int caught = 0;
    for (const Capture& capture : captures(game.rules(), game.position(), move))
      caught += capture.from;
    const bool comes_home = track.is_home(move.to) && !track.is_home(move.from);
    const bool finishes = after_move(game.rules(), game.position(), move).finished;
    return std::tuple(finishes, caught, !move.backfired(), comes_home, move.from == yard,
                      !move.bounced, !track.is_home(move.from));
  });
  return best - moves.begin();
}

MoveName move_name(const Game& game, const Move& move) {
  const Track track = track_of(game.rules().board);
  // TRANSLATORS: the second of each pair is for a very small window, and has about six letters.
  if (move.backfired()) return {tr("get sent back to the yard"), tr("ouch")};
  if (move.captures())
    return {capture_summary(game, captures(game.rules(), game.position(), move)), tr("catch")};
  if (track.is_home(move.to) && !track.is_home(move.from)) return {tr("reach home"), tr("home")};
  if (move.from == yard) return {tr("come out"), tr("out")};
  if (move.jump) return {tr("jump to the next star"), tr("jump")};
  if (move.bounced) return {tr("bounce back"), tr("bounce")};
  if (track.on_ring(move.from) && !track.on_ring(move.to))
    return {tr("enter the lane"), tr("lane")};
  const Shelter shelter = shelter_after(game, move);
  if (shelter == Shelter::blockade) return {tr("make a blockade"), tr("block")};
  if (shelter != Shelter::none) return {tr("reach safety"), tr("safe")};
  const int pips = move.roll.pips;
  return {trn("go {count} forward", "go {count} forward", pips, "count"_a = pips),
          fmt::format("+{}", pips)};
}

std::vector<MoveName> listed_move_names(const Game& game) {
  std::vector<MoveName> plain;
  for (const Move& move : listed_moves(game)) plain.push_back(move_name(game, move));
  std::vector<MoveName> names = plain;
  for (auto each = plain.begin(); each != plain.end(); ++each) {
    const bool behind_one = std::find(plain.begin(), each, *each) != each;
    const bool ahead_of_one = std::find(each + 1, plain.end(), *each) != plain.end();
    std::string& phrase = names[each - plain.begin()].phrase;
    if (behind_one && ahead_of_one) {
      phrase = tr("{move}, middle pawn", "move"_a = phrase);
    } else if (behind_one) {
      phrase = tr("{move}, back pawn", "move"_a = phrase);
    } else if (ahead_of_one) {
      phrase = tr("{move}, front pawn", "move"_a = phrase);
    }
  }
  return names;
}

std::string move_details(const Game& game, const Move& move, int columns) {
  const Track track = track_of(game.rules().board);
  std::vector<std::string> sentences;
  if (move.jump) sentences.push_back(tr("A star jump."));
  if (move.bounced) sentences.push_back(tr("Too high, so it bounces back."));
  for (const Capture& capture : captures(game.rules(), game.position(), move)) {
    sentences.push_back(trn("{name} goes back {count} square.", "{name} goes back {count} squares.",
                            capture.from, "name"_a = player_name(game.seats(), capture.colour),
                            "count"_a = capture.from));
  }
  if (after_move(game.rules(), game.position(), move).next.turn() == game.actor())
    sentences.push_back(tr("You roll again."));
  if (move.backfired()) {
    sentences.push_back(tr("A safe pawn sends it to its yard."));
  } else if (track.is_home(move.to)) {
    sentences.push_back(tr("Your pawn will be home."));
  } else {
    const int left = track.home - move.to;
    sentences.push_back(trn("Your pawn will be {count} square from home.",
                            "Your pawn will be {count} squares from home.", left,
                            "count"_a = left));
    if (!track.on_ring(move.to) || shelter_after(game, move) != Shelter::none) {
      sentences.push_back(tr("It is safe there."));
    }
  }
  std::string text = sentences.front();
  for (std::size_t i = 1; i < sentences.size(); ++i) {
    if (columns_of(text + " " + sentences[i]) > columns) break;
    text += " " + sentences[i];
  }
  return text;
}

std::vector<StuckPawn> listed_stuck_pawns(const Rules& rules, const Position& position, Roll roll) {
  const Track track = track_of(rules.board);
  std::vector<StuckPawn> listed;
  for (const StuckPawn& pawn : stuck_pawns(rules, position, roll)) {
    if (!track.is_home(pawn.from)) listed.insert(listed.begin(), pawn);
  }
  return listed;
}

std::string stuck_reason(const Rules& rules, const Position& position, const StuckPawn& pawn) {
  const std::string colour = colour_name(pawn.by.value_or(Colour::red));
  switch (pawn.obstacle) {
    case Obstacle::third_six: return tr("a third six ends the turn");
    case Obstacle::at_the_end: return tr("is home");
    case Obstacle::needs_entry_roll:
      return tr("needs a {rolls} to come out", "rolls"_a = entry_rolls_text(rules));
    case Obstacle::overshoots: return rolls_needed(rules, position, pawn.from);
    case Obstacle::blockade_in_the_way:
      return tr("{colour}'s blockade is ahead", "colour"_a = colour);
    case Obstacle::blockade_on_target:
      return tr("{colour}'s blockade is there", "colour"_a = colour);
    case Obstacle::home_square_taken: return tr("that home square is taken");
    case Obstacle::home_pawn_in_the_way: return tr("can't jump a pawn at home");
    case Obstacle::no_stacking: return tr("can't share with {colour}", "colour"_a = colour);
    case Obstacle::stack_full: return tr("that square is full");
    case Obstacle::no_stacking_on_start: return tr("can't share a start square");
    case Obstacle::protected_opponent: return tr("{colour} is safe there", "colour"_a = colour);
    case Obstacle::must_clear_start: return tr("clear the start first");
    case Obstacle::must_enter: return tr("a pawn must come out");
    case Obstacle::must_capture: break;
  }
  return tr("another pawn must catch");
}

std::string tell_stuck_pawn(const Rules& rules, const Position& position, const StuckPawn& pawn) {
  const Track track = track_of(rules.board);
  std::string reason = pawn.obstacle == Obstacle::needs_entry_roll
                           ? tr("needs a {rolls}", "rolls"_a = entry_rolls_text(rules))
                           : stuck_reason(rules, position, pawn);
  if (pawn.from == yard) return tr("in the yard: {reason}", "reason"_a = reason);
  if (!track.on_ring(pawn.from)) return tr("in the lane: {reason}", "reason"_a = reason);
  return reason;
}

std::string entry_rolls_text(const Rules& rules) {
  return list_with_or(option_words(rules, *find_option("entry_rolls")));
}

}  // namespace ludo
