#include "ui/plain/plain_game.hpp"

#include "base/formats/read_values.hpp"
#include "base/overloaded.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/head_start.hpp"
#include "game/model/seat_bots.hpp"
#include "game/model/seats.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_coach.hpp"
#include "ui/plain/plain_dangers.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/remarks.hpp"
#include "ui/words/story.hpp"

namespace ludo {

Reply PlainGame::start() const {
  std::string text = plain_introduction(game_);
  if (game_.phase() != Phase::over) text += plain_scores(family_, game_.players());
  const bool asks = game_.dice() == DiceMode::manual ||
                    count_people(game_.seats(), online_ ? online_->presence.own : four_colours) > 0;
  if (asks && game_.phase() != Phase::over) text += how_to_roll() + "\n";
  if (game_.phase() == Phase::over && game_.undo() && !online_) {
    // The last roll may have been mistyped.
    return ask(text + result() +
               tr("Type undo to take back the last choice, or press Enter to leave.") + "\n");
  }
  if (!game_.plays().empty() && game_.phase() != Phase::over) {
    text +=
        tr("The game goes on from round {number}. This came last:", "number"_a = game_.round()) +
        "\n" + plain_play(game_, game_.plays().back());
  }
  if (game_.first_player() || has_head_start(game_.setup())) text += plain_board(game_);
  return go_on(std::move(text));
}

Reply PlainGame::on_event(const Event& event) {
  const int round = game_.round();
  const int rolls = game_.rolls();
  game_.apply(event);
  if (const auto* hinted = std::get_if<Hinted>(&event)) return on_hint(*hinted);
  tutor_.next_choice();
  redoing_ = redoing_ && redo_goes_on(game_);
  return go_on(std::visit(
      Overloaded{
          [&](const OpeningRolled&) {
            return tell_opening_throw(game_, game_.opening().throws().back()) + "\n";
          },
          [&](const Began&) {
            // Who begins was rolled for with one die.
            const bool takes_two = game_.dice() == DiceMode::manual && game_.dice_to_roll() == 2;
            return tell_beginning(game_) + "\n" + (takes_two ? how_to_roll() + "\n" : "");
          },
          // A roll is told with its move, or with the moves to choose from.
          [](const Rolled&) { return std::string(); },
          [&](const Moved&) { return tell_last_play(); },
          [&](const Passed&) { return tell_last_play(); },
          [&](const Undone&) {
            std::string text = tell_undo(game_, rolls - game_.rolls()) + "\n";
            if (game_.round() + 1 < round)
              text += tr("That was in round {number}.", "number"_a = game_.round()) + "\n" +
                      plain_board(game_);
            return text;
          },
          [&](const DiceChanged&) { return how_to_roll() + "\n"; },
          [](const SeatChanged& change) { return tell_seat_change(change) + "\n"; },
          [](const Hinted&) { return std::string(); },
      },
      event));
}

std::optional<std::string> PlainGame::on_aside(const Event& event) {
  const auto aside = tell_aside(*online_, game_, event);
  if (!aside) return std::nullopt;
  game_.apply(event);
  return *aside + "\n";
}

Need PlainGame::need() const {
  const bool is_ours = !online_ || (game_.actor() && online_->plays(*game_.actor()));
  return is_ours ? game_.need() : Need::nothing;
}

std::optional<Colour> PlainGame::person_to_act() const {
  const auto actor = game_.actor();
  return actor && game_.seat(*actor).is_human() ? actor : std::nullopt;
}

Reply PlainGame::on_refusal(Refusal refusal) {
  redoing_ = false;
  return go_on(tell_refusal(refusal) + "\n");
}

Reply PlainGame::on_line(std::string_view line) {
  undo_command_.note_line();
  if (const auto reply = on_seat_line(line)) return *reply;
  const std::string_view word = trimmed(line);
  if (same_word(word, "quit") || same_word(word, "q")) return {"", Reply::Next::quit};
  if (same_word(word, "help") || word == "?")
    return ask((online_ ? plain_network_help() : "") + plain_help(game_.rules(), game_.dice()));
  if (same_word(word, "board"))
    return ask(plain_board(game_, game_.actor()) + plain_outlook(game_));
  if (same_word(word, "rules")) return ask(plain_rules(game_.rules()));
  if (same_word(word, "moves"))
    return game_.need() == Need::move ? ask(plain_moves(game_)) : ask(how_to_roll() + "\n");
  if (same_word(word, "log")) return ask(plain_log(game_));
  if (same_word(word, "dice")) return ask(plain_dice(game_));
  if (same_word(word, "redo") && game_.phase() != Phase::over) {
    redoing_ = true;
    return submitting(Redo{});
  }
  if (same_word(word, "undo")) return on_undo_line();
  if (game_.phase() == Phase::over) return {"", Reply::Next::quit};
  if (const auto reply = on_coach_line(word)) return *reply;
  if (need() == Need::nothing) return on_line_out_of_turn(word);
  return need() == Need::move ? on_move_line(word) : on_roll_line(word);
}

std::string PlainGame::tell_last_play() const {
  const auto remark =
      settings_.remarks ? remark_on_play(game_, game_.plays().size() - 1) : std::nullopt;
  return plain_play(game_, game_.plays().back()) +
         (remark ? tell_remark(game_.seats(), *remark) + "\n" : "");
}

std::string PlainGame::result() const {
  Family family = family_;
  family.add_latest(game_);
  std::string text = plain_result(game_);
  if (const auto remark = settings_.remarks ? remark_on_result(game_) : std::nullopt)
    text += tell_remark(game_.seats(), *remark) + "\n";
  text += plain_scores(family, game_.players());
  return online_ ? text : text + plain_next_opponents(family, game_.players());
}

Reply PlainGame::on_undo_line() {
  if (const auto refusal = online_ ? check_undo(*online_, game_) : std::nullopt)
    return ask(tell_refusal(*refusal) + "\n");
  if (auto question = undo_command_.question(tell_undo_extent(game_))) return ask(*question);
  return game_.undo() ? submitting(Undo{}) : ask(tell_nothing_to_undo() + "\n");
}

Reply PlainGame::on_line_out_of_turn(std::string_view word) const {
  const std::string advice = tr("It is not your turn. To chat, type say and your words.");
  return word.empty() || parse_int(word) ? ask(advice + "\n") : not_understood(word, advice);
}

Reply PlainGame::go_on(std::string text) const {
  if (game_.phase() == Phase::over) return {text + result(), Reply::Next::quit};
  if (redoing_ && need() != Need::nothing) {
    Reply again = submitting(Redo{});
    again.text = std::move(text);
    return again;
  }
  switch (need()) {
    case Need::roll:
    case Need::typed_roll: return ask(text + call_to_roll());
    case Need::move:
      return ask(text + plain_moves(game_) +
                 (settings_.risks && allows_coach() ? plain_risks(game_) : ""));
    case Need::nothing: break;
  }
  // People who have finished need not sit through the rest.
  const bool skips = count_people(game_.seats()) > 0 && only_bots_race(game_);
  if (text.empty() || skips || redoing_) return {std::move(text), Reply::Next::proceed};
  const bool is_bots_pass = !game_.history().empty() &&
                            std::holds_alternative<Passed>(game_.history().back()) &&
                            !game_.seat(game_.plays().back().colour()).is_human();
  return {std::move(text),
          is_bots_pass ? Reply::Next::blink_and_proceed : Reply::Next::pause_and_proceed};
}

Reply PlainGame::ask(std::string text) const {
  if (online_ && need() == Need::nothing) return {std::move(text), Reply::Next::proceed};
  return {std::move(text) + (game_.need() == Need::move ? "move> " : "roll> "),
          Reply::Next::read_line};
}

Reply PlainGame::submitting(const Action& action) const {
  return {"", Reply::Next::submit, Submission{game_.actor().value_or(Colour{}), action}};
}

std::string PlainGame::how_to_roll() const {
  if (game_.dice() == DiceMode::automatic) return tr("Press Enter to roll, or type help.");
  return game_.dice_to_roll() == 2
             ? tr("Throw two dice and type both numbers, as in 3 5, or type help.")
             : tr("Throw a die and type its number, 1 to 6, or type help.");
}

std::string PlainGame::call_to_roll() const {
  const Colour colour = *game_.actor();
  std::string call =
      tr("{name} to roll.", "name"_a = name_and_colour(game_.seats(), colour)) + "\n";
  if (!game_.seat(colour).is_human()) return call;
  if (const std::string stake = tell_stake(game_.rules(), game_.position()); !stake.empty())
    return stake + "\n" + call;
  if (!is_new_turn(game_)) return call;
  return (settings_.bell ? "\a" : "") + plain_warnings(game_) + wanted_aids() + call;
}

std::optional<Reply> PlainGame::on_seat_line(std::string_view line) {
  if (game_.phase() == Phase::over) return std::nullopt;
  const auto hand_over = [&](Colour colour, std::string_view player) {
    std::vector<std::string> outside = outside_bots_in(game_.setup().seats);
    outside.insert(outside.end(), outside_bots_.begin(), outside_bots_.end());
    return read_seat(player, outside).map([&](const Seat& seat) {
      Seats changed = game_.seats();
      changed[colour] = seat;
      return changed;
    });
  };
  const auto outcome =
      seat_command_.on_line(line, game_.seats(), hand_over, game_.dice() == DiceMode::manual);
  if (!outcome) return std::nullopt;
  return outcome->seats ? submitting(UseSeats{*outcome->seats}) : ask(outcome->text);
}

Reply PlainGame::on_roll_line(std::string_view word) const {
  const bool wants_roll = word.empty() || same_word(word, "roll");
  if (game_.dice() == DiceMode::automatic) {
    return wants_roll ? submitting(RollDie{}) : not_understood(word, how_to_roll());
  }
  if (const auto roll = read_roll(game_.dice_to_roll(), word)) return submitting(RollDie{*roll});
  return wants_roll ? ask(how_to_roll() + "\n") : not_understood(word, how_to_roll());
}

Reply PlainGame::on_move_line(std::string_view word) {
  const auto moves = listed_moves(game_);
  const int number =
      word.empty() ? static_cast<int>(most_striking_move(game_)) + 1 : parse_int(word).value_or(0);
  if (number >= 1 && number <= std::ssize(moves)) {
    const Move& move = moves[number - 1];
    const PickMove pick = pick_of(game_.rules(), move);
    if (!settings_.tutor || !allows_coach() || !tutor_.stops(game_, move)) return submitting(pick);
    return submitting(TakeHint{pick.from, pick.step});
  }
  return not_understood(word,
                        tr("Type a number from 1 to {count}, or help.", "count"_a = moves.size()));
}

std::optional<Reply> PlainGame::on_coach_line(std::string_view word) {
  const FirstWord first(word);
  const auto wanted = first.rest.empty() ? !settings_.tutor : parse_truth(first.rest);
  const auto coach_off = [&] { return ask(tell_refusal(Refusal::hints_off) + "\n"); };
  if (first.is("tutor") && wanted) {
    if (!allows_coach()) return coach_off();
    settings_.tutor = *wanted;
    return ask(tell_tutor(settings_.tutor) + "\n");
  }
  if (same_word(word, "review") || same_word(word, "analyze"))
    return ask(tr("After the game, \"ludo analyze\" reviews it.") + "\n");
  const bool wants_hint = same_word(word, "hint") || same_word(word, "h");
  const bool wants_chances = same_word(word, "chances");
  const bool wants_risks = same_word(word, "risks") || same_word(word, "risk");
  if (!wants_hint && !wants_chances && !wants_risks) return std::nullopt;
  if (!allows_coach()) return coach_off();
  if (!game_.first_player()) return ask(tell_refusal(Refusal::not_begun) + "\n");
  if (wants_chances) return ask(plain_chances(game_, tutor_.coach()));
  if (wants_risks) return ask(plain_risks(game_));
  if (need() == Need::move) return submitting(TakeHint{});
  return ask(plain_chances(game_, tutor_.coach()) + plain_risks(game_) + tell_hint_needs_roll() +
             "\n");
}

Reply PlainGame::on_hint(const Hinted& hinted) {
  if (!hinted.stopped) return ask(plain_hint(game_, tutor_.coach(), tutor_.give_hint(game_)));
  // A server may say that the tutor objected when it did not.
  const auto objection = tutor_.objection_to(*game_.find_move(*hinted.stopped, hinted.step));
  if (!objection) return go_on("");
  return ask(tell_objection(*objection) + " " +
             tr("Type another number, or hint, or the same again to play it.") +
             (tutor_.coach().is_rough(game_.position()) ? " " + tell_rough() : "") + "\n");
}

std::string PlainGame::wanted_aids() const {
  if (!game_.first_player() || !allows_coach()) return "";
  return (settings_.chances ? plain_chances(game_, tutor_.coach()) : "") +
         (settings_.risks ? plain_risks(game_) : "");
}

Reply PlainGame::not_understood(std::string_view word, const std::string& advice) const {
  const auto meant =
      nearest_word(word, {"board", "moves", "log", "seat", "rules", "dice", "hint", "chances",
                          "risks", "tutor", "undo", "redo", "help", "quit"});
  const std::string cure = meant ? tr("Did you mean {word}?", "word"_a = *meant) : advice;
  return ask(tr("{word} is not a choice here.", "word"_a = in_quotes(word)) + " " + cure + "\n");
}

}  // namespace ludo
