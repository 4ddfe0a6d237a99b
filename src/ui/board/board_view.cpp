#include "ui/board/board_view.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "rules/squares.hpp"
#include "ui/board/board_shape.hpp"
#include "ui/board/empty_board.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

/// The pawns of one colour on one square.
struct Pile {
  Point point;
  Colour colour;
  int count;
};

class PawnPainter {
public:
  PawnPainter(Grid& grid, Point corner, const Theme& theme, const Rules& rules,
              const BoardView& view)
      : grid_(grid),
        corner_(corner),
        theme_(theme),
        rules_(rules),
        view_(view),
        shape_(rules.board, theme.ascii) {
    for (const Colour colour : all_colours) {
      int in_yard = 0;
      for (const Progress pawn : view.pawns[colour]) {
        add(colour,
            pawn == yard ? corner_ + shape_.socket(colour, in_yard++) : point_of(colour, pawn));
      }
    }
  }

  void draw() {
    if (view_.preview) draw_path(*view_.preview);
    for (const Pile& pile : piles_) draw_square(pile.point);
    if (view_.preview) draw_target(*view_.preview);
    for (std::size_t i = 0; i < view_.numbered.size(); ++i) draw_number(view_.numbered[i], i + 1);
    if (view_.struck) {
      grid_.put(point_of(view_.mover, *view_.struck),
                fmt::format("*{}*", colour_letter(view_.mover)), pawn_style(view_.mover));
    }
  }

private:
  Style pawn_style(Colour colour) const { return theme_.players[colour].pawn; }

  /// In the yard it is the last pawn's place, as that one leaves first.
  Point point_of(Colour colour, Progress progress) const {
    if (progress != yard) return corner_ + shape_.square(colour, progress);
    return corner_ +
           shape_.socket(colour,
                         static_cast<int>(std::ranges::count(view_.pawns[colour], yard)) - 1);
  }

  void add(Colour colour, Point point) {
    for (Pile& pile : piles_) {
      if (pile.point == point && pile.colour == colour) {
        ++pile.count;
        return;
      }
    }
    piles_.push_back({point, colour, 1});
  }

  /// The largest first.
  std::vector<Pile> piles_on(Point point) const {
    std::vector<Pile> here;
    std::ranges::copy_if(piles_, std::back_inserter(here),
                         [&](const Pile& pile) { return pile.point == point; });
    std::ranges::stable_sort(here, std::greater(), &Pile::count);
    return here;
  }

  void draw_square(Point point) {
    const auto here = piles_on(point);
    const Pile& first = here.front();
    const std::string letter = colour_letter(first.colour);
    if (here.size() == 1) {
      grid_.put(point,
                first.count == 1 ? " " + letter + " "
                                 : fmt::format("{}{}{}", letter, theme_.symbols.times, first.count),
                pawn_style(first.colour));
      return;
    }
    grid_.put(point, letter + (first.count == 1 ? " " : std::to_string(first.count)),
              pawn_style(first.colour));
    put_sharers(point, std::span(here).subspan(1));
  }

  /// The other colours on a square go at its right end. There is room for two.
  void put_sharers(Point point, std::span<const Pile> sharers) {
    if (sharers.empty()) return;
    const Colour first = sharers.front().colour;
    const Colour last = sharers.back().colour;
    if (sharers.size() > 1) grid_.put(point + Point{1, 0}, colour_letter(first), pawn_style(first));
    grid_.put(point + Point{2, 0}, sharers.size() > 2 ? "+" : colour_letter(last),
              pawn_style(last));
  }

  void draw_path(const Move& move) {
    for (const Progress step : path_of(rules_, move)) {
      if (step == yard) continue;
      grid_.put(point_of(view_.mover, step), fmt::format(" {} ", theme_.symbols.path),
                theme_.players[view_.mover].path);
    }
  }

  void draw_target(const Move& move) {
    const Landing& last = move.jump ? *move.jump : move.landing;
    if (!move.landing.caught.empty()) point_at(move.landing);
    point_at(last);
  }

  void point_at(const Landing& landing) {
    const Point point = point_of(view_.mover, landing.at);
    auto here = piles_on(point);
    if (here.empty()) {
      grid_.put(point, fmt::format(">{}<", theme_.symbols.target),
                theme_.players[view_.mover].path);
      return;
    }
    const auto victim = std::ranges::find_if(
        here, [&](const Pile& pile) { return landing.caught.contains(pile.colour); });
    const Colour shown = victim != here.end() ? victim->colour : here.front().colour;
    grid_.put(point, fmt::format(">{}<", colour_letter(shown)), pawn_style(shown));
  }

  void draw_number(Progress pawn, std::size_t number) {
    const Point point = point_of(view_.mover, pawn);
    const bool chosen = view_.preview && view_.preview->from == pawn;
    const auto own = std::ranges::count(view_.pawns[view_.mover], pawn);
    auto others = piles_on(point);
    std::erase_if(others, [&](const Pile& pile) { return pile.colour == view_.mover; });
    std::string label = chosen ? fmt::format("[{}]", number) : fmt::format("({})", number);
    if (pawn != yard && own > 1) label = fmt::format("{}{}{}", number, theme_.symbols.times, own);
    if (!others.empty()) label = fmt::format("{})", number);
    grid_.put(point, label, pawn_style(view_.mover));
    put_sharers(point, others);
  }

  Grid& grid_;
  Point corner_;
  const Theme& theme_;
  const Rules& rules_;
  const BoardView& view_;
  BoardShape shape_;
  std::vector<Pile> piles_;
};

}  // namespace

BoardView board_view_of(const Position& position) {
  BoardView view;
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour)) view.pawns[colour].push_back(pawn);
  }
  view.mover = position.turn().value_or(Colour::red);
  return view;
}

void draw_board(Grid& grid, Point corner, const Theme& theme, const Rules& rules,
                const BoardView& view) {
  draw_empty_board(grid, corner, theme, rules);
  PawnPainter(grid, corner, theme, rules, view).draw();
}

}  // namespace ludo
