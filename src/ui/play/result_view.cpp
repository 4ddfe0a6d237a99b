#include "ui/play/result_view.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/scores.hpp"
#include "rules/standing.hpp"
#include "ui/board/pawn_view.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

// Pawns home, caught and lost, a heading, and the six faces.
constexpr int figure_rows = 10;

std::string place_label(int place) {
  const std::array labels{tr("1st"), tr("2nd"), tr("3rd"), tr("4th")};
  return labels.at(place - 1);
}

class Podium {
public:
  Podium(Grid& grid, const Theme& theme, const Game& game)
      : grid_(grid), theme_(theme), game_(game), scores_(scores_of(game)) {
    for (const Score& score : scores_) most_ = std::max(most_, std::ranges::max(score.dice.faces));
  }

  void draw(Rect area) {
    constexpr int widest_column = 26;
    const int count = static_cast<int>(scores_.size());
    const int width = std::min(widest_column, area.size.width / count);
    const int gap = width > 14 ? 3 : 2;
    const int padding = area.size.height > 17 ? 1 : 0;
    const int stand_rows = area.size.height - figure_rows - (2 * padding);
    if (!winners(game_.rules(), game_.position()).empty())
      draw_confetti(grid_, area.top(stand_rows), theme_, 0);
    Point corner = area.at((area.size.width - (count * width) + gap) / 2, 0);
    for (const Score& score : scores_) {
      const Rect column{corner, {width - gap, area.size.height}};
      draw_stand(column.top(stand_rows), score);
      draw_figures(column.below(stand_rows + padding), score);
      draw_dice(column.below(stand_rows + 3 + (2 * padding)), score);
      corner.x += width;
    }
  }

private:
  void draw_stand(Rect area, const Score& score) {
    constexpr Size pawn{7, 3};
    const bool with_pawn = area.size.height >= 11;
    const int step = std::max(1, (area.size.height - 1 - (with_pawn ? pawn.height + 1 : 0)) / 4);
    const int top = area.size.height - ((5 - score.place) * step);
    const int middle = area.size.width / 2;
    const Style style = theme_.players[score.colour].pawn;
    grid_.fill(area.below(top), style);

    put_centred(grid_, area.at(middle, top + ((area.size.height - top - 1) / 2)),
                place_label(score.place), style);
    const int name_row = top - 1 - (with_pawn ? pawn.height : 0);
    grid_.fill({area.at(0, name_row), {area.size.width, top - name_row}}, {});
    put_centred(grid_, area.at(middle, name_row),
                cut_to(player_name(game_.seats(), score.colour), area.size.width), theme_.strong);
    if (with_pawn)
      draw_piles(grid_, patch_of({area.at(middle - (pawn.width / 2), name_row + 1), pawn}), theme_,
                 {{score.colour}});
  }

  void draw_figure(Rect line, const std::string& label, int figure) {
    const std::string number = std::to_string(figure);
    const int start = line.size.width - columns_of(number);
    grid_.put(line.corner, cut_to(label, start - 1));
    grid_.put(line.at(start, 0), number, theme_.strong);
  }

  void draw_figures(Rect area, const Score& score) {
    draw_figure(area, tr("home"), score.home);
    draw_figure(area.below(1), tr("caught"), score.caught);
    draw_figure(area.below(2), tr("lost"), score.lost);
  }

  /// Every player's bars have one scale.
  void draw_dice(Rect area, const Score& score) {
    draw_figure(area, tr("rolls"), score.dice.rolls());
    const int room = area.size.width - 3 - columns_of(std::to_string(most_));
    for (int face = 0; face < 6; ++face) {
      const Rect line = area.below(1 + face);
      const int count = score.dice.faces[face];
      draw_figure(line, "", count);
      grid_.put(line.corner, std::to_string(face + 1), theme_.faint);
      for (int x = 0; x < ((room * count) + most_ - 1) / most_; ++x)
        grid_.put(line.at(2 + x, 0), theme_.symbols.bar,
                  {.fore = theme_.players[score.colour].spark});
    }
  }

  Grid& grid_;
  const Theme& theme_;
  const Game& game_;
  std::vector<Score> scores_;
  int most_ = 1;
};

}  // namespace

Rect draw_result(Grid& grid, const Theme& theme, const Game& game) {
  const Rect frame = centred_in(grid.size(), {110, 37});
  const ColourSet colours = winners(game.rules(), game.position());
  const Style style =
      colours.empty() ? theme.selected : theme.players[clockwise(colours).front()].pawn;
  const int banner_rows = frame.size.height >= usual_window.height ? 3 : 1;
  draw_banner(grid, frame.top(banner_rows), tell_result(game), style);
  // The last two rows are for a message and the keys.
  Podium(grid, theme, game).draw(frame.top(frame.size.height - 2).below(banner_rows));
  return frame;
}

}  // namespace ludo
