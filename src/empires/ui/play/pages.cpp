#include "empires/ui/play/pages.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/lessons.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "ui/play/pages.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::vector<KeyHint> every_key() {
  return {
      enter_hint(tr("Take the highlighted choice.")),
      {"0-9", tr("Take the choice with that key. For a move, it is the number of steps.")},
      {tr("Arrows"), tr("Up and Down highlight a choice. Left and Right set an amount or a rank.")},
      {tr("Mouse"),
       tr("Click a choice to see it, and again to take it. Squares and keys work too.")},
      letter_hint('r', tr("Repeat last turn's orders, until something new is to be decided.")),
      letter_hint('u', tr("Take back a person's last choice. It never rerolls.")),
      letter_hint('b', tr("Show the map.")),
      letter_hint('c', tr("Show your cities, one by one.")),
      letter_hint('t', tr("Show the tracks of technology.")),
      letter_hint('v', tr("Show how near everyone is to each victory.")),
      letter_hint('w', tr("List all that each player has.")),
      letter_hint('l', tr("Read the whole log.")),
      letter_hint('e', tr("Explain this phase.")),
      letter_hint('s', tr("Hand a seat to another person or a bot, or take one back.")),
      space_hint(tr("Hurry the bots along.")),
      letter_hint('+', tr("Play faster.")),
      letter_hint('-', tr("Play slower.")),
      letter_hint('p', tr("Pause the bots, or let them go on.")),
      letter_hint('m', tr("Go to the menu. The game is saved.")),
      letter_hint('q', tr("Quit. The game is saved, and Empires offers to continue it."))};
}

}  // namespace

TextPage help_page(const Numbers& numbers, Size window, bool ascii) {
  const auto write = [&numbers, ascii](PageText& page) {
    add_key_hints(page, every_key());
    page.add_heading(tr("On the map"));
    for (const LegendEntry& entry :
         legend(make_theme(ThemeName::mono, ColourDepth::none, ascii), Colour::red)) {
      page.add({entry.sign + "  ", entry.meaning});
    }
    for (const Chapter& chapter : rulebook(numbers)) {
      page.add_heading(chapter.title);
      for (const std::string& paragraph : chapter.paragraphs)
        page.add({chapter.paragraphs.size() > 1 ? "- " : "", paragraph});
    }
  };
  return {tr("how to play Empires"), key_of('?'), write, window};
}

TextPage log_page(const Game& game, Size window) {
  const auto write =
      [turns = last_turns(game, game.history().size() + 1, Detail::full)](PageText& page) {
        for (int round = 0; const LogEntry& turn : turns) {
          if (std::exchange(round, turn.round) != turn.round) page.add_heading(round_text(round));
          page.add({colour_letter(turn.colour), turn.text, turn.colour});
        }
      };
  TextPage page(tr("the log of this game"), key_of('l'), write, window);
  page.scroll_to_end();
  return page;
}

TextPage empires_page(const Game& game, Size window) {
  const auto write = [world = game.world(), seats = game.seats()](PageText& page) {
    for (const Colour colour : turn_order(world.seated)) {
      if (!page.lines.empty()) page.add_gap();
      page.add({colour_chip(colour), seat_text(seats, colour), colour});
      for (const std::string& line : tell_empire(world, colour)) page.add({"- ", line});
    }
  };
  return {tr("the empires"), key_of('w'), write, window};
}

}  // namespace ludo::empires
