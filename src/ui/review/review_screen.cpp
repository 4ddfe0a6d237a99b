// How the review answers its inputs.
#include "ui/review/review_screen.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"
#include "ui/review/chance_chart.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/review_words.hpp"

namespace ludo {
namespace {

using View = ReviewScreen::View;

TextPage review_help(const ReviewScreen& screen) {
  const std::vector<KeyHint> keys{
      {tr("Left, Right"), tr("Move through the game. So does a click on the chart.")},
      {tr("Home, End"), tr("Go to the first or the last.")},
      enter_hint(tr("Show the roll under the cursor on the board, or go back to the chart.")),
      letter_hint('p', tr("Show the turning points, which are numbered below the chart.")),
      letter_hint('w', tr("Show each player's worst moves, beside the better ones.")),
      {tr("Up, Down"), tr("On the board, look at another move.")},
      letter_hint('h', tr("On the board, read the coach's hint in full.")),
      letter_hint(
          't',
          tr("Try again from here, in a practice game. A choice on the board comes with the same roll.")),
      escape_hint(tr("Go back.")),
      letter_hint('q', tr("Quit."))};
  const auto write = [keys, rough = screen.reviewer.review().rough](PageText& page) {
    add_key_hints(page, keys);
    page.add_heading(tr("Reading the review"));
    page.add(
        {"- ",
         tr("The chart runs from the first roll to the one that won. The thicker a player's band, the better their chance to win.")});
    page.add({"- ", explain_skill()});
    page.add({"- ", explain_luck()});
    if (rough) page.add({"- ", tell_rough()});
  };
  return {tr("help"), key_of('?'), write};
}

void look_at(ReviewScreen& screen, std::size_t index) {
  screen.play = index;
  screen.moment.reset();
  if (screen.view == View::chart) return;
  const Play& play = screen.reviewer.game().plays()[index];
  Hint hint = screen.reviewer.coach().hint(play.before, play.roll);
  // A worst move opens on the better move, since the move played is always marked.
  const bool shows_played = play.move && screen.view != View::worst_moves;
  const std::size_t highlight = shows_played ? hint.rank_of(*play.move) : 0;
  screen.moment = {Playback(game_at_choice(screen.reviewer.game(), index), Speed::instant),
                   std::move(hint), highlight};
}

void open_view(ReviewScreen& screen, View view) {
  const View earlier = std::exchange(screen.view, view);
  const auto listed = screen.listed_plays();
  if (view == View::chart || view == View::any_roll) {
    look_at(screen, screen.play);
  } else if (!listed.empty()) {
    look_at(screen, listed.front());
  } else {
    screen.view = earlier;
    screen.message = view == View::worst_moves ? tr("Nobody made a move that cost much.")
                                               : tr("No roll changed the chances much.");
  }
}

/// The plays at which Left and Right stop in this view.
std::vector<std::size_t> stops_of(const ReviewScreen& screen) {
  std::vector<std::size_t> stops = screen.listed_plays();
  if (screen.view == View::any_roll) {
    for (std::size_t play = 0; play < screen.reviewer.total(); ++play) stops.push_back(play);
  } else if (screen.view == View::chart) {
    // A column may hold many plays, and a turning point must not be stepped over.
    stops = screen.reviewer.review().turning_points;
    stops.insert(stops.end(), {0, screen.play});
    const ChanceChart chart(chart_area(screen), screen.reviewer);
    for (int column = 0; column < chart.bands().size.width; ++column)
      stops.push_back(chart.play_in(column));
    std::ranges::sort(stops);
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
  }
  return stops;
}

void press_to_step(ReviewScreen& screen, Key key) {
  const auto stops = stops_of(screen);
  const auto here = std::ranges::find(stops, screen.play) - stops.begin();
  auto there = here;
  if (key == Key::right || key == Key::wheel_down || key == Key::space) ++there;
  if (key == Key::left || key == Key::wheel_up) --there;
  if (key == Key::home) there = 0;
  if (key == Key::end) there = std::ssize(stops) - 1;
  if (there != here && there >= 0 && there < std::ssize(stops)) look_at(screen, stops[there]);
}

void press_to_highlight(ReviewScreen::Moment& moment, Key key) {
  const std::vector<Advice>& moves = moment.hint.moves;
  if (moves.empty()) return;
  const auto numbered = std::ranges::find(moves, key, [&](const Advice& advice) {
    return number_key(pawn_index(moment.playback.game(), advice.move));
  });
  if (numbered != moves.end()) moment.highlight = numbered - moves.begin();
  if (key == Key::down || key == key_of('j')) ++moment.highlight;
  if (key == Key::up || key == key_of('k')) moment.highlight += moves.size() - 1;
  moment.highlight %= moves.size();
}

Retry trying_again(const ReviewScreen& screen) {
  Game game = game_at_choice(screen.reviewer.game(), screen.play);
  const bool shows_choice = screen.moment && game.has_choice();
  return {std::move(game), shows_choice};
}

Effects press_review_key(ReviewScreen& screen, Key key) {
  screen.message.clear();
  if (key == key_of('q')) return {Quit{}};
  if (key == key_of('m')) return {GoTo::menu};
  if (key == Key::escape && screen.view == View::chart)
    return screen.has_way_back ? Effects{GoTo::back} : Effects{};
  if (!screen.has_review()) return {};
  if (key == key_of('t')) return {trying_again(screen)};
  if (key == key_of('?')) {
    screen.page = review_help(screen);
  } else if (key == Key::escape || key == Key::enter) {
    open_view(screen, screen.view == View::chart ? View::any_roll : View::chart);
  } else if (key == key_of('h') && screen.moment && !screen.moment->hint.moves.empty()) {
    screen.page =
        hint_page(screen.moment->playback.game(), screen.reviewer.coach(), screen.moment->hint);
  } else if (key == key_of('p') || key == key_of('w')) {
    open_view(screen, key == key_of('p') ? View::turning_points : View::worst_moves);
  } else {
    press_to_step(screen, key);
    if (screen.moment) press_to_highlight(*screen.moment, key);
  }
  return {};
}

}  // namespace

std::vector<std::size_t> ReviewScreen::listed_plays() const {
  if (view == View::turning_points) return reviewer.review().turning_points;
  std::vector<std::size_t> plays;
  if (view != View::worst_moves) return plays;
  for (const bool human : {true, false}) {
    for (const PlayerReview& player : reviewer.review().players) {
      if (player.seat.is_human() == human)
        plays.insert(plays.end(), player.worst_moves.begin(), player.worst_moves.end());
    }
  }
  return plays;
}

Effects update(ReviewScreen& screen, const Input& input, Time now) {
  show_failure(input, screen.message);
  const auto* pick = std::get_if<Pick>(&input);
  if (pick != nullptr && !screen.page && !screen.moment) screen.play = pick->item;
  const auto key = key_past_page(screen.page, input, screen.window);
  Effects effects = key ? press_review_key(screen, *key) : Effects{};

  if (std::holds_alternative<Tick>(input) && !screen.reviewer.is_done()) {
    screen.reviewer.step();
    if (screen.has_review()) screen.play = std::min(screen.play, screen.reviewer.total() - 1);
  }
  if (!screen.reviewer.is_done()) effects.wake_at(now);
  return effects;
}

Grid draw(const ReviewScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(screen.window, theme);
  return screen.moment ? draw_moment(screen, theme) : draw_overview(screen, theme);
}

}  // namespace ludo
