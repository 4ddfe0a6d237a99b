#include "ui/play/pages.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/scores.hpp"
#include "rules/roll.hpp"
#include "rules/standing.hpp"
#include "ui/play/log_view.hpp"
#include "ui/play/shell_keys.hpp"
#include "ui/themes.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/rules_words.hpp"

namespace ludo {
namespace {

std::vector<KeyHint> board_signs(const Rules& rules, bool ascii) {
  const Symbols symbols = make_theme({}, ColourDepth::full, ascii).symbols;
  const std::string red = colour_letter(Colour::red);
  std::vector<KeyHint> signs{
      {fmt::format("{0}  {0} {0}", red), tr("A pawn, and two on one square.")},
      {fmt::format("{0}{1}4  {0}{2}{3}", red, symbols.times, ascii ? "+" : "³",
                   colour_letter(Colour::green)),
       tr("Four red pawns, and three red ones beside a green one.")},
      {"1  2", tr("The pawns that can move, by their numbers in the list.")},
      {fmt::format("{0} {0} {1}", symbols.path, symbols.target),
       tr("The way of the highlighted move, and its end.")},
      {std::string(symbols.trail), tr("The way that pawns went since your last turn.")},
      {std::string(symbols.arrows.front()), tr("A start square.")},
      {std::string(symbols.goal), tr("Home.")}};
  if (has_hands(rules))
    signs.insert(signs.begin() + 4,
                 {std::string(symbols.onward), tr("Where the steps that it leaves could end.")});
  if (!rules.safe_squares.empty() || rules.own_start_safe)
    signs.push_back({std::string(symbols.safe),
                     tr("A safe square. Pawns that cover the sign are underlined.")});
  if (rules.capture_first)
    signs.push_back(
        {std::string(symbols.times), tr("A lane that is closed until its colour catches a pawn.")});
  if (!rules.star_squares.empty())
    signs.push_back({std::string(symbols.star), tr("A star, which jumps to the next.")});
  return signs;
}

}  // namespace

void add_rules(PageText& page, const Rules& rules) {
  for (const std::string& paragraph : explain_rules(rules)) page.add({"- ", paragraph});
}

void add_key_hints(PageText& page, const std::vector<KeyHint>& hints) {
  int width = 0;
  for (const KeyHint& hint : hints) width = std::max(width, columns_of(hint.keys) + 2);
  for (const KeyHint& hint : hints)
    page.add({.lead = padded(hint.keys, width), .text = hint.does, .click = hint.click});
}

std::vector<KeyHint> all_game_keys(DiceMode dice) {
  std::vector<KeyHint> keys{
      space_hint(tr("Roll. While bots move, hurry on to your roll.")),
      enter_hint(tr("Roll, or play the highlighted move.")),
      {"1-4", tr("Move the pawn with that number. If it has several steps, pick one next.")},
      {tr("Arrows"), tr("Highlight another move. Tab, j and k do so too.")},
      {tr("Mouse"), tr("Click a die, a pawn, a move, or any key that is shown.")},
      shell_key_help('+'),
      shell_key_help('-'),
      shell_key_help('p'),
      shell_key_help('u'),
      letter_hint('y', tr("Bring back all that the last undo took.")),
      letter_hint('h', tr("Ask the coach for a hint. Its other keys are listed further down.")),
      shell_key_help('s'),
      letter_hint('l', tr("Read the whole log. PgUp and the wheel scroll it in place.")),
      letter_hint('d', tr("Show what everyone has rolled, and how likely that is.")),
      letter_hint('e', tr("Skip to the result, once only bots are left in the race."))};
  if (dice == DiceMode::manual) {
    keys[0] = {"1-6", tr("Type what each real die shows, for the bots too.")};
    keys[1] = enter_hint(tr("Play the highlighted move."));
  }
  return with_shell_keys(keys);
}

std::vector<KeyHint> all_network_keys() {
  std::vector<KeyHint> keys = all_game_keys(DiceMode::automatic);
  for (const KeyHint& other :
       {letter_hint('p', tr("Pause this screen, or let it go on.")),
        letter_hint('u', tr("Take back your last choice, if the table allows that.")),
        letter_hint('s', tr("Hand your seat to a bot, or take it back.")),
        letter_hint('q', tr("Quit. Your seat is kept, and the menu offers to continue."))}) {
    *std::ranges::find(keys, other.keys, &KeyHint::keys) = other;
  }
  keys.insert(
      std::ranges::find(keys, "+", &KeyHint::keys),
      {letter_hint('/', tr("Say something to everyone at the table.")),
       letter_hint('w', tr("Show who is here, the address and code, and the chat.")),
       letter_hint(
           'g',
           tr("As the host, give a watcher a bot's seat, or that of someone who is away or idle."))});
  return keys;
}

std::vector<KeyHint> all_coach_keys() {
  return {letter_hint('h', tr("Rank the moves, and say why. Again, to read it all.")),
          letter_hint('c', tr("Show or hide everyone's winning chances.")),
          letter_hint('r', tr("Show or hide the risk that your pawns are caught.")),
          letter_hint('t', tr("Turn the tutor on or off. It stops you before a blunder.")),
          letter_hint('v', tr("Review the game, once it is over."))};
}

TextPage help_page(const HelpKeys& keys, const Variant& variant, bool ascii) {
  const auto write = [=](PageText& page) {
    add_key_hints(page, keys.first);
    page.add_heading(tr("How to play: {rules}", "rules"_a = variant_title(variant)));
    add_rules(page, variant.rules);
    if (!keys.of_coach.empty()) page.add_heading(tr("The coach"));
    add_key_hints(page, keys.of_coach);
    page.add_heading(tr("On the board"));
    add_key_hints(page, board_signs(variant.rules, ascii));
  };
  return {tr("help"), key_of('?'), write};
}

TextPage dice_page(const Game& game, bool ascii) {
  auto scores = scores_of(game);
  std::ranges::sort(scores, {}, &Score::colour);
  const auto write = [scores, seats = game.seats(), ascii](PageText& page) {
    for (const Score& score : scores) {
      page.add_heading(dice_heading(name_and_colour(seats, score.colour), score.dice));
      for (std::string& line : dice_chart(score.dice, 3, page.width, ascii))
        page.lines.push_back({"", std::move(line)});
      page.add({"", judge_counts(score.dice)});
      if (score.dice.last_drought > 1) page.add({"", judge_last_drought(score.dice)});
    }
  };
  return {tr("the dice in this game"), key_of('d'), write};
}

TextPage hint_page(const Game& game, const Coach& coach, const Hint& hint) {
  const auto write = [game, hint, notes = hint_notes(game, coach)](PageText& page) {
    for (const Advice& advice : hint.moves) {
      page.add_heading(advice_heading(game, advice) + " " + tell_standing(hint, advice));
      page.add({"   ", tell_advice(game, advice, numbered_steps(game, advice))});
    }
    page.add_gap();
    for (const std::string& note : notes) page.add({"", note});
  };
  return {trc("title", "hint"), key_of('h'), write};
}

TextPage online_page(const OnlineStatus& online, const Seats& seats) {
  const auto write = [online, seats](PageText& page) {
    for (const std::string& sentence : tell_table(online)) page.add({"", sentence});
    page.add_heading(tr("Who is here"));
    for (const Colour colour : clockwise(taken(seats))) {
      std::string text = tell_seat(online, seats, colour);
      // The seat stays a person's while a bot stands in.
      if (online.presence.seats[colour].is_human() && !seats[colour].is_human())
        text = fmt::format("{} {}", tell_seat(online, online.presence.seats, colour), text);
      page.add({colour_letter(colour), text, colour});
    }
    if (const std::string watchers = tell_watchers(online); !watchers.empty())
      page.add({"", watchers});
    page.add_heading(tr("The dice"));
    page.add({"", tell_dice_check(online)});
    page.add({"", tell_proof()});
    if (!online.chat.empty()) page.add_heading(tr("Chat"));
    for (const ChatLine& line : online.chat)
      page.add({line.colour ? colour_letter(*line.colour) : "- ", tell_chat(line), line.colour});
  };
  TextPage page(tr("this table"), key_of('w'), write);
  if (!online.chat.empty()) page.scroll_to_end();
  return page;
}

TextPage log_page(const Game& game) {
  const auto write = [entries = log_entries(game)](PageText& page) {
    for (const LogEntry& entry : entries)
      page.add({colour_letter(entry.colour), entry.text, entry.colour});
  };
  TextPage page(tr("the log of this game"), key_of('l'), write);
  page.scroll_to_end();
  return page;
}

}  // namespace ludo
