// The views of a review that have no board: the chart with the ratings, and the list of choices.
#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/kit/paint.hpp"
#include "ui/review/chance_chart.hpp"
#include "ui/review/review_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/review_words.hpp"
#include "ui/words/skill_words.hpp"

namespace ludo {
namespace {

struct OverviewLayout {
  Rect frame;
  Rect chart;
  Rect caption;
  Rect ratings;  ///< a heading, the players, and perhaps a row for a note
};

OverviewLayout overview_layout(const ReviewScreen& screen) {
  const Rect frame = centred_in(screen.window, {132, 36});
  const int caption_rows = frame.size.width < 60 ? 3 : 2;
  const int padding = frame.size.height >= usual_window.height ? 1 : 0;
  const int rating_rows = 1 + static_cast<int>(screen.reviewer.review().players.size()) + padding;
  const Rect body{frame.at(1, 1 + padding),
                  {frame.size.width - 2, frame.size.height - 2 - padding}};
  const int chart_rows = body.size.height - caption_rows - rating_rows;
  return {frame, body.top(chart_rows), body.below(chart_rows).top(caption_rows),
          body.below(chart_rows + caption_rows)};
}

struct RatingColumn {
  std::vector<std::string> cells;  ///< a heading, and a cell for each player
  int priority;                    ///< where room is short, the lowest is dropped first

