// How the review answers its inputs.
#include "ui/review/review_screen.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "ui/play/pages.hpp"
#include "ui/review/chance_chart.hpp"
#include "ui/words/coach_words.hpp"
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
      letter_hint('c', tr("List every choice, of one player after another.")),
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
  if (screen.view == View::chart || screen.view == View::list) return;
  const Play& play = screen.reviewer.game().plays()[index];
  Hint hint = screen.reviewer.coach().hint(play.before, play.roll);
  Game game = game_at_choice(screen.reviewer.game(), index);
  // A worst move opens on the better move, since the move played is always marked.
  const bool shows_best = screen.view == View::worst_moves || screen.view == View::choices;
  const MovePicker picker =
      play.move ? MovePicker(game, shows_best ? hint.moves.front().move : *play.move)
                : MovePicker();
  screen.moment = {Playback(std::move(game), Speed::instant), std::move(hint), picker};
}

void open_view(ReviewScreen& screen, View view) {
  const bool needs_all = view == View::turning_points || view == View::worst_moves;
  if (needs_all && !screen.reviewer.is_done()) {
    screen.awaited = view;
    screen.message = tr("That opens as soon as all choices are rated.");
    return;
  }
  const View earlier = std::exchange(screen.view, view);
  const auto listed = screen.listed_plays();
  if (!needs_all) {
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
  if (moment.hint.moves.empty()) return;
  moment.picker.highlight_number(moment.playback.game(), moment.hint, key);
  if (key != Key::left && key != Key::right)
    moment.picker.press_arrow(moment.playback.game(), &moment.hint, key);
}

/// Where Esc, or Enter on the board, leads back to.
void go_back(ReviewScreen& screen) {
  if (screen.view == View::choices) screen.list.move_to(screen.play);
  open_view(screen, screen.view == View::choices ? View::list : View::chart);
}

/// Returns whether the input was for the list.
bool update_list(ReviewScreen& screen, const Input& input) {
  const auto key = command_in(input);
  if (screen.view != View::list || screen.page || !is_key_or_click(input)) return false;
  if (key == key_of('c') || key == Key::right || key == Key::left) {
    screen.list.turn_to_next_player(screen.reviewer, key != Key::left);
    return true;
  }
  const auto picked = screen.list.update(input);
  screen.play = screen.list.play_at_cursor().value_or(screen.play);
  if (picked) open_view(screen, View::choices);
  return picked || !key || !(is_text(*key) || key == Key::escape);
}

Retry trying_again(const ReviewScreen& screen) {
  Game game = game_at_choice(screen.reviewer.game(), screen.play);
  const bool shows_choice = screen.moment && game.has_choice();
  return {std::move(game), shows_choice};
}

Effects press_review_key(ReviewScreen& screen, Key key) {
  screen.message.clear();
  screen.awaited.reset();
  if (key == key_of('q')) return {Quit{}};
  if (key == key_of('m')) return {GoTo::menu};
  if (key == Key::escape && screen.view == View::chart)
    return screen.has_way_back ? Effects{GoTo::back} : Effects{};
  if (!screen.has_review()) return {};
  if (key == key_of('t')) return {trying_again(screen)};
  if (key == key_of('?')) {
    screen.page = review_help(screen);
  } else if (key == Key::enter && screen.view == View::chart) {
    open_view(screen, View::any_roll);
  } else if (key == Key::escape || key == Key::enter) {
    go_back(screen);
  } else if (key == key_of('c')) {
    open_view(screen, View::list);
  } else if (key == key_of('h') && screen.moment && !screen.moment->hint.moves.empty()) {
    screen.page =
        hint_page(screen.moment->playback.game(), screen.reviewer.coach(), screen.moment->hint);
  } else if (key == key_of('p') || key == key_of('w')) {
    open_view(screen, key == key_of('p') ? View::turning_points : View::worst_moves);
  } else if (screen.view != View::list) {
    press_to_step(screen, key);
    if (screen.moment) press_to_highlight(*screen.moment, key);
  }
  return {};
}

}  // namespace

std::vector<std::size_t> ReviewScreen::listed_plays() const {
  if (view == View::turning_points) return reviewer.review().turning_points;
  if (view == View::choices) return list.plays();
  std::vector<std::size_t> plays;
  if (view != View::worst_moves) return plays;
  for (const PlayerReview* player : people_first(reviewer.review()))
    plays.insert(plays.end(), player->worst_moves.begin(), player->worst_moves.end());
  return plays;
}

Effects update(ReviewScreen& screen, const Input& input, Time now) {
  show_failure(input, screen.message);
  const auto* pick = std::get_if<Pick>(&input);
  if (pick != nullptr && !screen.page && screen.view == View::chart) screen.play = pick->item;
  const auto key =
      update_list(screen, input) ? std::nullopt : key_past_page(screen.page, input, screen.window);
  Effects effects = key ? press_review_key(screen, *key) : Effects{};

  if (std::holds_alternative<Tick>(input) && !screen.reviewer.is_done()) {
    screen.reviewer.step();
    if (screen.has_review()) screen.play = std::min(screen.play, screen.reviewer.total() - 1);
    if (screen.reviewer.is_done() && screen.awaited) {
      screen.message.clear();
      open_view(screen, *std::exchange(screen.awaited, std::nullopt));
    }
  }
  if (screen.view == View::list || screen.view == View::choices) screen.list.fill(screen.reviewer);
  if (!screen.reviewer.is_done()) effects.wake_at(now);
  return effects;
}

Grid draw(const ReviewScreen& screen, const Theme& theme) {
  if (screen.page) return screen.page->draw(screen.window, theme);
  if (screen.view == View::list) return draw_choice_list(screen, theme);
  return screen.moment ? draw_moment(screen, theme) : draw_overview(screen, theme);
}

}  // namespace ludo
