#include "ui/words/story.hpp"

#include <algorithm>
#include <vector>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/squares.hpp"
#include "rules/turn.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

using Sentences = std::vector<std::string>;

std::string tell_third_six(const Rules& rules, const Play& play, const std::string& name) {
  if (rules.save_sixes)
    return tr("{name} rolls a third six in a row and loses all three.", "name"_a = name);
  const std::string third = third_roll_text(rules);
  if (!play.outcome.sent_back)
    return tr("{name} rolls {third} in a row and loses the turn.", "name"_a = name,
              "third"_a = third);
  if (rules.third_six == ThirdSix::send_last)
    return tr("{name} rolls {third} in a row, so the pawn moved last goes back to the yard!",
              "name"_a = name, "third"_a = third);
  return tr("{name} rolls {third} in a row, so the front pawn goes back to the yard!",
            "name"_a = name, "third"_a = third);
}

std::string tell_pass(const Rules& rules, const Play& play, const std::string& name) {
  if (is_forfeited(rules, play.before, play.roll)) return tell_third_six(rules, play, name);
  if (play.outcome.sequel == Sequel::six_saved)
    return tr("{name} rolls 6 and saves it.", "name"_a = name);
  std::vector<std::string> reasons;
  for (const StuckPawn& pawn : listed_stuck_pawns(rules, play.before, play.roll)) {
    std::string reason = stuck_reason(rules, play.before, pawn);
    if (std::ranges::find(reasons, reason) == reasons.end()) reasons.push_back(std::move(reason));
  }
  const Hand steps = steps_with(rules, play.before, play.roll);
  if (play.roll == no_roll || steps.list().size() > faces_of(play.roll).size()) {
    return tr("{name} has {steps} to play and can't move: {reasons}.", "name"_a = name,
              "steps"_a = steps_text(steps), "reasons"_a = joined(reasons, "; "));
  }
  return tr("{name} rolls {roll} and can't move: {reasons}.", "name"_a = name,
            "roll"_a = roll_text(play.roll), "reasons"_a = joined(reasons, "; "));
}

/// Empty for a plain step forward.
std::string tell_special_move(const Play& play, const std::string& lead) {
  const Move& move = *play.move;
  if (move.backfired())
    return tr("{lead} and meets a safe pawn, which sends it back to the yard!", "lead"_a = lead);
  if (play.outcome.came_home && !went_straight_home(move))
    return tr("{lead} and brings a pawn home!", "lead"_a = lead);
  if (move.from == yard) return tr("{lead} and comes out.", "lead"_a = lead);
  if (move.jump) return tr("{lead} and jumps from star to star.", "lead"_a = lead);
  if (move.bounced) return tr("{lead} and bounces back.", "lead"_a = lead);
  if (went_round(move))
    return tr("{lead} and goes round again, since only a catch opens the lane.", "lead"_a = lead);
  return {};
}

std::string tell_quiet_move(const Rules& rules, const Play& play, const std::string& lead) {
  if (leaves_ring(track_of(rules.board), *play.move))
    return tr("{lead} and enters the lane.", "lead"_a = lead);
  switch (shelter_of(rules, play.outcome.next, play.colour(), play.move->to)) {
    case Shelter::none: return tr("{lead} and moves on.", "lead"_a = lead);
    case Shelter::blockade: return tr("{lead} and makes a blockade.", "lead"_a = lead);
    default: return tr("{lead} and reaches safety.", "lead"_a = lead);
  }
}

