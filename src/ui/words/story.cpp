#include "ui/words/story.hpp"

#include <algorithm>
#include <vector>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/squares.hpp"
#include "rules/turn.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

using Sentences = std::vector<std::string>;

std::string tell_pass(const Rules& rules, const Play& play, const std::string& name) {
  if (is_forfeited(rules, play.before, play.roll)) {
    return tr("{name} rolls a third six in a row and loses the turn.", "name"_a = name);
  }
  std::vector<std::string> reasons;
  for (const StuckPawn& pawn : listed_stuck_pawns(rules, play.before, play.roll)) {
    std::string reason = stuck_reason(rules, play.before, pawn);
    if (std::ranges::find(reasons, reason) == reasons.end()) reasons.push_back(std::move(reason));
  }
  return tr("{name} rolls {roll} and can't move: {reasons}.", "name"_a = name,
            "roll"_a = play.roll.pips, "reasons"_a = joined(reasons, "; "));
}

/// Empty for a plain step forward.
std::string tell_special_move(const Play& play, const std::string& name) {
  const Move& move = *play.move;
  const int roll = play.roll.pips;
  if (move.backfired()) {
    return tr("{name} rolls {roll}, meets a safe pawn and goes back to the yard!", "name"_a = name,
              "roll"_a = roll);
  }
  if (play.outcome.came_home)
    return tr("{name} rolls {roll} and brings a pawn home!", "name"_a = name, "roll"_a = roll);
  if (move.from == yard)
    return tr("{name} rolls {roll} and comes out.", "name"_a = name, "roll"_a = roll);
  if (move.jump)
    return tr("{name} rolls {roll} and jumps from star to star.", "name"_a = name, "roll"_a = roll);
  if (move.bounced)
    return tr("{name} rolls {roll} and bounces back.", "name"_a = name, "roll"_a = roll);
  return {};
}

std::string tell_quiet_move(const Rules& rules, const Play& play, const std::string& name) {
  const int roll = play.roll.pips;
  const Track track = track_of(rules.board);
  if (track.on_ring(play.move->from) && !track.on_ring(play.move->to)) {
    return tr("{name} rolls {roll} and enters the lane.", "name"_a = name, "roll"_a = roll);
  }
  switch (shelter_of(rules, play.outcome.next, play.colour(), play.move->to)) {
    case Shelter::none:
      return tr("{name} rolls {roll} and moves on.", "name"_a = name, "roll"_a = roll);
    case Shelter::blockade:
      return tr("{name} rolls {roll} and makes a blockade.", "name"_a = name, "roll"_a = roll);
    default: return tr("{name} rolls {roll} and reaches safety.", "name"_a = name, "roll"_a = roll);
  }
}

Sentences tell_move(const Game& game, const Play& play, const std::string& name) {
  const std::string special = tell_special_move(play, name);
  const CaptureList caught = captures(game.rules(), play.before, *play.move);
  if (caught.empty())
    return {special.empty() ? tell_quiet_move(game.rules(), play, name) : special};

  const std::string victims = victims_of(game, play);
  Sentences sentences;
  if (special.empty()) {
    sentences = {tr("{name} rolls {roll} and catches {victims}!", "name"_a = name,
                    "roll"_a = play.roll.pips, "victims"_a = victims)};
  } else {
    sentences = {special, tr("{name} catches {victims}!", "name"_a = name, "victims"_a = victims)};
  }
  if (caught.size() > 1) {
    sentences.push_back(trn("That is {count} pawn.", "That is {count} pawns at once.",
                            std::ssize(caught), "count"_a = caught.size()));
  }
  return sentences;
}

}  // namespace

std::string victims_of(const Game& game, const Play& play) {
  ColourSet colours;
  for (const Capture& capture : captures(game.rules(), play.before, *play.move))
    colours.insert(capture.colour);
  return player_names(game.seats_at(play), colours);
}

std::string tell_opening_throw(const Game& game, const Opening::Throw& thrown) {
  const Seats& seats = game.setup().seats;
  std::string text = tr("{name} rolls {roll} to see who begins.",
                        "name"_a = player_name(seats, thrown.colour), "roll"_a = thrown.roll.pips);
  if (thrown.tied.empty()) return text;
  return text + " " +
         tr("{names} tie and roll again.", "names"_a = player_names(seats, thrown.tied));
}

std::string tell_beginning(const Game& game) {
  const std::string name = player_name(game.setup().seats, *game.first_player());
  if (game.setup().position) return tr("{name} begins.", "name"_a = name);
  if (game.opening().winner()) return tr("{name} rolled highest and begins.", "name"_a = name);
  return tr("The lot falls on {name}, who begins.", "name"_a = name);
}

