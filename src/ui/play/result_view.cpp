#include "ui/play/result_view.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/scores.hpp"
#include "rules/standing.hpp"
#include "ui/board/pawn_view.hpp"
#include "ui/kit/big_letters.hpp"
#include "ui/kit/paint.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

// Pawns home, caught and lost.
constexpr int figure_rows = 3;

std::string place_label(int place) {
  const std::array labels{tr("1st"), tr("2nd"), tr("3rd"), tr("4th")};
  return labels.at(place - 1);
}

class Podium {
public:
  Podium(Grid& grid, const Theme& theme, const Game& game)
      : grid_(grid), theme_(theme), game_(game), scores_(scores_of(game)) {
    // The winner stands between the second and the third.
    if (scores_.size() > 2 && scores_[1].place > 1) std::swap(scores_[0], scores_[1]);
  }

  void draw(Rect area) {
    constexpr int widest_column = 28;
    const int count = static_cast<int>(scores_.size());
    const int width = std::min(widest_column, area.size.width / count);
    const int gap = width > 14 ? 2 : 1;
    const int stand_rows = area.size.height - figure_rows;
    Point corner = area.at((area.size.width - (count * width) + gap) / 2, 0);
    for (const Score& score : scores_) {
      // An odd width has a middle for the pawn.
      const Rect column{corner, {(width - gap - 1) | 1, area.size.height}};
      draw_stand(column.top(stand_rows), score);
      Rect figures = column.below(stand_rows).shrunk(std::max(0, (column.size.width - 13) / 2), 0);
      figures.size.width = std::min(figures.size.width, width - 2);
      draw_figures(figures, score);
      corner.x += width;
    }
  }

private:
  void draw_stand(Rect area, const Score& score) {
    const bool is_large = area.size.height >= 11;
    Size pawn = is_large ? Size{5, 4} : Size{3, 2};
    if (area.size.height >= 18 && area.size.width >= 9) pawn = {7, 5};
    const int crown_rows = is_large ? 2 : 1;
    const int highest = area.size.height - pawn.height - crown_rows;
    // The last stand has just the rows for a name and a place.
    const int steps = std::max(2, scores_.back().place - 1);
    const int rows = 2 + (std::max(0, highest - 2) * (steps + 1 - score.place) / steps);
    const Rect stand = area.below(area.size.height - rows);
    const int middle = area.size.width / 2;
    const bool has_won = winners(game_.rules(), game_.position()).contains(score.colour);
    const Style style = theme_.medals.at(score.place - 1);
    grid_.fill(stand, style);
    const Point label = stand.at(middle, (rows - 2) / 2);
    put_centred(grid_, label, cut_to(yard_name(game_.players(), score.colour), area.size.width),
                style);
    put_centred(grid_, label + Point{0, 1}, place_label(score.place), style);

    const Rect figure{stand.at(middle - (pawn.width / 2), -pawn.height), pawn};
    grid_.fill({figure.at(-1, has_won ? -crown_rows : 0),
                {pawn.width + 2, pawn.height + (has_won ? crown_rows : 0)}},
               {});
    draw_piles(grid_, figure, theme_, {{score.colour}});
    if (has_won) draw_crown(figure, is_large);
  }

  void draw_crown(Rect pawn, bool is_large) {
    const Style gold = theme_.medals.front();
    if (theme_.ascii) {
      put_centred(grid_, pawn.at(pawn.size.width / 2, -1), "\\^/",
                  {.fore = gold.back, .bold = true});
    } else if (is_large) {
      paint_bitmap(grid_, {pawn.at(-1, -2), {pawn.size.width + 2, 3}}, gold,
                   {"#  #  #", "## # ##", "#######", " ##### "});
    } else {
      paint_bitmap(grid_, {pawn.at(-1, -1), {pawn.size.width + 2, 1}}, gold, {"# # #", " ### "});
    }
  }

  void draw_figure(Rect line, const std::string& label, int figure) {
    const std::string number = std::to_string(figure);
    const int start = line.size.width - columns_of(number);
    grid_.put(line.corner, cut_to(label, start - 1), theme_.faint);
    grid_.put(line.at(start, 0), number);
  }

  void draw_figures(Rect area, const Score& score) {
    draw_figure(area, trc("pawns that are home", "home"), score.home);
    draw_figure(area.below(1), trc("pawns of others that a player caught", "caught"), score.caught);
    draw_figure(area.below(2), trc("own pawns that were caught", "lost"), score.lost);
  }

  Grid& grid_;
  const Theme& theme_;
  const Game& game_;
  std::vector<Score> scores_;
};

struct NoteRow {
  std::string text;
  Style style;
};

std::vector<NoteRow> note_rows(const ResultNotes& notes, const Theme& theme, int width) {
  std::vector<NoteRow> rows;
  const auto add = [&](const std::string& text, Style style) {
    for (std::string& line : wrapped(text, width)) rows.push_back({std::move(line), style});
  };
  const std::string both = joined(notes.scores, "     ");
  if (!both.empty() && columns_of(both) <= width) {
    rows.push_back({both, theme.strong});
  } else if (!both.empty()) {
    add(notes.scores.front(), theme.strong);
  }
  for (const std::string& aside : notes.asides) add(aside, {});
  return rows;
}

}  // namespace

Rect draw_result(Grid& grid, const Theme& theme, const Game& game, const ResultNotes& notes) {
  constexpr int least_podium = figure_rows + 7;
  const Rect frame = centred_in(grid.size(), {124, 44});
  const ColourSet colours = winners(game.rules(), game.position());
  const bool is_roomy = frame.size.height >= usual_window.height;
  const Style style =
      colours.empty() ? theme.selected : theme.players[clockwise(colours).front()].pawn;
  const auto big =
      BigText::fitting(tell_result(game), {frame.size.width - 4, frame.size.height - 27}, theme);
  int banner_rows = is_roomy ? 3 : 1;
  if (big) banner_rows = big->size().height + 3;
  // Below big letters the same words stand as text, for a screen reader.
  grid.fill(frame.top(banner_rows), style);
  draw_banner(grid, frame.top(banner_rows).below(big ? banner_rows - 1 : 0), tell_result(game),
              style);
  if (big) big->draw(grid, frame.top(banner_rows - 1), {.back = style.fore});

  const Rect body = frame.top(frame.size.height - 2).below(banner_rows);
  const auto rows = note_rows(notes, theme, body.size.width - 2);
  const int gap = is_roomy ? 1 : 0;
  const int for_notes = std::min(std::max(static_cast<int>(rows.size()), is_roomy ? 2 : 0) + gap,
                                 body.size.height - least_podium);
  const Rect podium = body.top(body.size.height - for_notes);
  if (!colours.empty())
    draw_confetti(grid, podium.top(podium.size.height - figure_rows), theme, notes.confetti_frame);
  Podium(grid, theme, game).draw(podium.below(frame.size.height > 34 ? 2 : 0));
  for (int row = 0; row < std::ssize(rows) && row + gap < for_notes; ++row) {
    put_centred(grid, podium.at(podium.size.width / 2, podium.size.height + gap + row),
                rows[row].text, rows[row].style);
  }
  return frame;
}

}  // namespace ludo
