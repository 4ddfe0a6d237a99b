#include "ui/plain/plain_words.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/scores.hpp"
#include "rules/dice_faces.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "ui/plain/plain_dangers.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/family_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/rules_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

std::string route_text(const Rules& rules, Colour colour, const Move& move) {
  return tr("From {from} to {to}.", "from"_a = place_text(rules, colour, move.from),
            "to"_a = place_text(rules, colour, move.to));
}

/// Names the place, with the listener's number for a square that is on their way too.
std::string shared_place_text(const Game& game, Colour colour, Progress progress,
                              std::optional<Colour> listener) {
  const Rules& rules = game.rules();
  std::string place = place_text(rules, colour, progress);
  if (!listener || listener == colour || rules.board == Board::ring68) return place;
  const auto theirs = as_progress_of(track_of(rules.board), *listener, colour, progress);
  if (!theirs || (theirs == behind_start && !goes_round_again(rules, game.position(), *listener)))
    return place;
  return tr("{place} (your {number})", "place"_a = place,
            "number"_a = square_number(rules, *listener, *theirs));
}

std::string pawns_text(const Game& game, Colour colour, std::optional<Colour> listener) {
  const Track track = track_of(game.rules().board);
  std::vector<std::string> parts;
  for (Progress progress = track.last; progress >= behind_start; --progress) {
    const int count = pawns_at(game.position(), colour, progress);
    if (count == 0) continue;
    if (progress == yard) {
      parts.push_back(trn("{count} in the yard", "{count} in the yard", count, "count"_a = count));
    } else if (progress == track.home && track.home == track.last) {
      parts.push_back(trn("{count} at home", "{count} at home", count, "count"_a = count));
    } else {
      parts.push_back(trn("{count} on {place}", "{count} on {place}", count, "count"_a = count,
                          "place"_a = shared_place_text(game, colour, progress, listener)));
    }
  }
  return list_with_and(parts);
}

std::string tell_steps_to_play(const Game& game) {
  const std::string name = player_name(game.seats(), *game.actor());
  const Roll roll = *game.roll();
  const auto hand = hand_text(game.rules(), game.position(), roll);
  if (!hand) return tr("{name} has a {roll} to play.", "name"_a = name, "roll"_a = roll.pips);
  return fmt::format("{}. {} {}.", tell_roll(name, roll), hand->label, steps_text(hand->steps));
}

}  // namespace

std::string plain_seats(const Seats& seats) {
  std::string text;
  for (const Colour colour : clockwise(taken(seats))) {
    const Seat& seat = seats[colour];
    const std::string name = colour_name(colour);
    if (seat.is_open()) {
      text += tr("{colour} is open.", "colour"_a = name);
    } else if (!seat.is_human()) {
      text += tr("The {bot} plays {colour}.", "bot"_a = bot_in_a_sentence(seat), "colour"_a = name);
    } else if (seat.name.empty()) {
      text += tr("A person plays {colour}.", "colour"_a = name);
    } else {
      text += tr("{name} plays {colour}.", "name"_a = seat.name, "colour"_a = name);
    }
    text += "\n";
  }
  return text;
}

std::string plain_help(const Rules& rules, DiceMode dice) {
  // TRANSLATORS: the prompts, and the word at the start of each line, are English in every
  // language.
  const std::string by_hand =
      has_two_dice(rules)
          ? tr("At roll>, throw two real dice and type both numbers, for the bots too.")
          : tr("At roll>, throw a real die and type its number, for the bots too.");
  std::vector<std::string> lines{
      dice == DiceMode::manual ? by_hand : tr("At roll>, press Enter to roll."),
      tr("At move>, type a move's number, or press Enter for the one that the list names."),
      tr("board: where the pawns are, and what threatens yours."),
      tr("moves: the list of moves again."),
      tr("log: what has happened since your last turn."),
      tr("dice: what everyone has rolled."),
      tr("hint: the moves ranked, with their winning chances and reasons."),
      tr("chances: who is likely to win. risks: how likely your pawns are to be caught."),
      tr("tutor: turn on or off the tutor, which stops you before a blunder."),
      tr("undo: take back a person's last choice. redo: bring it all back."),
      tr("seat: hand a colour to another person or a bot."),
      tr("rules: only the rules, which follow here."),
      tr("quit: leave. The game is saved."),
      rules.board == Board::ring68
          ? tr("Squares have their printed numbers. Yellow starts on 5, Blue on 22, Red on 39 and Green on 56.")
          : tr("Each colour counts squares from its own start square, which is 1.")};
  return fmt::format("{}\n{}", joined(lines, "\n"), plain_rules(rules));
}

std::string plain_network_help() {
  return tr("say: tell everyone at the table the words that follow, at any time.") + "\n" +
         tr("who: the table's address and code, and who is here.") + "\n" +
         tr("give: as the host, give a watcher a seat that no person is playing, as in give blue Cy.") +
         "\n";
}

std::string plain_rules(const Rules& rules) {
  return joined(explain_rules(rules), "\n") + "\n";
}

