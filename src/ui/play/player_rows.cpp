#include "ui/play/player_rows.hpp"

#include <algorithm>
#include <numeric>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/scores.hpp"
#include "rules/standing.hpp"
#include "ui/words/dice_words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

/// The share of the way that the pawns which must come home have gone.
double progress_of(const Rules& rules, std::vector<Progress> pawns) {
  const Progress home = track_of(rules.board).home;
  std::ranges::sort(pawns, std::greater());
  pawns.resize(pawns_needed(rules));
  const int gone = std::accumulate(pawns.begin(), pawns.end(), 0, [&](int sum, Progress pawn) {
    return sum + std::clamp(pawn, yard, home);
  });
  return 1.0 * gone / (home * pawns_needed(rules));
}

class PlayerRows {
public:
  PlayerRows(Grid& grid, const Theme& theme, const Game& game, const GameView& view)
      : grid_(grid), theme_(theme), game_(game), view_(view) {}

  void draw(Rect line, Colour colour, std::string_view lead) {
    constexpr int least_for_bar = 27;
    constexpr int name_columns = 12;
    if (view_.is_live && !view_.shows_places) grid_.on_click(line, key_of('s'));
    grid_.put(line.corner, lead, theme_.strong);
    const Point name = draw_chip(grid_, line.at(1, 0), theme_, colour) +
                       Point{line.size.width >= least_for_bar ? 1 : 0, 0};
    const bool has_chance =
        view_.chances && in_view(game_.rules(), game_.position()).contains(colour);
    const std::string figure = has_chance ? chance_text(colour) : homes_text(colour, line);
    const int end = line.at(line.size.width, 0).x;
    grid_.put({end - columns_of(figure), name.y}, figure);

    int room = end - name.x - (has_chance ? 5 : columns_of(figure) + 1);
    if (line.size.width >= least_for_bar) {
      const int bar = std::min(room - name_columns, line.size.width * 2 / 7);
      room -= bar;
      draw_bar(grid_, {name + Point{room, 0}, {bar, 1}}, theme_,
               has_chance ? (*view_.chances)[colour]
                          : progress_of(game_.rules(), view_.board.pawns[colour]),
               theme_.players[colour].spark);
      --room;
    }
    draw_name(colour, name, room);
  }

private:
  std::string homes_text(Colour colour, Rect line) const {
    const Track track = track_of(game_.rules().board);
    const auto home = std::ranges::count_if(view_.board.pawns[colour],
                                            [&](Progress pawn) { return track.is_home(pawn); });
    if (theme_.ascii) return fmt::format("{}/{}", home, pawns_needed(game_.rules()));
    return fmt::format("{}{}{}", theme_.symbols.goal, line.size.width > 20 ? " " : "", home);
  }

  std::string chance_text(Colour colour) const {
    const double share = (*view_.chances)[colour];
    return (view_.rough && share >= 0.005 && share < 0.995 ? "~" : "") + short_percent(share);
  }

  void draw_name(Colour colour, Point point, int room) {
    if (room < 4) return;
    const Seats& seats = view_.shows_places ? game_.players() : game_.seats();
    const bool is_away = view_.away.contains(colour) && seats[colour].is_human();
    const std::string name =
        cut_to(short_player_name(seats, colour),
               is_away ? std::max(3, room - 3 - columns_of(tr("away"))) : room);
    point = grid_.put(point, name, colour == view_.board.turn ? theme_.strong : Style{});
    std::vector<std::string> labels;
    if (seats[colour].kind == Seat::Kind::bot) {
      // Bots of one kind get one label, however long their colours' names are.
      const auto fits = [&](Colour each) {
        return seats[each] != seats[colour] ||
               columns_of(colour_name(each) + " " + bot_label(seats[each])) <= room;
      };
      if (!has_own_name(seats[colour]) && std::ranges::all_of(all_colours, fits))
        labels.push_back(bot_label(seats[colour]));
      labels.push_back(tr("bot"));
    }
    if (view_.is_live && is_only_human(seats, colour, view_.here)) labels = {"(" + tr("you") + ")"};
    if (is_away) labels = {"(" + tr("away") + ")"};
    const auto label = std::ranges::find_if(labels, [&](const std::string& each) {
      return columns_of(name) + 1 + columns_of(each) <= room;
    });
    if (label != labels.end()) grid_.put(point, " " + *label, theme_.faint);
  }

  Grid& grid_;
  const Theme& theme_;
  const Game& game_;
  const GameView& view_;
};

}  // namespace

int draw_player_rows(Grid& grid, Rect area, const Theme& theme, const Game& game,
                     const GameView& view) {
  PlayerRows rows(grid, theme, game, view);
  int row = 0;
  if (view.shows_places) {
    for (const Score& score : scores_of(game))
      rows.draw(area.below(row++).top(1), score.colour, std::to_string(score.place));
    return row;
  }
  for (const Colour colour : clockwise(game.position().seated()))
    rows.draw(area.below(row++).top(1), colour,
              colour == view.board.turn ? theme.symbols.pointer : "");
  return row;
}

}  // namespace ludo
