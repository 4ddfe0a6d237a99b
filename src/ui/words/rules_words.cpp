#include "ui/words/rules_words.hpp"

#include <set>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/options.hpp"
#include "rules/parted.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"

namespace ludo {
namespace {

using Paragraph = std::vector<std::string>;

std::string squares_text(const Rules& rules, std::string_view option) {
  return list_with_and(option_words(rules, *find_option(option)));
}

std::string printed_safe_squares(const Rules& rules) {
  const Track track = track_of(rules.board);
  std::set<int> numbers;
  for (int square = 0; square < track.squares; ++square) {
    if (rules.safe_squares.contains((square % track.quarter()) + 1))
      numbers.insert(printed_number(square));
  }
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const int number : numbers) words.push_back(std::to_string(number));
  return list_with_and(words);
}

Paragraph about_the_aim(const Rules& rules) {
  const int needed = pawns_needed(rules);
  const int squares = track_of(rules.board).squares;
  Paragraph text{
      rules.board == Board::ring68
          ? trn("Each player races {count} pawn anticlockwise round a ring of {squares} squares.",
                "Each player races {count} pawns anticlockwise round a ring of {squares} squares.",
                rules.pawns, "count"_a = rules.pawns, "squares"_a = squares)
          : trn("Each player races {count} pawn clockwise round a ring of {squares} squares.",
                "Each player races {count} pawns clockwise round a ring of {squares} squares.",
                rules.pawns, "count"_a = rules.pawns, "squares"_a = squares)};
  if (rules.teams) {
    text.push_back(
        trn("Opposite colours are partners, and they win when each has {count} pawn home.",
            "Opposite colours are partners, and they win when each has {count} pawns home.", needed,
            "count"_a = needed));
  } else {
    text.push_back(trn("The first to bring {count} pawn home wins.",
                       "The first to bring {count} pawns home wins.", needed, "count"_a = needed));
    if (rules.play_on) text.push_back(tr("The others play on for their places."));
  }
  text.push_back(rules.first_player == FirstPlayer::random ? tr("Lots are drawn for who begins.")
                                                           : tr("The highest roll begins."));
  return text;
}

Paragraph about_coming_out(const Rules& rules) {
  Paragraph text;
  if (rules.start_out) {
    text.push_back(trn("One pawn of each colour begins on its start square.",
                       "{count} pawns of each colour begin on its start square.", rules.pawns_out,
                       "count"_a = rules.pawns_out));
  }
  text.push_back(
      tr("A {rolls} brings a pawn out of the yard.", "rolls"_a = entry_rolls_text(rules)));
  if (rules.entry_sum && has_two_dice(rules))
    text.push_back(tr("So do two dice that add up to that."));
  if (rules.entry_tries > 1) {
    text.push_back(trn("When only coming out could help, you get {count} try.",
                       "When only coming out could help, you get {count} tries.", rules.entry_tries,
                       "count"_a = rules.entry_tries));
  }
  if (rules.must_enter) {
    text.push_back(
        rules.clear_start
            ? tr("While a pawn is in your yard, you must clear your start square if you can, or else come out if you can.")
            : tr("If you can come out, you must."));
  }
  if (rules.entry_capture == EntryCapture::always)
    text.push_back(
        tr("Coming out catches an opponent on your start square, even one that would be safe."));
  if (rules.entry_capture == EntryCapture::when_full)
    text.push_back(tr(
        "If two colours fill your start square, coming out catches the opponent, or of two opponents the one that came later."));
  return text;
}

Paragraph about_the_dice(const Rules& rules) {
  if (!has_two_dice(rules)) return {};
  Paragraph text{
      tr("You roll two dice, and play them in either order, with one pawn or with two.")};
  if (rules.all_out_bonus)
    text.push_back(tr(
        "With no pawn left in your yard, a double also gives you its two bottom faces: 2-2 is 2, 2, 5 and 5."));
  if (rules.capture_goes_home)
    text.push_back(tr(
        "If only one pawn can move, it takes both dice at once, and can't stop halfway to catch."));
  return text;
}

Paragraph about_rolling(const Rules& rules) {
  Paragraph text{tr("If you can move, you must.")};
  const bool after_doubles = has_two_dice(rules) && rules.roll_again_on.contains(Bonus::any_double);
  if (after_doubles) {
    text.push_back(tr("A double earns another roll."));
  } else if (rules.roll_again_on.contains(Bonus::six)) {
    text.push_back(has_two_dice(rules) ? tr("A double six earns another roll.")
                                       : tr("A six earns another roll."));
  }
  if (rules.roll_again_on.contains(Bonus::capture))
    text.push_back(tr("Catching a pawn earns another roll."));
  if (rules.roll_again_on.contains(Bonus::goal) && pawns_needed(rules) > 1)
    text.push_back(tr("Bringing a pawn home earns another roll."));
  if (rules.save_sixes)
    text.push_back(tr(
        "Sixes are saved up: you roll on first, and then play all the rolls in any order, each with any pawn."));
  if (!find_option("third_six")->applies(rules)) {
    text.push_back(tr("Nothing earns another roll."));
  } else if (rules.third_six != ThirdSix::play) {
    text.push_back(rules.save_sixes ? tr("A third six in a row loses all three.")
                                    : tr("Rolling {third} in a row ends your turn unplayed.",
                                         "third"_a = third_roll_text(rules)));
    if (rules.third_six == ThirdSix::send_last)
      text.push_back(tr(
          "It also sends the pawn that you moved last back to the yard, unless that has left the ring."));
    if (rules.third_six == ThirdSix::send_foremost)
      text.push_back(tr("It also sends your front pawn that is not home back to the yard."));
  }
  if (has_long_sixes(rules))
    text.push_back(tr("With no pawn left in your yard, a six moves seven squares."));
  return text;
}

Paragraph about_catching(const Rules& rules) {
  Paragraph text{tr("Land on an opponent to catch it: it goes back to its yard.")};
  if (rules.must_capture) text.push_back(tr("If you can catch, you must."));
  if (rules.capture_first)
    text.push_back(tr(
        "Your lane is closed until you have caught a pawn, and till then your pawns go round again."));
  if (rules.capture_goes_home) text.push_back(tr("The pawn that catches goes straight home."));
  if (rules.capture_bonus > 0)
    text.push_back(tr("A catch earns a further move of {step}, for any pawn that can take it.",
                      "step"_a = rules.capture_bonus));
  if (!rules.safe_squares.empty() && rules.board == Board::ring68) {
    text.push_back(
        tr("Squares {squares} are safe for everyone.", "squares"_a = printed_safe_squares(rules)));
  } else if (!rules.safe_squares.empty()) {
    text.push_back(trn("Counting each start square as 1, square {squares} is safe for everyone.",
                       "Counting each start square as 1, squares {squares} are safe for everyone.",
                       rules.safe_squares.size(),
                       "squares"_a = squares_text(rules, "safe_squares")));
  }
  if (rules.own_start_safe) text.push_back(tr("A pawn is safe on its own start square."));
  const bool safe_pairs = rules.stacking == Stacking::protected_pair && rules.pawns > 1;
  if (rules.safe_squares.empty() && !rules.own_start_safe && !safe_pairs) return text;
  switch (rules.on_protected) {
    case OnProtected::share:
      text.push_back(tr("If you land on a safe opponent, you both stay."));
      break;
    case OnProtected::forbid: text.push_back(tr("You can't land on a safe opponent.")); break;
    case OnProtected::backfire:
      text.push_back(tr("If you land on a safe opponent, it is you who goes back to the yard."));
      break;
  }
  return text;
}

Paragraph about_stacks(const Rules& rules) {
  Paragraph text;
  if (rules.board == Board::ring68) text.push_back(tr("No square holds more than two pawns."));
  if (rules.pawns == 1 && !rules.teams) return text;
  if (rules.stacking == Stacking::none) {
    text.push_back(tr("Two pawns of one side never share a square."));
    return text;
  }
  if (rules.stacking == Stacking::blockade) {
    text.push_back(tr(
        "Two pawns of a colour on one square make a blockade, which opponents can't pass or land on."));
    if (rules.blockade_stops_owner) text.push_back(tr("Its own side can't pass it either."));
    if (parts_blockades(rules))
      text.push_back(tr("Its two pawns can't make a new blockade together in the same roll."));
    if (rules.open_blockade && !has_two_dice(rules))
      text.push_back(tr("With a six you must open your blockade, if you can."));
  } else if (rules.stacking == Stacking::protected_pair) {
    text.push_back(tr("Two pawns of a colour on one square are safe."));
  } else if (rules.capture_goes_home) {
    text.push_back(tr("Pawns of a colour may share a square, and a catch takes one of them."));
  } else {
    text.push_back(tr("Pawns of a colour may share a square, and can be caught together."));
  }
  if (rules.max_stack < rules.pawns && rules.board != Board::ring68) {
    text.push_back(trn("A square holds at most {count} pawn of a colour.",
                       "A square holds at most {count} pawns of a colour.", rules.max_stack,
                       "count"_a = rules.max_stack));
  }
  if (!rules.stack_on_start) text.push_back(tr("You can't join your own side on a start square."));
  return text;
}

Paragraph about_stars(const Rules& rules) {
  if (rules.star_squares.empty()) return {};
  return {trn("Counting each start square as 1, square {squares} has a star.",
              "Counting each start square as 1, squares {squares} have stars.",
              rules.star_squares.size(), "squares"_a = squares_text(rules, "star_squares")),
          tr("Land on a star and you jump to the next, or from the last one straight home.")};
}

Paragraph about_the_way_home(const Rules& rules) {
  if (rules.board == Board::ring40) {
    return {
        tr("Home is four squares, one pawn to each, and a roll that would overshoot can't be used."),
        rules.finish_jump ? tr("You may jump your own pawns there.")
                          : tr("You can't jump your own pawns there.")};
  }
  return {tr("After the ring, a pawn goes up its own lane, where nobody can catch it."),
          rules.overshoot == Overshoot::bounce
              ? tr("If the roll is too high for home, the pawn bounces back.")
              : tr("It needs the exact roll to get home.")};
}

Paragraph about_home(const Rules& rules) {
  Paragraph text = about_the_way_home(rules);
  if (rules.goal_bonus > 0 && pawns_needed(rules) > 1)
    text.push_back(
        tr("Bringing a pawn home earns a further move of {step}, for any pawn that can take it.",
           "step"_a = rules.goal_bonus));
  return text;
}

}  // namespace

std::vector<std::string> explain_rules(const Rules& rules) {
  std::vector<std::string> paragraphs;
  for (const auto about : {about_the_aim, about_the_dice, about_coming_out, about_rolling,
                           about_catching, about_stacks, about_stars, about_home}) {
    const Paragraph text = about(rules);
    if (!text.empty()) paragraphs.push_back(joined(text, " "));
  }
  return paragraphs;
}

}  // namespace ludo