std::string plain_log(const Game& game) {
  const auto plays = game.plays();
  if (plays.empty()) return tr("Nothing has been played yet.") + "\n";
  const auto is_own = [&](const Play& play) {
    return play.colour() == game.actor().value_or(plays.back().colour());
  };
  const auto others = std::ranges::find_if_not(plays.rbegin(), plays.rend(), is_own);
  const auto start = std::ranges::find_if_not(std::ranges::find_if(others, plays.rend(), is_own),
                                              plays.rend(), is_own);
  std::string text;
  for (auto play = start.base(); play != plays.end(); ++play) text += plain_play(game, *play);
  return text;
}

std::string plain_introduction(const Game& game) {
  std::string text = tr("This is Ludo: {rules}.", "rules"_a = variant_title(game.setup().variant)) +
                     "\n" + plain_seats(game.seats());
  for (const std::string& sentence : tell_head_starts(game.setup())) text += sentence + "\n";
  return text + plain_teams(game);
}

std::string plain_teams(const Game& game) {
  if (!game.rules().teams) return {};
  const Seats& seats = game.seats();
  return tr("{side} play against {other}.",
            "side"_a = player_names(seats, {Colour::red, Colour::yellow}),
            "other"_a = player_names(seats, {Colour::green, Colour::blue})) +
         "\n";
}

std::string plain_board(const Game& game, std::optional<Colour> listener) {
  std::string text;
  for (const Colour colour : clockwise(game.position().seated())) {
    text += tr("{name} has {pawns}.", "name"_a = player_name(game.seats(), colour),
               "pawns"_a = pawns_text(game, colour, listener)) +
            "\n";
  }
  if (const ColourSet colours = yet_to_catch(game.rules(), game.position()); !colours.empty()) {
    text += trn("{names} must catch a pawn before going home.",
                "{names} must each catch a pawn before going home.", colours.size(),
                "names"_a = player_names(game.seats(), colours)) +
            "\n";
  }
  return text;
}

std::string plain_moves(const Game& game, bool is_in_play) {
  const Rules& rules = game.rules();
  const Colour colour = *game.actor();
  std::string text = tell_steps_to_play(game) + "\n";
  int number = 0;
  for (const Move& move : listed_moves(game)) {
    const Hand waste = waste_of(game, move);
    text +=
        "  " +
        tr("{number}: {move}, from {from} to {to}.", "number"_a = ++number,
           "move"_a = move_name(game, move).phrase, "from"_a = place_text(rules, colour, move.from),
           "to"_a = place_text(rules, colour, move.to)) +
        (waste.empty() ? "" : " " + tell_waste(waste)) + plain_dangers_of(game, move) + "\n";
  }
  for (const StuckPawn& pawn : listed_stuck_pawns(rules, game.position(), *game.roll())) {
    text += "  " +
            tr("No move from {place}: {reason}.", "place"_a = place_text(rules, colour, pawn.from),
               "reason"_a = stuck_reason(rules, game.position(), pawn)) +
            "\n";
  }
  if (const std::size_t usual = most_striking_move(game); usual > 0 && is_in_play)
    text += tr("Enter plays move {number}.", "number"_a = usual + 1) + "\n";
  return text;
}

std::string plain_play(const Game& game, const Play& play) {
  return tell_play(game, play,
                   play.move ? route_text(game.rules(), play.colour(), *play.move) : "") +
         "\n";
}

std::string plain_dice(const Game& game) {
  std::string text;
  for (const Score& score : scores_of(game)) {
    const DiceTally& dice = score.dice;
    text += dice_sentences(player_name(game.seats(), score.colour), dice) +
            (dice.last_drought > 1 ? " " + judge_last_drought(dice) : "") + "\n";
  }
  return text;
}

std::string plain_scores(const Family& family, const Seats& seats) {
  std::string text;
  for (const std::string& score : tell_scores(family, seats)) text += score + ".\n";
  return text;
}

std::string plain_next_opponents(const Family& family, const Seats& seats) {
  const auto next = family.next_opponents(seats);
  if (!next) return {};
  std::vector<std::string> bots;
  for (const Seat& seat : next->seats.values) {
    if (seat.kind == Seat::Kind::bot) bots.push_back(seat.name);
  }
  return tell_next_opponents(*next) + " " +
         tr("The bots to type are: {words}", "words"_a = joined(bots, ",")) + "\n";
}

std::string plain_result(const Game& game) {
  std::string text = tell_result(game) + "\n";
  for (const std::string& sentence : tell_stand_ins(game)) text += sentence + "\n";
  for (const Score& score : scores_of(game)) {
    text += trn("Place {place}: {name}, with {home} pawn home, caught {caught} and lost {lost}.",
                "Place {place}: {name}, with {home} pawns home, caught {caught} and lost {lost}.",
                score.home, "place"_a = score.place,
                "name"_a = player_name(game.players(), score.colour), "home"_a = score.home,
                "caught"_a = score.caught, "lost"_a = score.lost) +
            "\n";
  }
  return text;
}

}  // namespace ludo
