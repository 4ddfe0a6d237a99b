#include "ui/words/move_words.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/hand_ends.hpp"
#include "rules/options.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"
#include "rules/threats.hpp"
#include "ui/words/hand_words.hpp"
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

/// For a pawn that is too near the end for its steps.
std::string rolls_needed(Rules rules, const Position& position, Progress from) {
  if (const int left = track_of(rules.board).last - from; left >= die_faces)
    return trn("has only {count} square to go", "has only {count} squares to go", left,
               "count"_a = left);
  rules.must_enter = rules.must_capture = rules.save_sixes = false;
  rules.dice_count = 1;
  const Position rolling = on_turn_of(position, *position.turn());
  std::vector<std::string> rolls;
  int highest = 0;
  for (int pips = 1; pips < die_faces; ++pips) {
    if (std::ranges::count(legal_moves(rules, rolling, Roll{pips}), from, &Move::from) == 0)
      continue;
    rolls.push_back(std::to_string(pips));
    highest = pips;
  }
  if (rolls.empty()) return tr("has no room at home");
  if (highest > 1 && highest == std::ssize(rolls))
    return tr("needs {roll} or less", "roll"_a = highest);
  return tr("needs a {rolls}", "rolls"_a = list_with_or(rolls));
}

/// Nothing for a plain step forward.
std::optional<MoveName> special_name(const Game& game, const Move& move) {
  const Track track = track_of(game.rules().board);
  // TRANSLATORS: the second of each pair is for a very small window, and has about six letters.
  if (move.backfired()) return {{tr("get sent back to the yard"), trc("what a move does", "ouch")}};
  if (move.captures())
    return {{capture_summary(game, captures(game.rules(), game.position(), move)),
             trc("what a move does", "catch")}};
  if (track.is_home(move.to) && !track.is_home(move.from))
    return {{tr("reach home"), trc("what a move does", "home")}};
  if (move.from == yard) return {{tr("come out"), trc("what a move does", "out")}};
  if (move.jump) return {{tr("jump to the next star"), trc("what a move does", "jump")}};
  if (move.bounced) return {{tr("bounce back"), trc("what a move does", "bounce")}};
  if (went_round(move)) return {{tr("go round again"), trc("what a move does", "round")}};
  if (leaves_ring(track, move)) return {{tr("enter the lane"), trc("what a move does", "lane")}};
  const Shelter shelter = shelter_after(game, move);
  if (shelter == Shelter::blockade)
    return {{tr("make a blockade"), trc("what a move does", "block")}};
  if (shelter != Shelter::none) return {{tr("reach safety"), trc("what a move does", "safe")}};
  return std::nullopt;
}

void tell_gains(std::vector<std::string>& sentences, const Game& game, const Move& move) {
  const Outcome outcome = after_move(game.rules(), game.position(), move);
  for (const Capture& capture : captures(game.rules(), game.position(), move)) {
    const int squares = squares_gone(capture.from);
    sentences.push_back(trn("{name} goes back {count} square.", "{name} goes back {count} squares.",
                            squares, "name"_a = player_name(game.seats(), capture.colour),
                            "count"_a = squares));
  }
  if (outcome.next.caught() != game.position().caught())
    sentences.push_back(tr("That opens your way home."));
  if (const Hand waste = waste_of(game, move); !waste.empty()) {
    sentences.insert(sentences.begin(), tell_waste(waste));
    return;
  }
  if (!outcome.lapsed.empty())
    sentences.push_back(
        tr("No pawn could then use the {steps}.", "steps"_a = steps_text(outcome.lapsed)));
  if (outcome.sequel == Sequel::next_step) {
    sentences.push_back(
        tr("You then have the {steps} to play.", "steps"_a = steps_text(outcome.next.steps())));
  } else if (outcome.next.turn() == game.actor()) {
    sentences.push_back(tr("You roll again."));
  }
}

void tell_arrival(std::vector<std::string>& sentences, const Game& game, const Move& move) {
  const Track track = track_of(game.rules().board);
  const Position next = after_move(game.rules(), game.position(), move).next;
  if (move.backfired() || track.is_home(move.to)) {
    sentences.push_back(move.backfired() ? tr("A safe pawn sends it to its yard.")
                                         : tr("Your pawn will be home."));
    return;
  }
  if (!goes_round_again(game.rules(), next, *game.actor())) {
    const int left = squares_to_home(track, move.to);
    sentences.push_back(trn("Your pawn will be {count} square from home.",
                            "Your pawn will be {count} squares from home.", left,
                            "count"_a = left));
  } else if (!went_round(move)) {
    sentences.push_back(tr("No pawn of yours can go home until you catch one."));
  }
  if (!is_exposed(game.rules(), next, *game.actor(), move.to))
    sentences.push_back(tr("It is safe there."));
}

