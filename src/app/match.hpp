#pragma once

#include "game/saves/journaled_game.hpp"
#include "game/table/table.hpp"

namespace ludo {

/// A game on this machine, with its save.
struct Match {
  Match(EventLoop& loop, JournaledGame kept)
      : journal(std::move(kept.journal)),
        table(loop, std::move(kept.game), &journal, kept.roster) {}

  Journal journal;
  Table table;
};

/// For when the program ends: tells the player where the game is, or that it could not be saved.
void tell_where_saved(Journal& journal, const std::string& next_step);
void tell_where_saved(Journal& journal, const Game& game);
/// That, and what became of any outside bot.
void put_away(Match& match);

}  // namespace ludo
