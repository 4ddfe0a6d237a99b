#include "ui/board/board_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "base/text/text.hpp"
#include "rules/squares.hpp"
#include "ui/board/empty_board.hpp"
#include "ui/board/pawn_view.hpp"

namespace ludo {
namespace {

class PawnPainter {
public:
  PawnPainter(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules,
              const BoardView& view)
      : grid_(grid), shape_(shape), theme_(theme), rules_(rules), view_(view) {}

  void draw() {
    gather_piles();
    for (const Colour colour : all_colours) draw_name(colour);
    for (const PawnPlace& place : view_.trail) draw_trail(place);
    if (view_.preview) draw_preview(*view_.preview);
    if (view_.rival) draw_rival(*view_.rival);
    tag_piles();
    for (Square& square : squares_) {
      // The pile with a role leads, and then the largest.
      std::ranges::stable_sort(square.piles, std::greater(), [](const Pile& pile) {
        return std::pair(pile.role != Pile::Role::none, pile.count);
      });
      draw_piles(grid_, square.patch, theme_, square.piles);
    }
    if (view_.burst) draw_burst(*view_.burst);
    draw_flights();
  }

private:
  struct Square {
    Patch patch;
    std::vector<Pile> piles;
  };

  int in_yard(Colour colour) const {
    return static_cast<int>(std::ranges::count(view_.pawns[colour], yard));
  }

  Patch socket(Colour colour, int index) const {
    return shape_.socket(colour, index, has_plain_yards(theme_));
  }

  /// In the yard this is the last pawn's socket, as that pawn leaves first.
  Patch patch_at(PawnPlace place) const {
    if (place.at != yard) return shape_.square(place.colour, place.at);
    return socket(place.colour, std::max(0, in_yard(place.colour) - 1));
  }

  Square* square_at(Patch patch) {
    const auto found = std::ranges::find(squares_, patch, &Square::patch);
    return found != squares_.end() ? &*found : nullptr;
  }

  Pile* pile_at(Patch patch, Colour colour) {
    Square* square = square_at(patch);
    if (square == nullptr) return nullptr;
    const auto found = std::ranges::find(square->piles, colour, &Pile::colour);
    return found != square->piles.end() ? &*found : nullptr;
  }

  void add_pawn(Patch patch, Colour colour) {
    if (Pile* pile = pile_at(patch, colour)) {
      ++pile->count;
    } else if (Square* square = square_at(patch)) {
      square->piles.push_back({colour});
    } else {
      squares_.push_back({patch, {{colour}}});
    }
  }

  void gather_piles() {
    for (const Colour colour : all_colours) {
      int waiting = 0;
      for (const Progress pawn : view_.pawns[colour])
        add_pawn(pawn == yard ? socket(colour, waiting++) : shape_.square(colour, pawn), colour);
    }
    for (const PawnPlace& place : view_.moved) {
      if (Pile* pile = pile_at(patch_at(place), place.colour)) pile->moved = true;
    }
  }

  void tag_pile(Progress pawn, Pile::Role role, std::string tag, ClickAction press) {
    const Colour colour = *view_.turn;
    const Patch patch = patch_at({colour, pawn});
    if (Pile* pile = pile_at(patch, colour)) {
      pile->role = role;
      pile->tag = std::move(tag);
    }
    // Any pawn in the yard stands for the one that would come out.
    grid_.on_click((pawn == yard ? shape_.yard_area(colour) : patch).cells(), press);
  }

  void tag_piles() {
    for (std::size_t i = 0; i < view_.stuck.size(); ++i) {
      const bool tagged = view_.stuck[i] != yard;
      tag_pile(view_.stuck[i], tagged ? Pile::Role::stuck : Pile::Role::none,
               tagged ? stuck_tag(i) : "", Pick{static_cast<int>(i)});
    }
    for (std::size_t i = 0; i < view_.listed.size(); ++i) {
      const bool chosen = view_.preview && view_.preview->from == view_.listed[i];
      tag_pile(view_.listed[i], chosen ? Pile::Role::highlighted : Pile::Role::listed,
               std::to_string(i + 1), number_key(i));
    }
  }

  void draw_name(Colour colour) {
    if (shape_.is_flat() || view_.names[colour].empty()) return;
    const Patch area = shape_.yard_area(colour);

    const Theme::Player& styles = theme_.players[colour];
    const bool boxed = theme_.depth == ColourDepth::none;
    // In eight colours a pawn has the same colour as its yard.
    const Style lit = theme_.depth == ColourDepth::eight ? styles.court : styles.pawn;
    const Patch rim{area.x, area.y, area.width, boxed ? 2 : shape_.court(colour).y - area.y};
    put_centred(grid_, rim.middle(), " " + cut_to(view_.names[colour], area.width - 4) + " ",
                colour == view_.turn ? lit : styles.yard);
  }

