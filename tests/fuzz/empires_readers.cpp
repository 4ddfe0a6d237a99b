// The saves of Empires.
#include "base/text/encoding.hpp"
#include "empires/game/save_format.hpp"
#include "empires/game/saves.hpp"
#include "empires/game/standing_orders.hpp"
#include "fuzz/readers.hpp"

namespace ludo::test {

bool try_empires(std::string_view bytes) {
  constexpr int orders_to_play = 8;
  std::string text = decode_text(std::string(bytes)).value_or("");
  auto saved = empires::parse_save(text, "save");
  if (!accepted(saved)) return false;
  empires::Game& game = saved->game;
  for (const Seat& seat : game.seats().values)
    insist(printable(seat.name) == seat.name, "a name is fit to be shown");

  // As a copy is made, and play goes on in it.
  text = empires::header_line(game.setup()) + "\n" +
         text.substr(saved->extent.events_begin,
                     saved->extent.events_end - saved->extent.events_begin) +
         "\n";
  for (int i = 0; i < orders_to_play && game.goes_on_alone(); ++i) game.go_on();
  empires::pass_routine(game);
  if (game.awaits_person()) empires::carry_on(game);
  if (game.can_undo()) game.undo();
  text += empires::take_news_lines(game);
  const auto copy = empires::parse_save(text, "copy");
  insist(copy && !copy->extent.torn_line && copy->game.world() == game.world() &&
             copy->game.seats() == game.seats(),
         "a copy is the same game");
  return true;
}

}  // namespace ludo::test