Sentences tell_move(const Game& game, const Play& play, const std::string& name) {
  const std::string lead = step_lead(game.rules(), play.before, *play.move, name);
  const std::string special = tell_special_move(play, lead);
  const CaptureList caught = captures(game.rules(), play.before, *play.move);
  if (caught.empty())
    return {special.empty() ? tell_quiet_move(game.rules(), play, lead) : special};

  const std::string victims = victims_of(game, play);
  Sentences sentences;
  if (special.empty()) {
    sentences = {tr("{lead} and catches {victims}!", "lead"_a = lead, "victims"_a = victims)};
  } else {
    sentences = {special, tr("{name} catches {victims}!", "name"_a = name, "victims"_a = victims)};
  }
  if (caught.size() > 1) {
    sentences.push_back(trn("That is {count} pawn.", "That is {count} pawns at once.",
                            std::ssize(caught), "count"_a = caught.size()));
  }
  if (went_straight_home(*play.move))
    sentences.push_back(tr("The catch takes the pawn straight home."));
  if (play.outcome.next.caught() != play.before.caught())
    sentences.push_back(tr("The way home is open."));
  return sentences;
}

void tell_steps_left(Sentences& sentences, const Rules& rules, const Play& play) {
  const Hand bonuses = bonuses_for(rules, *play.move, play.outcome.came_home);
  if (!bonuses.empty() && !play.outcome.finished)
    sentences.push_back(tr("That earns a move of {steps}.", "steps"_a = steps_text(bonuses)));
  if (!play.outcome.lapsed.empty())
    sentences.push_back(
        tr("No pawn can use the {steps}.", "steps"_a = steps_text(play.outcome.lapsed)));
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
  if (play.move) tell_steps_left(sentences, game.rules(), play);
  switch (play.outcome.sequel) {
    case Sequel::again_as_earned:
    case Sequel::six_saved:
    case Sequel::again_for_six:
    case Sequel::again_for_double:
    case Sequel::again_for_capture:
    case Sequel::again_for_goal: sentences.push_back(tr("Another roll!")); break;
    case Sequel::another_try: sentences.push_back(tr("Another try.")); break;
    case Sequel::next_player:
      if (play.outcome.finished) sentences.push_back(tr("{name} has finished!", "name"_a = name));
      break;
    case Sequel::next_step:
    case Sequel::game_over: break;
  }
  return joined(sentences, " ");
}

std::string tell_feat(const Game& game, const Play& play) {
  const std::string name = player_name(game.seats_at(play), play.colour());
  if (play.outcome.sent_back)
    return is_double(play.roll) ? tr("Three doubles: back to the yard!")
                                : tr("A third six: back to the yard!");
  if (!play.move) return {};
  if (play.move->captures())
    return tr("{name} catches {victims}!", "name"_a = name, "victims"_a = victims_of(game, play));
  if (play.move->backfired()) return tr("{name} is sent back!", "name"_a = name);
  if (play.outcome.finished) return tr("{name} has finished!", "name"_a = name);
  if (went_round(*play.move)) return tr("No catch yet: round again!");
  return play.outcome.came_home ? tr("{name} gets a pawn home!", "name"_a = name) : "";
}

std::string tell_cheer(const Play& play) {
  if (!play.move || play.move->backfired()) return tr("Ouch!");
  return play.move->captures() ? tr("Caught!") : tr("Home!");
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
  const int rolls = game.rolls() - plays.front().rolls + 1;
  return trn("That takes back {count} roll, by {names}.",
             "That takes back {count} rolls, by {names}.", rolls, "count"_a = rolls,
             "names"_a = player_names(game.seats(), colours));
}

std::string tell_undo(const Game& game, int rolls_gone) {
  if (!game.actor()) return tr("Taken back.");
  const std::string name = player_name(game.seats(), *game.actor());
  if (game.roll() == no_roll) {
    return tr("{name}'s move is taken back, with {steps} still to play.", "name"_a = name,
              "steps"_a = steps_text(game.position().steps()));
  }
  if (rolls_gone > 1 && game.roll()) {
    return trn("{count} roll is taken back, and {name} plays the {roll} again.",
               "{count} rolls are taken back, and {name} plays the {roll} again.", rolls_gone,
               "count"_a = rolls_gone, "name"_a = name, "roll"_a = roll_text(*game.roll()));
  }
  if (!game.roll()) return tr("{name}'s roll is taken back.", "name"_a = name);
  return tr("{name}'s move is taken back. The roll is still {roll}.", "name"_a = name,
            "roll"_a = roll_text(*game.roll()));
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