  int width() const { return columns_of(std::ranges::max(cells, {}, columns_of)); }
};

std::vector<RatingColumn> rating_columns(const Reviewer& reviewer, std::size_t play,
                                         bool is_narrow) {
  const Review& review = reviewer.review();
  std::vector<RatingColumn> columns{
      {{trc("of winning", "chance")}, 4},
      {{tr("skill")}, 5},
      // TRANSLATORS: the heading of the points that a player's moves lost. Keep it short.
      {{trc("points lost by moves", "moves")}, 2},
      {{is_narrow ? tr("luck") : tr("luck: own rolls")}, 3},
      {{tr("others' rolls")}, 1}};
  for (const PlayerReview& player : review.players) {
    const bool is_rated = reviewer.is_done() || player.skill.rating();
    const std::array cells{
        fmt::format("{:>4}", short_percent(review.chances[play + 1][player.colour])),
        is_rated ? skill_text(player.skill) : "...",
        fmt::format("{:>4}", is_rated ? gain_text(-player.lost) : "..."),
        fmt::format("{:>4}", gain_text(player.luck)) +
            (is_narrow ? "" : " " + luck_word(player.luck_rating())),
        fmt::format("{:>4}", gain_text(player.luck_from_others))};
    for (std::size_t i = 0; i < cells.size(); ++i) columns[i].cells.push_back(cells[i]);
  }
  return columns;
}

void draw_ratings(Grid& grid, Rect area, const Theme& theme, const ReviewScreen& screen) {
  constexpr int chip = 4;
  constexpr int least_name = 8;
  constexpr int widest_name = 24;
  const Review& review = screen.reviewer.review();
  auto columns = rating_columns(screen.reviewer, screen.play, area.size.width < 48);
  const int gap = area.size.width < 60 ? 1 : 2;
  const auto name_room = [&] {
    int room = area.size.width - chip;
    for (const RatingColumn& column : columns) room -= gap + column.width();
    return std::min(room, widest_name);
  };
  while (name_room() < least_name)
    columns.erase(std::ranges::min_element(columns, {}, &RatingColumn::priority));
  const int room = name_room();
  for (int row = 1; const PlayerReview& player : review.players) {
    draw_chip(grid, area.at(0, row), theme, player.colour);
    const std::string name = reviewed_name(player);
    const std::string label = player.seat.is_human() ? name : bot_label(player.seat);
    grid.put(area.at(chip, row++), columns_of(name) <= room ? name : cut_to(label, room));
  }
  for (int x = chip + room + gap; const RatingColumn& column : columns) {
    for (int row = 0; row < std::ssize(column.cells); ++row)
      grid.put(area.at(x, row), column.cells[row], row == 0 ? theme.faint : Style{});
    x += column.width() + gap;
  }
  if (review.rough)
    put_wrapped(grid, area.below(1 + static_cast<int>(review.players.size())), tell_rough(),
                theme.faint);
}

void draw_caption(Grid& grid, Rect area, const Theme& theme, const ReviewScreen& screen) {
  const auto& points = screen.reviewer.review().turning_points;
  std::string text = tell_moment(screen.reviewer.game(), screen.play);
  if (std::ranges::count(points, screen.play) > 0)
    text += " " + tell_swing(screen.reviewer, screen.play);
  const Point start =
      grid.put(area.corner, fmt::format("{}  ", theme.symbols.left_right), theme.strong);
  grid.on_click({area.corner, {1, 1}}, Key::left);
  grid.on_click({area.at(1, 0), {1, 1}}, Key::right);
  const Rect rest{start, {area.size.width - (start.x - area.corner.x), area.size.height}};
  put_wrapped(grid, rest, screen.message.empty() ? text : screen.message,
              screen.message.empty() ? Style{} : theme.strong);
  grid.cursor = start;
}

void draw_review(Grid& grid, const OverviewLayout& layout, const Theme& theme,
                 const ReviewScreen& screen) {
  const ChanceChart chart(layout.chart, screen.reviewer);
  chart.draw(grid, theme);
  chart.draw_cursor(grid, theme, screen.play);
  const Rect bands = chart.bands();
  for (int column = 0; column < bands.size.width; ++column) {
    grid.on_click({bands.at(column, 0), {1, bands.size.height + 1}},
                  Pick{static_cast<int>(chart.play_in(column))});
  }
  for (const std::size_t play : screen.reviewer.review().turning_points) {
    grid.on_click({bands.at(chart.column_of(play), 0), {1, bands.size.height + 1}},
                  Pick{static_cast<int>(play)});
  }
  draw_caption(grid, layout.caption, theme, screen);
  draw_ratings(grid, layout.ratings, theme, screen);
}

void draw_progress(Grid& grid, Rect frame, const Theme& theme, const Reviewer& reviewer) {
  constexpr int width = 36;
  const Point middle = frame.at(frame.size.width / 2, frame.size.height / 2);
  const std::size_t done = reviewer.review().chances.size();
  grid.cursor = middle + Point{-width / 2, -1};
  grid.put(grid.cursor,
           tr("Reviewing roll {number} of {total}",
              "number"_a = done < reviewer.total() ? reviewer.game().plays()[done].rolls : 0,
              "total"_a = reviewer.total_rolls()));
  draw_bar(grid, {middle + Point{-width / 2, 0}, {width, 1}}, theme,
           static_cast<double>(done) / static_cast<double>(reviewer.total()), own_ink);
}

std::string review_status(const Reviewer& reviewer) {
  if (reviewer.has_chances() && !reviewer.is_done()) {
    return tr("rating the choices: {share}",
              "share"_a = percent_text(static_cast<double>(reviewer.rated()) /
                                       static_cast<double>(reviewer.total())));
  }
  return reviewer.review().rough ? tr("rough figures")
                                 : variant_title(reviewer.game().setup().variant);
}

}  // namespace

Grid draw_choice_list(const ReviewScreen& screen, const Theme& theme) {
  Grid grid(screen.window, theme.ascii);
  const Rect frame = centred_in(screen.window, {100, 36});
  draw_title(grid, frame, theme,
             tr("choices of {name}", "name"_a = reviewed_name(screen.list.player(screen.reviewer))),
             review_status(screen.reviewer));
  screen.list.draw(grid, inside(frame), theme, screen.message);
  if (screen.list.plays().empty() && screen.reviewer.is_done())
    put_wrapped(grid, inside(frame), tr("This player never had a choice."));
  draw_key_hints(grid, frame, theme,
                 {enter_hint(tr("board")), left_right_hint(theme, tr("other player")),
                  up_down_hint(theme, trc("the cursor", "move")), letter_hint('?', tr("help")),
                  escape_hint(tr("chart"))},
                 2);
  return grid;
}

Rect chart_area(const ReviewScreen& screen) {
  return overview_layout(screen).chart;
}

Grid draw_overview(const ReviewScreen& screen, const Theme& theme) {
  Grid grid(screen.window, theme.ascii);
  const OverviewLayout layout = overview_layout(screen);
  draw_title(grid, layout.frame, theme, tr("review: chances to win"),
             review_status(screen.reviewer));
  std::vector<KeyHint> keys;
  if (screen.has_review()) {
    draw_review(grid, layout, theme, screen);
    keys = {letter_hint('w', tr("worst moves")),
            letter_hint('p', tr("turning points")),
            letter_hint('c', tr("all choices")),
            letter_hint('t', tr("try again")),
            enter_hint(tr("board")),
            letter_hint('?', tr("help"))};
  } else if (screen.reviewer.total() == 0) {
    put_wrapped(grid, inside(layout.frame), tell_nothing_to_review());
  } else {
    draw_progress(grid, layout.frame, theme, screen.reviewer);
  }
  keys.push_back(screen.has_way_back ? escape_hint(tr("back")) : letter_hint('q', tr("quit")));
  draw_key_hints(grid, layout.frame, theme, keys, screen.has_review() ? 2 : 1);
  return grid;
}

}  // namespace ludo
