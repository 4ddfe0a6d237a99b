#include "ui/menu/menu_entries.hpp"

#include "base/text/translate.hpp"
#include "ui/words/story.hpp"

namespace ludo {

std::vector<MenuEntry> menu_entries(const std::optional<RecentGame>& unfinished) {
  std::vector<MenuEntry> entries{
      {'n', "new", tr("New game"), GoTo::new_game, tr("Choose who plays, and by which rules.")},
      {'e', "empires", tr("Empires"), GoTo::empires,
       tr("A second game on this board: cities, armies and four ways to win.")},
      {'h', "host", trc("open a table", "Host"), GoTo::host,
       tr("Open a table for friends on other machines.")},
      {'o', "join", tr("Join"), GoTo::join,
       tr("Play or watch at a friend's table, by its address and code.")},
      {'r', "replays", tr("Replays"), GoTo::replays,
       tr("Watch a saved game, or go on with an older one."),
       tr("Hear a saved game, or go on with an older one.")},
      {'v', "review", tr("Review"), GoTo::reviews,
       tr("What was skill in a saved game, and what was luck.")},
      {'p', "puzzles", tr("Puzzles"), GoTo::puzzles,
       tr("Find the best move, where you missed it or in bots' games.")},
      {'t', "statistics", tr("Statistics"), GoTo::statistics,
       tr("Who wins, and whether the dice are fair.")},
      {'s', "settings", tr("Settings"), GoTo::settings, tr("Colours, speed, and more."),
       tr("Speed, the bell, and more.")},
      {'?', "help", tr("Help"), GoTo::help, tr("How to play, and every key."),
       tr("How to play, and every word to type.")},
      {'q', "quit", tr("Quit"), Quit{}, tr("Every game is saved as it goes.")}};
  if (unfinished) {
    entries.insert(entries.begin(), {'c', "continue", tr("Continue"), ResumeGame{unfinished->path},
                                     tell_game_so_far(unfinished->game)});
  }
  return entries;
}

}  // namespace ludo
