#include "ui/play/panel.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/scores.hpp"
#include "rules/standing.hpp"
#include "ui/board/die_view.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

/// A space, and a figure such as "~34%".
constexpr int chance_width = 5;

class Panel {
public:
  Panel(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view)
      : grid_(grid), area_(area), theme_(theme), game_(game), view_(view) {}

  int draw_whole() {
    const bool roomy = area_.size.holds(roomy_panel);
    const int banner_rows = roomy ? 3 : 1;
    draw_banner(grid_, area_.top(banner_rows), view_.banner, banner_style(theme_, view_));
    row_ += banner_rows + 1;
    draw_players(2);
    if (game_.rules().teams) draw_teams();
    if (view_.shows_places) return row_;
    ++row_;
    const Size die = roomy ? large_die : usual_die;
    draw_the_die({at(2), die});
    draw_prompt(
        {at(die.width + 4, roomy ? 2 : 0), {area_.size.width - die.width - 4, roomy ? 4 : 3}});
    row_ += die.height;
    const int rows = draw_choices(grid_, area_.below(row_ + 1), theme_, view_);
    return rows > 0 ? row_ + 1 + rows : row_;
  }

  void draw_strip() {
    const Size die = area_.size.width >= usual_die.width + 2 ? usual_die : narrow_die;
    ++row_;
    if (!view_.shows_places) draw_the_die({at((area_.size.width - die.width) / 2), die});
    row_ += die.height + 1;
    draw_players(view_.shows_places ? 2 : 1);
  }

private:
  Point at(int x, int rows_down = 0) const { return area_.at(x, row_ + rows_down); }

  void draw_players(int indent) {
    if (view_.shows_places) {
      for (const Score& score : scores_of(game_))
        draw_player(score.colour, std::to_string(score.place), indent);
      return;
    }
    for (const Colour colour : clockwise(game_.position().seated()))
      draw_player(colour, colour == view_.board.turn ? theme_.symbols.pointer : "", indent);
  }

  void draw_player(Colour colour, std::string_view lead, int indent) {
    if (view_.is_live && !view_.shows_places)
      grid_.on_click({at(0), {area_.size.width, 1}}, key_of('s'));
    grid_.put(at(0), lead, theme_.strong);
    const Point after = grid_.put(at(indent), colour_chip(colour), theme_.players[colour].pawn);
    const bool has_chance =
        view_.chances && in_view(game_.rules(), game_.position()).contains(colour);
    Rect rest{after, {at(area_.size.width).x - after.x, 1}};
    const bool has_both = has_chance && area_.size.width >= roomy_panel.width;
    if (has_both || !has_chance || rest.size.width < chance_width) draw_homes(colour, rest);
    if (has_chance) draw_chance(colour, rest);
    draw_name(colour, after + Point{1, 0}, rest.size.width - 2);
    ++row_;
  }

  /// Draws at the right end of `line` and shortens `line` by as much, as draw_chance() does.
  void draw_homes(Colour colour, Rect& line) {
    const Track track = track_of(game_.rules().board);
    const int needed = pawns_needed(game_.rules());
    const auto home = std::ranges::count_if(view_.board.pawns[colour],
                                            [&](Progress pawn) { return track.is_home(pawn); });
    if (line.size.width <= needed) {
      if (line.size.width > 0) grid_.put(line.corner, std::to_string(home));
      return;
    }
    line.size.width -= needed;
    for (int i = 0; i < needed; ++i)
      grid_.put(line.at(line.size.width + i, 0),
                i < home ? theme_.symbols.home : theme_.symbols.away,
                i < home ? theme_.strong : theme_.faint);
  }

  void draw_chance(Colour colour, Rect& line) {
    constexpr int bar_width = 10;
    const double share = (*view_.chances)[colour];
    std::string figure = short_percent(share);
    if (view_.rough && share >= 0.005 && share < 0.995) figure = "~" + figure;
    if (line.size.width < chance_width) {
      ++row_;
      grid_.put(at(area_.size.width - columns_of(figure)), figure);
      return;
    }
    line.size.width -= chance_width + (area_.size.width >= roomy_panel.width ? 1 : 0);
    grid_.put(line.at(line.size.width + chance_width - columns_of(figure), 0), figure);
    const int width = std::min(bar_width, line.size.width - 1);
    line.size.width -= width;
    draw_bar(grid_, {line.at(line.size.width, 0), {width, 1}}, theme_, share,
             theme_.players[colour].spark);
  }

  void draw_name(Colour colour, Point point, int room) {
    if (room < 6) return;
    const Seats& seats = game_.seats();
    const bool is_away = view_.away.contains(colour) && seats[colour].is_human();
    const std::string name =
        cut_to(player_name(seats, colour),
               is_away ? std::max(3, room - 3 - columns_of(tr("away"))) : room);
    point = grid_.put(point, name, colour == view_.board.turn ? theme_.strong : Style{});
    std::string label = bot_label(seats[colour]);
    if (view_.is_live && is_only_human(seats, colour, view_.here)) label = tr("you");
    if (is_away) label = tr("away");
    if (!label.empty() && columns_of(name) + 3 + columns_of(label) <= room)
      grid_.put(point, " (" + label + ")", theme_.faint);
  }

  void draw_teams() {
    const auto side = [](Colour one, Colour other) {
      return colour_letter(one) + "+" + colour_letter(other);
    };
    grid_.put(at(6),
              tr("teams: {side} against {other}", "side"_a = side(Colour::red, Colour::yellow),
                 "other"_a = side(Colour::green, Colour::blue)),
              theme_.faint);
  }

  void draw_the_die(Rect place) {
    if (view_.is_live) grid_.on_click(place, Key::space);
    if (place.size != narrow_die) place.corner.x += view_.die_shift;
    draw_die(grid_, place, theme_,
             view_.die_is_dark ? theme_.selected : banner_style(theme_, view_), view_.die);
  }

  void draw_prompt(Rect place) {
    const int rows = put_wrapped(grid_, place, view_.headline, theme_.strong);
    const int more = put_wrapped(grid_, place.below(rows), view_.prompt);
    if (rows + more > 0) grid_.cursor = place.corner;
  }

  Grid& grid_;
  Rect area_;
  const Theme& theme_;
  const Game& game_;
  const GameView& view_;
  int row_ = 0;
};

}  // namespace

Style banner_style(const Theme& theme, const GameView& view) {
  return view.board.turn ? theme.players[*view.board.turn].pawn : theme.selected;
}

int draw_panel(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view) {
  return Panel(grid, area, theme, game, view).draw_whole();
}

void draw_strip(Grid& grid, Rect area, const Theme& theme, const Game& game, const GameView& view) {
  Panel(grid, area, theme, game, view).draw_strip();
}

}  // namespace ludo
