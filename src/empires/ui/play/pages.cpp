#include "empires/ui/play/pages.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "empires/ui/board/signs.hpp"
#include "empires/ui/words/lessons.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "ui/play/pages.hpp"
#include "ui/play/shell_keys.hpp"
#include "ui/themes.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::vector<KeyHint> every_key() {
  auto keys = with_shell_keys(
      {enter_hint(tr("Take the highlighted choice.")),
       {"0-9", tr("Take the choice with that key. For a move, it is the number of steps.")},
       {tr("Arrows"),
        tr("Up and Down highlight a choice. Left and Right set an amount or a rank.")},
       {tr("Mouse"),
        tr("Click a choice to see it, and again to take it. Squares and keys work too.")},
       letter_hint('r',
                   tr("Carry on with the standing orders, until something new is to be decided.")),
       shell_key_help('u'),
       letter_hint('b', tr("Show the map.")),
       letter_hint('c', tr("Show your cities, one by one.")),
       letter_hint('t', tr("Show the tracks of technology.")),
       letter_hint('v', tr("Show how near everyone is to each victory.")),
       letter_hint('w', tr("List all that each player has.")),
       shell_key_help('l'),
       letter_hint('e', tr("Explain this phase.")),
       shell_key_help('s'),
       space_hint(tr("Hurry the bots along."))});
  *std::ranges::find(keys, "q", &KeyHint::keys) =
      letter_hint('q', tr("Quit. The game is saved, and Empires offers to continue it."));
  return keys;
}

}  // namespace

TextPage help_page(const Numbers& numbers, bool ascii) {
  return help_page(every_key(), numbers, ascii);
}

TextPage help_page(const std::vector<KeyHint>& keys, const Numbers& numbers, bool ascii) {
  const auto write = [keys, &numbers, ascii](PageText& page) {
    add_key_hints(page, keys);
    page.add_heading(tr("On the map"));
    for (const LegendEntry& entry : legend(make_theme(ThemeName::mono, ColourDepth::none, ascii))) {
      page.add({entry.sign + "  ", entry.meaning});
    }
    for (const Chapter& chapter : rulebook(numbers)) {
      page.add_heading(chapter.title);
      for (const std::string& paragraph : chapter.paragraphs)
        page.add({chapter.paragraphs.size() > 1 ? "- " : "", paragraph});
    }
  };
  return {tr("how to play Empires"), key_of('?'), write};
}

TextPage log_page(const Game& game) {
  const auto write =
      [turns = last_turns(game, game.history().size() + 1, Detail::full)](PageText& page) {
        for (int round = 0; const LogEntry& turn : turns) {
          if (std::exchange(round, turn.round) != turn.round) page.add_heading(round_text(round));
          page.add({colour_letter(turn.colour), turn.text, turn.colour});
        }
      };
  TextPage page(tr("the log of this game"), key_of('l'), write);
  page.scroll_to_end();
  return page;
}

TextPage empires_page(const World& world, const Seats& seats) {
  const auto write = [world, seats](PageText& page) {
    for (const Colour colour : turn_order(world.seated)) {
      if (!page.lines.empty()) page.add_gap();
      page.add({colour_letter(colour), seat_text(seats, colour), colour});
      for (const std::string& line : tell_empire(world, colour)) page.add({"- ", line});
    }
  };
  return {tr("the empires"), key_of('w'), write};
}

}  // namespace ludo::empires
