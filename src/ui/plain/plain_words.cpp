#include "ui/plain/plain_words.hpp"

#include "base/translate.hpp"
#include "game/scores.hpp"
#include "rules/standing.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

std::string place_text(const Rules& rules, Progress progress) {
  const Track track = track_of(rules.board);
  if (progress == yard) return tr("the yard");
  if (track.on_ring(progress)) return tr("square {number}", "number"_a = progress);
  if (!track.is_home(progress))
    return tr("lane square {number}", "number"_a = progress - track.ring_end);
  if (track.home == track.last) return tr("home");
  return tr("home square {number}", "number"_a = progress - track.ring_end);
}

std::string route_text(const Rules& rules, const Move& move) {
  return tr("From {from} to {to}.", "from"_a = place_text(rules, move.from),
            "to"_a = place_text(rules, move.to));
}

std::string pawns_text(const Game& game, Colour colour) {
  const Track track = track_of(game.rules().board);
  std::vector<std::string> parts;
  for (Progress progress = track.last; progress >= yard; --progress) {
    const int count = pawns_at(game.position(), colour, progress);
    if (count == 0) continue;
    if (progress == yard) {
      parts.push_back(trn("{count} in the yard", "{count} in the yard", count, "count"_a = count));
    } else if (progress == track.home && track.home == track.last) {
      parts.push_back(trn("{count} at home", "{count} at home", count, "count"_a = count));
    } else {
      parts.push_back(trn("{count} on {place}", "{count} on {place}", count, "count"_a = count,
                          "place"_a = place_text(game.rules(), progress)));
    }
  }
  return list_with_and(parts);
}

}  // namespace

std::string plain_introduction(const Game& game) {
  std::string text =
      tr("This is Ludo: {rules}.", "rules"_a = variant_title(game.setup().variant)) + "\n";
  for (const Colour colour : clockwise(game.position().seated())) {
    const Seat& seat = game.seat(colour);
    const std::string name = colour_name(colour);
    if (!seat.is_human()) {
      text += tr("The {bot} plays {colour}.", "bot"_a = bot_label(seat), "colour"_a = name);
    } else if (seat.name.empty()) {
      text += tr("A person plays {colour}.", "colour"_a = name);
    } else {
      text += tr("{name} plays {colour}.", "name"_a = seat.name, "colour"_a = name);
    }
    text += "\n";
  }
  if (game.rules().teams) {
    const Seats& seats = game.seats();
    text += tr("{side} play against {other}.",
               "side"_a = player_names(seats, {Colour::red, Colour::yellow}),
               "other"_a = player_names(seats, {Colour::green, Colour::blue})) +
            "\n";
  }
  return text;
}

std::string plain_board(const Game& game) {
  std::string text;
  for (const Colour colour : clockwise(game.position().seated())) {
    text += tr("{name} has {pawns}.", "name"_a = player_name(game.seats(), colour),
               "pawns"_a = pawns_text(game, colour)) +
            "\n";
  }
  return text;
}

std::string plain_moves(const Game& game) {
  const Rules& rules = game.rules();
  std::string text =
      tr("{name} has a {roll} to play.", "name"_a = player_name(game.seats(), *game.actor()),
         "roll"_a = game.roll()->pips) +
      "\n";
  int number = 0;
  for (const Move& move : listed_moves(game)) {
    text += "  " +
            tr("{number}: {move}, from {from} to {to}.", "number"_a = ++number,
               "move"_a = move_summary(game, move), "from"_a = place_text(rules, move.from),
               "to"_a = place_text(rules, move.to)) +
            "\n";
  }
  for (const StuckPawn& pawn : listed_stuck_pawns(rules, game.position(), *game.roll())) {
    text += "  " +
            tr("No move from {place}: {reason}.", "place"_a = place_text(rules, pawn.from),
               "reason"_a = stuck_reason(rules, game.position(), pawn)) +
            "\n";
  }
  return text;
}

std::string plain_play(const Game& game, const Play& play) {
  return tell_play(game, play, play.move ? route_text(game.rules(), *play.move) : "") + "\n";
}

std::string plain_dice(const Game& game) {
  std::string text;
  for (const Score& score : scores_of(game)) {
    const DiceTally& dice = score.dice;
    text += dice_heading(player_name(game.seats(), score.colour), dice) + ". " +
            tr("The counts from one to six are {counts}.",
               "counts"_a = fmt::to_string(fmt::join(dice.faces, ", "))) +
            " " + judge_counts(dice) +
            (dice.last_drought > 1 ? " " + judge_last_drought(dice) : "") + "\n";
  }
  return text;
}

std::string plain_result(const Game& game) {
  std::string text = tell_result(game) + "\n";
  for (const Score& score : scores_of(game)) {
    text +=
        trn("Place {place}: {name}, with {home} pawn home, caught {caught} and lost {lost}.",
            "Place {place}: {name}, with {home} pawns home, caught {caught} and lost {lost}.",
            score.home, "place"_a = score.place, "name"_a = player_name(game.seats(), score.colour),
            "home"_a = score.home, "caught"_a = score.caught, "lost"_a = score.lost) +
        "\n";
  }
  return text;
}

}  // namespace ludo
