#include "ui/table/panel.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/scores.hpp"
#include "rules/standing.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

constexpr Size die_size{7, 3};

class Panel {
public:
  Panel(Grid& grid, Point corner, const Theme& theme, const Game& game, const TableView& view)
      : grid_(grid), corner_(corner), theme_(theme), game_(game), view_(view) {}

  int draw() {
    draw_banner();
    if (view_.shows_result) {
      draw_result();
    } else {
      for (const Colour colour : clockwise(game_.position().seated())) {
        draw_player(colour, colour == view_.turn ? theme_.symbols.pointer : "");
      }
      if (game_.rules().teams) draw_teams();
      ++row_;
      draw_die();
      draw_moves();
    }
    return row_;
  }

private:
  Point at(int x, int rows_down = 0) const { return corner_ + Point{x, row_ + rows_down}; }

  void draw_banner() {
    const Style style = view_.turn ? theme_.players[*view_.turn].pawn : theme_.selected;
    const std::string text = cut_to(view_.banner, panel_size.width);
    grid_.fill({at(0), {panel_size.width, 1}}, style);
    grid_.cursor = at((panel_size.width - columns_of(text)) / 2);
    grid_.put(grid_.cursor, text, style);
    row_ += 2;
  }

  Point draw_chip(Colour colour) {
    return grid_.put(at(2), " " + colour_letter(colour) + " ", theme_.players[colour].pawn) +
           Point{1, 0};
  }

  void draw_player(Colour colour, std::string_view lead) {
    const Seats& seats = game_.seats();
    const int needed = pawns_needed(game_.rules());
    const Point marks = at(panel_size.width - needed);
    grid_.put(at(0), lead, theme_.strong);
    Point point = draw_chip(colour);
    point = grid_.put(point, cut_to(player_name(seats, colour), marks.x - point.x - 1),
                      colour == view_.turn ? theme_.strong : Style{});
    const std::string label = is_only_human(seats, colour) ? tr("you") : bot_label(seats[colour]);
    if (!label.empty() && point.x + 3 + columns_of(label) < marks.x) {
      grid_.put(point, " (" + label + ")", theme_.faint);
    }

    const Track track = track_of(game_.rules().board);
    const auto home = std::ranges::count_if(view_.board.pawns[colour],
                                            [&](Progress pawn) { return track.is_home(pawn); });
    for (int i = 0; i < needed; ++i) {
      grid_.put(marks + Point{i, 0}, i < home ? theme_.symbols.home : theme_.symbols.away,
                i < home ? theme_.strong : theme_.faint);
    }
    ++row_;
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

  void draw_die() {
    // The nine places of each face, row by row.
    constexpr std::array<std::string_view, 6> faces{"....o....", "..o...o..", "..o.o.o..",
                                                    "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};
    grid_.fill({at(2), die_size}, theme_.die);
    if (!view_.die) grid_.put(at(5, 1), "?", theme_.die);
    for (int place = 0; view_.die && place < 9; ++place) {
      if (faces[view_.die->pips - 1][place] != 'o') continue;
      grid_.put(at(3 + (2 * (place % 3)), place / 3), theme_.symbols.pip, theme_.die);
    }

    const int left = 2 + die_size.width + 2;
    const int width = panel_size.width - left;
    auto lines = wrapped(view_.headline, width);
    const int headline_rows = static_cast<int>(lines.size());
    for (std::string& line : wrapped(view_.prompt, width)) lines.push_back(std::move(line));
    for (int y = 0; y < std::min(die_size.height, static_cast<int>(lines.size())); ++y) {
      grid_.put(at(left, y), lines[y], y < headline_rows ? theme_.strong : Style{});
    }
    if (!lines.empty()) grid_.cursor = at(left);
    row_ += die_size.height;
  }

  void draw_moves() {
    if (view_.choices.empty() && view_.stuck.empty()) return;
    ++row_;
    constexpr int left = 4;
    for (std::size_t i = 0; i < view_.choices.size(); ++i, ++row_) {
      const bool chosen = i == view_.highlight;
      const Style style = chosen ? theme_.selected : Style{};
      grid_.fill({at(0), {panel_size.width, 1}}, style);
      grid_.put(at(0), chosen ? theme_.symbols.pointer : "", style);
      grid_.put(at(2), std::to_string(i + 1), chosen ? style : theme_.strong);
      grid_.put(at(left), cut_to(view_.choices[i], panel_size.width - left), style);
      if (chosen) grid_.cursor = at(left);
    }
    for (const std::string& reason : view_.stuck) {
      grid_.put(at(2), theme_.symbols.times, theme_.faint);
      grid_.put(at(left), cut_to(reason, panel_size.width - left), theme_.faint);
      ++row_;
    }
  }

  void draw_result() {
    const auto scores = scores_of(game_);
    for (const Score& score : scores) draw_player(score.colour, std::to_string(score.place));
    ++row_;
    draw_figures({tr("caught"), tr("lost"), tr("sixes")}, theme_.faint);
    for (const Score& score : scores) {
      draw_chip(score.colour);
      draw_figures({std::to_string(score.caught), std::to_string(score.lost),
                    std::to_string(score.dice.sixes())},
                   {});
    }
  }

  void draw_figures(const std::array<std::string, 3>& columns, Style style) {
    constexpr int width = 8;
    int end = panel_size.width - (2 * width);
    for (const std::string& column : columns) {
      const std::string text = cut_to(column, width - 1);
      grid_.put(at(end - columns_of(text)), text, style);
      end += width;
    }
    ++row_;
  }

  Grid& grid_;
  Point corner_;
  const Theme& theme_;
  const Game& game_;
  const TableView& view_;
  int row_ = 0;
};

}  // namespace

int draw_panel(Grid& grid, Point corner, const Theme& theme, const Game& game,
               const TableView& view) {
  return Panel(grid, corner, theme, game, view).draw();
}

}  // namespace ludo
