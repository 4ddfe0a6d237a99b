// The places that a Monkey must reach, so that a search which has gone shallow fails.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "rules/dice_faces.hpp"
#include "rules/roll.hpp"
#include "ui/screens.hpp"

namespace ludo::test {

/// How often each place was seen. A place is listed from the first time that it is asked about, so
/// one that is never reached stays at 0.
struct Places {
  void note(const std::string& place, bool is_reached = true) {
    counts[place] += is_reached ? 1 : 0;
  }

  /// The place, under each kind of rules.
  void note_rules(const std::string& place, const Rules& rules, bool is_reached = true) {
    note(place + ", board 52", is_reached && rules.board == Board::ring52);
    note(place + ", board 40", is_reached && rules.board == Board::ring40);
    note(place + ", board 68", is_reached && rules.board == Board::ring68);
    note(place + ", one die", is_reached && !has_two_dice(rules));
    note(place + ", two dice", is_reached && has_two_dice(rules));
    note(place + ", teams", is_reached && rules.teams);
  }

  std::vector<std::string> missed() const {
    std::vector<std::string> places;
    for (const auto& [place, count] : counts) {
      if (count == 0) places.push_back(place);
    }
    return places;
  }

  std::map<std::string, int> counts;
};

inline void note_places(Places& places, const MainMenu& menu) {
  places.note("menu: first", !menu.unfinished);
  places.note("menu: with a game to continue", menu.unfinished.has_value());
}

inline void note_places(Places& places, const NewGame& screen) {
  const auto& rules = screen.house_rules;
  places.note("new game: typing a name", screen.form.is_typing());
  places.note("new game: a seat's list",
              screen.players.draw_list(smallest_window, full_theme()).has_value());
  places.note("new game: the list of rules", screen.list == NewGame::List::rules);
  places.note("new game: head start", screen.list == NewGame::List::head_start);
  places.note("house rules: changed", rules && rules->variant.rules != rules->base);
  places.note("house rules: an option's values", rules && rules->list != nullptr);
  places.note("house rules: explained", rules && rules->page);
  places.note("house rules: typing a name", rules && rules->form.is_typing());
}

inline void note_places(Places& places, const GamesScreen& screen) {
  places.note("saved games: past the first", screen.form.cursor > 0);
}

inline void note_places(Places& places, const ResumeScreen& screen) {
  places.note("continue: at a table", screen.is_at_table);
  places.note("continue: held", !screen.is_at_table);
}

inline void note_places(Places& places, const SettingsScreen& screen) {
  places.note("settings: past the first", screen.form.cursor > 0);
}

inline void note_places(Places& places, const PageScreen& screen) {
  places.note("page: alone", !screen.other_page);
  places.note("page: one of two", screen.other_page.has_value());
}

inline void note_places(Places& places, const HostScreen& screen) {
  places.note("host: typing", screen.form.is_typing());
  places.note("host: on a server", screen.where == HostScreen::Where::server);
  places.note("host: the players and the rules", screen.shows_game);
  places.note("host: house rules", screen.game.house_rules.has_value());
}

inline void note_places(Places& places, const JoinScreen& screen) {
  places.note("join: typing", screen.form.is_typing());
}

inline void note_places(Places& places, const LobbyScreen& screen) {
  places.note("lobby: chat", screen.chat.typed.has_value());
  places.note("lobby: page", screen.page.has_value());
  places.note("lobby: giving a seat", screen.giving.has_value());
}

inline void note_places(Places& places, const GameScreen& screen) {
  const Game& game = screen.playback.game();
  const bool chooses = screen.need() == Need::move;
  const std::string where = screen.online ? "network game: " : "local game: ";
  places.note_rules(where + "choice", game.rules(), chooses);
  places.note_rules(where + "result", game.rules(), screen.shows_result());
  places.note(where + "choice with steps in hand", chooses && game.roll() == no_roll);
  places.note(where + "choice of a step", chooses && screen.picker.is_on_steps());
  places.note(where + "hint", screen.tutor.given_hint() != nullptr);
  places.note(where + "page", screen.page.has_value());
  places.note(where + "seats", screen.seats.has_value());
  places.note(where + "log scrolled", screen.log_scrolled_to.has_value());
  places.note_rules("real dice: roll", game.rules(), screen.need() == Need::typed_roll);
  places.note("real dice: the second of two", screen.first_die.has_value());
  places.note("real dice: result", screen.shows_result() && game.dice() == DiceMode::manual);
  places.note("game: who begins", !game.first_player());
  places.note("game: tutor objects",
              chooses && screen.tutor.objection_to(screen.picker.highlight()));
  places.note("game: handing the keyboard over", screen.handing_over);
  places.note("game: confetti", screen.confetti_since.has_value());
  places.note("game: the last board", screen.shows_last_board);
  places.note("network game: chat", screen.chat.typed.has_value());
  places.note("network game: giving a seat", screen.giving.has_value());
  places.note("network game: watching", screen.here().empty());
}

inline void note_places(Places& places, const ReplayScreen& screen) {
  const Game& game = screen.playback.game();
  places.note_rules("replay", game.rules(), !game.plays().empty());
  places.note("replay: playing", screen.playing);
  places.note("replay: result", game.phase() == Phase::over);
  places.note("replay: page", screen.page.has_value());
}

inline void note_places(Places& places, const ReviewScreen& screen) {
  using enum ReviewScreen::View;
  places.note_rules("review: on the board", screen.reviewer.game().rules(),
                    screen.moment.has_value());
  places.note("review: chart", screen.view == chart && screen.has_review());
  places.note("review: turning points", screen.view == turning_points);
  places.note("review: worst moves", screen.view == worst_moves);
  places.note("review: any roll", screen.view == any_roll);
  places.note("review: list", screen.view == list);
  places.note("review: a choice of the list", screen.view == choices);
  places.note("review: page", screen.page.has_value());
}

inline void note_places(Places& places, const PuzzleScreen& screen) {
  if (screen.attempt)
    places.note_rules("puzzle: answered", screen.attempt->game().rules(), screen.is_answered());
  places.note("puzzle: solved", screen.solved > 0);
  places.note("puzzle: missed", screen.tried > screen.solved);
  places.note("puzzle: a person's own", screen.attempt && screen.attempt->puzzle().mistake);
  places.note("puzzle: page", screen.page.has_value());
}

}  // namespace ludo::test