/// Tells apart moves that read the same, by how many of them are of pawns ahead and behind.
std::string with_place(const std::string& move, std::ptrdiff_t ahead, std::ptrdiff_t behind) {
  if (ahead == 0) return tr("{move}, front pawn", "move"_a = move);
  if (behind == 0) return tr("{move}, back pawn", "move"_a = move);
  if (ahead == behind) return tr("{move}, middle pawn", "move"_a = move);
  return ahead == 1 ? tr("{move}, second pawn", "move"_a = move)
                    : tr("{move}, third pawn", "move"_a = move);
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

std::vector<Progress> listed_pawns(const Game& game) {
  std::vector<Progress> pawns;
  for (const Move& move : listed_moves(game)) {
    if (pawns.empty() || pawns.back() != move.from) pawns.push_back(move.from);
  }
  return pawns;
}

std::size_t pawn_index(const Game& game, const Move& move) {
  const auto pawns = listed_pawns(game);
  return std::ranges::find(pawns, move.from) - pawns.begin();
}

Hand waste_of(const Game& game, const Move& move) {
  return wasted_steps(game.rules(), game.position(), game.moves(), move);
}

std::size_t most_striking_move(const Game& game, std::optional<Progress> pawn) {
  const Track track = track_of(game.rules().board);
  const auto moves = listed_moves(game);
  const auto best = std::ranges::max_element(moves, {}, [&](const Move& move) {
    int caught = 0;
    for (const Capture& capture : captures(game.rules(), game.position(), move))
      caught += squares_gone(capture.from);
    const bool comes_home = track.is_home(move.to) && !track.is_home(move.from);
    const bool finishes = after_move(game.rules(), game.position(), move).finished;
    return std::tuple(move.from == pawn, finishes, caught, waste_of(game, move).empty(),
                      !move.backfired(), comes_home, move.from == yard,
                      !move.bounced && !went_round(move), !track.is_home(move.from));
  });
  return best - moves.begin();
}

MoveName move_name(const Game& game, const Move& move) {
  const int step = move.step;
  const auto special = special_name(game, move);
  if (!special)
    return {trn("go {count} forward", "go {count} forward", step, "count"_a = step),
            fmt::format("+{}", step)};
  Hand others = steps_with(game.rules(), game.position(), move.roll);
  others.remove_all(step);
  if (others.empty()) return *special;
  return {fmt::format("{} ({})", special->phrase, step_text(game.rules(), game.position(), move)),
          fmt::format("{} ({})", special->word, step)};
}

MoveName name_of_steps(const Game& game, std::span<const Move> moves) {
  const auto special = special_name(game, moves.front());
  std::vector<std::string> steps;
  std::vector<std::string> words;
  bool are_alike = true;
  std::optional<MoveName> notable;
  for (const Move& move : moves) {
    steps.push_back(std::to_string(move.step));
    const auto its_name = special_name(game, move);
    words.push_back(move_name(game, move).word);
    are_alike = are_alike && its_name == special;
    if (!notable) notable = its_name;
  }
  // However short the name, it tells of a catch or the like.
  MoveName name{"", notable ? notable->word + "/.." : "+" + joined(steps, "/"),
                list_with_or(words)};
  if (are_alike) {
    name.phrase = special ? fmt::format("{} ({})", special->phrase, list_with_or(steps))
                          : tr("go {steps} forward", "steps"_a = list_with_or(steps));
  } else {
    words.front() = move_name(game, moves.front()).phrase;
    name.phrase = list_with_or(words);
  }
  return name;
}

std::vector<MoveName> listed_move_names(const Game& game) {
  std::vector<MoveName> plain;
  for (const Move& move : listed_moves(game)) plain.push_back(move_name(game, move));
  std::vector<MoveName> names = plain;
  for (auto each = plain.begin(); each != plain.end(); ++each) {
    const auto ahead = std::count(plain.begin(), each, *each);
    const auto behind = std::count(each + 1, plain.end(), *each);
    std::string& phrase = names[each - plain.begin()].phrase;
    if (ahead + behind > 0) phrase = with_place(phrase, ahead, behind);
  }
  return names;
}

std::string phrase_with_pawn(const Game& game, const Move& move) {
  std::vector<Progress> pawns = listed_pawns(game);
  std::erase(pawns, yard);
  std::string phrase = move_name(game, move).phrase;
  if (move.from == yard || pawns.size() == 1) return phrase;
  const auto ahead = std::ranges::find(pawns, move.from) - pawns.begin();
  return with_place(phrase, ahead, std::ssize(pawns) - ahead - 1);
}

std::string move_details(const Game& game, const Move& move, int columns) {
  std::vector<std::string> sentences;
  if (move.jump) sentences.push_back(tr("A star jump."));
  if (move.bounced) sentences.push_back(tr("Too high, so it bounces back."));
  if (went_round(move))
    sentences.push_back(tr("Only a catch opens your lane, so it goes round again."));
  tell_gains(sentences, game, move);
  tell_arrival(sentences, game, move);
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
    case Obstacle::third_six:
      return tr("{third} ends the turn", "third"_a = third_roll_text(rules));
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
    case Obstacle::six_saved: return tr("the six is saved for later");
    case Obstacle::must_open_blockade: return tr("a 6 must open a blockade");
    case Obstacle::rejoins_blockade: return tr("can't rejoin its blockade");
    case Obstacle::square_full:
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
  if (pawn.from > track.ring_end) return tr("in the lane: {reason}", "reason"_a = reason);
  return reason;
}

std::string entry_rolls_text(const Rules& rules) {
  return list_with_or(option_words(rules, *find_option("entry_rolls")));
}

}  // namespace ludo