std::string tell_play(const Game& game, const Play& play, const std::string& aside) {
  const std::string name = player_name(game.seats_at(play), play.colour());
  Sentences sentences =
      play.move ? tell_move(game, play, name) : Sentences{tell_pass(game.rules(), play, name)};
  if (!aside.empty()) sentences.push_back(aside);
  switch (play.outcome.sequel) {
    case Sequel::again_for_six:
    case Sequel::again_for_capture:
    case Sequel::again_for_goal: sentences.push_back(tr("Another roll!")); break;
    case Sequel::another_try: sentences.push_back(tr("Another try.")); break;
    case Sequel::next_player:
      if (play.outcome.finished) sentences.push_back(tr("{name} has finished!", "name"_a = name));
      break;
    case Sequel::game_over: break;
  }
  return joined(sentences, " ");
}

std::string tell_feat(const Game& game, const Play& play) {
  const std::string name = player_name(game.seats_at(play), play.colour());
  if (play.move->captures())
    return tr("{name} catches {victims}!", "name"_a = name, "victims"_a = victims_of(game, play));
  if (play.move->backfired()) return tr("{name} is sent back!", "name"_a = name);
  if (play.outcome.finished) return tr("{name} has finished!", "name"_a = name);
  return play.outcome.came_home ? tr("{name} gets a pawn home!", "name"_a = name) : "";
}

std::string tell_cheer(const Play& play) {
  if (play.move->captures()) return tr("Caught!");
  return play.move->backfired() ? tr("Ouch!") : tr("Home!");
}

std::string tell_seat_change(const SeatChanged& change) {
  const std::string colour = colour_name(change.colour);
  if (!change.fault.empty()) {
    return tr("{colour}'s bot failed, so the {bot} takes over: {fault}",
              "bot"_a = bot_label(change.seat), "colour"_a = colour, "fault"_a = change.fault);
  }
  if (!change.seat.is_human())
    return tr("The {bot} takes over {colour}.", "bot"_a = bot_in_a_sentence(change.seat),
              "colour"_a = colour);
  if (change.seat.name.empty()) return tr("A person takes over {colour}.", "colour"_a = colour);
  return tr("{name} takes over {colour}.", "name"_a = short_name(change.seat.name),
            "colour"_a = colour);
}

std::string tell_undo_extent(const Game& game) {
  const auto plays = plays_to_undo(game);
  ColourSet colours;
  for (const Play& play : plays) colours.insert(play.colour());
  if (colours.size() < 2) return {};
  return trn("That takes back {count} roll, by {names}.",
             "That takes back {count} rolls, by {names}.", std::ssize(plays),
             "count"_a = plays.size(), "names"_a = player_names(game.seats(), colours));
}

std::string tell_undo(const Game& game, std::size_t plays_gone) {
  if (!game.actor()) return tr("Taken back.");
  const std::string name = player_name(game.seats(), *game.actor());
  if (plays_gone > 1 && game.roll()) {
    return trn("{count} roll is taken back, and {name} plays the {roll} again.",
               "{count} rolls are taken back, and {name} plays the {roll} again.",
               static_cast<long>(plays_gone), "count"_a = plays_gone, "name"_a = name,
               "roll"_a = game.roll()->pips);
  }
  if (!game.roll()) return tr("{name}'s roll is taken back.", "name"_a = name);
  return tr("{name}'s move is taken back. The roll is still {roll}.", "name"_a = name,
            "roll"_a = game.roll()->pips);
}

std::string tell_nothing_to_undo() {
  return tr("There is no choice to take back.");
}

std::string tell_refusal(Refusal refusal) {
  return tr("That can't be done: {cause}.", "cause"_a = describe(refusal));
}

std::string tell_save_error(const std::string& cause) {
  return tr("This game is not being saved: {cause}.", "cause"_a = cause);
}

std::string tell_game_so_far(const Game& game) {
  return tr("{names}, in round {number}: {rules}.",
            "names"_a = player_names(game.seats(), taken(game.seats())), "number"_a = game.round(),
            "rules"_a = variant_title(game.setup().variant));
}

std::string tell_result(const Game& game) {
  const ColourSet colours = winners(game.rules(), game.position());
  if (colours.empty()) {
    return trn("The game is a draw after {count} roll.", "The game is a draw after {count} rolls.",
               most_rolls, "count"_a = most_rolls);
  }
  return trn("{names} wins!", "{names} win!", colours.size(),
             "names"_a = player_names(game.players(), colours));
}

}  // namespace ludo