  void draw_trail(PawnPlace place) {
    if (place.at == yard) return;
    const Point point = patch_at(place).middle();
    if (!grid_.contains(point)) return;
    // A star or a safe square keeps its sign, with the trail beside it.
    const std::string& sign = grid_.at(point).text;
    const bool signed_square = sign == theme_.symbols.safe || sign == theme_.symbols.star;
    const bool on_ring = track_of(rules_.board).on_ring(place.at) &&
                         place.at % track_of(rules_.board).quarter() != start_square;
    const Theme::Player& styles = theme_.players[place.colour];
    overlay(grid_, point + Point{signed_square ? 1 : 0, 0}, theme_.symbols.trail,
            on_ring || theme_.has_tints() ? styles.mark : styles.lane.fore);
  }

  void draw_preview(const Move& move) {
    const Colour colour = *view_.turn;
    paint(grid_, patch_at({colour, move.from}), theme_.path,
          [&](int, int) { return move.from != yard; });
    for (const Progress step : path_of(rules_, move)) {
      if (step == yard) continue;
      const Patch patch = patch_at({colour, step});
      paint(grid_, patch, theme_.path);
      grid_.put(patch.middle(), theme_.symbols.path, theme_.path);
    }
    if (move.jump && !move.landing.caught.empty()) point_at(move, move.landing);
    point_at(move, move.jump.value_or(move.landing));
  }

  void draw_rival(const Move& move) {
    const Colour colour = *view_.turn;
    for (const Progress step : path_of(rules_, move)) {
      if (step != yard && grid_.contains(patch_at({colour, step}).middle()) &&
          grid_.at(patch_at({colour, step}).middle()).style != theme_.path) {
        draw_trail({colour, step});
      }
    }
    const Patch end = patch_at({colour, move.jump.value_or(move.landing).at});
    paint(grid_, end, theme_.selected);
    put_centred(grid_, end.middle(), theme_.symbols.times, theme_.selected);
  }

  void point_at(const Move& move, const Landing& landing) {
    const Patch patch = patch_at({*view_.turn, landing.at});
    if (const auto listed = std::ranges::find(view_.listed, move.from);
        listed != view_.listed.end())
      grid_.on_click(patch.cells(), number_key(listed - view_.listed.begin()));
    Square* square = square_at(patch);
    if (square == nullptr) {
      put_centred(grid_, patch.middle(), fmt::format(">{}<", theme_.symbols.target), theme_.path);
      return;
    }
    const auto victim = std::ranges::find_if(
        square->piles, [&](const Pile& pile) { return landing.caught.contains(pile.colour); });
    (victim != square->piles.end() ? *victim : square->piles.front()).role = Pile::Role::target;
  }

  void draw_burst(const BoardView::Motion& burst) {
    constexpr int rays = 12;
    const Patch patch = patch_at(burst.place);
    for (int spark = 0; spark < 2 * rays; ++spark) {
      const double reach = (spark < rays ? 1.0 : 0.6) * (0.9 + (1.8 * burst.share)) * patch.width;
      const double angle = (spark + (spark < rays ? 0 : 0.5)) * 2 * std::numbers::pi / rays;
      const Point point =
          patch.middle() + Point{static_cast<int>(std::lround(reach * std::cos(angle))),
                                 static_cast<int>(std::lround(reach * std::sin(angle) / 2))};
      const auto on_pawn = [&](const Square& square) {
        return square.patch.cells().contains(point);
      };
      if (!shape_.area().contains(point) || std::ranges::any_of(squares_, on_pawn)) continue;
      overlay(grid_, point, theme_.symbols.sparks[spark < rays ? 0 : 1],
              theme_.players[burst.place.colour].mark);
    }
  }

  void draw_flights() {
    PerColour<int> flying;
    for (const auto& [place, share] : view_.flights) {
      const Patch from = patch_at(place);
      const Patch to = socket(place.colour, in_yard(place.colour) + flying[place.colour]++);
      const auto between = [part = share](int a, int b) {
        return static_cast<int>(std::lround(std::lerp(a, b, part)));
      };
      // By whole rows, so that the letter stays on the pawn.
      const Patch now{between(from.x, to.x), from.y + (2 * between(0, (to.y - from.y) / 2)),
                      from.width, from.height};
      draw_piles(grid_, now, theme_, {{place.colour}});
    }
  }

  Grid& grid_;
  const BoardShape& shape_;
  const Theme& theme_;
  const Rules& rules_;
  const BoardView& view_;
  std::vector<Square> squares_;
};

}  // namespace

BoardView board_view_of(const Position& position) {
  BoardView view;
  for (const Colour colour : all_colours) {
    for (const Progress pawn : position.pawns(colour)) view.pawns[colour].push_back(pawn);
  }
  return view;
}

void draw_board(Grid& grid, const BoardShape& shape, const Theme& theme, const Rules& rules,
                const BoardView& view) {
  draw_empty_board(grid, shape, theme, rules);
  PawnPainter(grid, shape, theme, rules, view).draw();
}

}  // namespace ludo
