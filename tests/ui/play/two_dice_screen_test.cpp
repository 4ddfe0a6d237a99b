// Two dice on the full screen.
#include "support/check.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

Viewer after_rolling(const char* rules, const char* position, Roll roll) {
  Viewer viewer(setup_of(rules, "human,medium", position));
  viewer.send(Rolled{red, roll});
  return viewer;
}

Action submitted_by(const Effects& effects) {
  return request_of<Submission>(effects).action;
}

/// How many pips are lit, and how many dim.
std::pair<int, int> pips_in(const Grid& grid, const Theme& theme) {
  std::pair<int, int> pips;
  const Rect side = game_layout(grid.size(), Board::ring52).side;
  for (int cell = 0; cell < side.size.width * side.size.height; ++cell) {
    const Cell& each = grid.at(side.at(cell % side.size.width, cell / side.size.width));
    if (each.text == theme.symbols.pip) ++(each.style == theme.die ? pips.first : pips.second);
  }
  return pips;
}

TEST_CASE("both dice show, and a used one dims, in every theme and in small windows") {
  Viewer viewer = after_rolling("nigerian", "red=0,0,9,30 yellow=0,0,0,0 turn=red", {2, 5});
  CHECK(pips_in(viewer.grid(), full_theme()) == std::pair(7, 0));
  viewer.send(Moved{red, 9, 5});
  for (const Size window : {usual_window, phone_windows[0], phone_windows[1]}) {
    viewer.resize(window);
    for (const Theme& theme : every_theme()) {
      if (!theme.ascii) CHECK(pips_in(viewer.grid(theme), theme) == std::pair(2, 5));
    }
  }
}

TEST_CASE("the board marks where the rest of the hand could go") {
  const Viewer viewer = after_rolling("nigerian", "red=0,0,10,30 yellow=0,0,0,0 turn=red", {2, 5});
  const Grid grid = viewer.grid();
  const auto sign_on = [&](Progress square) {
    const BoardShape board = game_layout(usual_window, Board::ring52).board;
    return grid.at(board.square(track_of(Board::ring52), red, square).middle()).text;
  };
  CHECK(sign_on(35) == "●");
  CHECK((sign_on(37) == "+" && sign_on(12) == "+" && sign_on(15) != "+"));
}

TEST_CASE("a move that wastes a step is marked, and must be picked twice") {
  Viewer viewer = after_rolling("nigerian", "red=51,53,57,57 yellow=0,0,0,0 turn=red", {2, 5});
  viewer.press('2');
  CHECK_HAS(viewer.text(), "wastes 5");
  viewer.wait(1s);
  SUBCASE("the other step is played at once") {
    CHECK(submitted_by(viewer.press('1')) == Action(PickMove{51, 5}));
  }
  SUBCASE("the wasteful one after a warning") {
    CHECK_FALSE(viewer.press('2').has<Submission>());
    CHECK_HAS(viewer.text(), "That wastes the 5, which another move would let you play.");
    viewer.wait(1s);
    CHECK(submitted_by(viewer.send(Key::enter)) == Action(PickMove{51, 2}));
  }
}

TEST_CASE("the rest of a hinted hand is highlighted in its turn, and is no unaided choice") {
  Viewer viewer = after_rolling("nigerian", "red=0,5,20,54 yellow=0,0,0,3 turn=red", {3, 6});
  viewer.press('h');
  viewer.send(Hinted{red});
  const Advice advice = viewer.screen().tutor.given_hint()->moves.back();
  viewer.send(Moved{red, advice.move.from, advice.move.step});
  const Move later = advice.rest.at(0).move;
  CHECK(viewer.screen().picker.highlight() == later);
  viewer.send(Moved{red, later.from, later.step});
  CHECK_FALSE(viewer.screen().playback.game().plays().back().unaided);
}

TEST_CASE("a pawn's shortest name still tells of its catch") {
  Viewer viewer = after_rolling("nigerian", "red=0,5,20,30 yellow=0,0,10,49 turn=red", {3, 6});
  viewer.resize(smallest_window);
  CHECK_HAS(viewer.text(), "catch");
}

TEST_CASE("a hand whose orders all end alike asks nothing, and undo takes back one choice") {
  Game alone(setup_of("parcheesi", "human,medium", "red=0,0,0,30 yellow=0,0,0,0 turn=red"));
  feed(alone, Rolled{red, {2, 4}});
  CHECK((alone.moves().size() == 2 && alone.need() == Need::nothing));

  Game game(setup_of("parcheesi", "human,medium", "red=0,0,9,30 yellow=0,0,0,0 turn=red"));
  for (const Event& event :
       {Event(Rolled{red, {2, 4}}), Event(Moved{red, 9, 2}), Event(Moved{red, 30, 4})})
    feed(game, event);
  feed(game, game.undo().value());
  CHECK(game.position().steps() == Hand{4});
  feed(game, game.undo().value());
  CHECK(game.roll() == Roll{2, 4});
}

TEST_CASE("five steps and every pawn's moves fit 80x24") {
  for (const std::string base : {"parcheesi", "nigerian"}) {
    const Viewer viewer(
        setup_of(base + " capture_goes_home=true capture_bonus=20 goal_bonus=10",
                 "human,medium,medium,medium",
                 "red=3,9,30," + std::string(base == "nigerian" ? "57" : "72") +
                     " green=0,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 turn=red steps=3,4,4,10,20"));
    CHECK_HAS(viewer.text(), "▐20▌▐10▌▐4▌▐4▌▐3▌");
    const int hand_row = place_of(viewer.grid(), "▐20▌").y;
    for (int number = 1; number <= 3; ++number)
      CHECK_HAS(viewer.grid().row_text(hand_row + number), "▐" + std::to_string(number) + "▌");
  }
}

TEST_CASE("real dice take two keys, which may be the same, and the first can be taken back") {
  Setup setup = setup_of("nigerian", "human,medium", "red=0,0,9,30 yellow=0,0,0,0 turn=red");
  setup.dice = DiceMode::manual;
  Viewer viewer(setup, Speed::normal);
  viewer.wait(2s);
  CHECK_FALSE(viewer.press('3').has<Submission>());
  CHECK_HAS(viewer.text(), "Type the other");
  viewer.send(Key::backspace);
  CHECK_FALSE(viewer.press('4').has<Submission>());
  viewer.wait(100ms);
  CHECK(submitted_by(viewer.press('4')) == Action(RollDie{Roll{4, 4}}));
}

}  // namespace
}  // namespace ludo::test
