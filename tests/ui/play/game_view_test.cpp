// What a game looks like, at each size, and what a click on it does.
#include <set>

#include "support/check.hpp"
#include "ui/kit/big_letters.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/screens.hpp"

namespace ludo::test {
namespace {

using enum Colour;

constexpr std::array window_sizes{smallest_window, Size{46, 19}, Size{40, 24}, Size{50, 18},
                                  Size{64, 22},    Size{80, 18}, usual_window, Size{100, 30},
                                  Size{120, 40},   Size{200, 60}};

Point square_in(Size window, Colour colour, Progress progress) {
  return game_layout(window, Board::ring52)
      .board.square(track_of(Board::ring52), colour, progress)
      .middle();
}

TEST_CASE("the board grows with the window, fits in it, and is centred with its panel") {
  for (const Board board : {Board::ring52, Board::ring40}) {
    const auto cells = [&](Size window) {
      const Size size = game_layout(window, board).board.size();
      return size.width * size.height;
    };
    CHECK(cells(usual_window) < cells({120, 40}));
    CHECK(cells({120, 40}) < cells({200, 60}));
    for (int width = smallest_window.width; width <= 200; ++width) {
      for (int height = smallest_window.height; height <= 60; ++height) {
        const GameLayout layout = game_layout({width, height}, board);
        const Rect area = layout.board.area();
        const auto is_in_frame = [&](Rect rect) {
          return layout.frame.contains(rect.corner) &&
                 layout.frame.contains(rect.at(rect.size.width - 1, rect.size.height - 1));
        };
        REQUIRE((is_in_frame(area) && is_in_frame(layout.side) && is_in_frame(layout.keys)));
        REQUIRE((!area.contains(layout.keys.corner) && !area.contains(layout.side.corner)));
        REQUIRE(Size{width, height}.holds(layout.frame.size));
        REQUIRE(std::abs((2 * layout.frame.corner.x) + layout.frame.size.width - width) <= 1);
      }
    }
  }
  CHECK(game_layout({100, 30}, Board::ring52).board.square_size() == Size{4, 2});
}

TEST_CASE("at every size a move can be read and clicked, and the cursor is on it, off the board") {
  for (const Size window : window_sizes) {
    INFO(window.width);
    const auto in_window = [&] {
      Viewer viewer = choosing();
      viewer.resize(window);
      return viewer;
    };
    const Grid grid = in_window().grid();
    CHECK(grid.cursor == place_of(grid, "catch Yellow"));
    CHECK_FALSE(game_layout(window, Board::ring52).board.area().contains(grid.cursor));
    CHECK_HAS(text_of(grid), "? help  q quit");
    CHECK(in_window().click("catch Yellow").get<Submission>() == Submission{red, PickMove{20}});
    CHECK(in_window().click(square_in(window, red, 5)).get<Submission>() ==
          Submission{red, PickMove{5}});
    CHECK(in_window().click(square_in(window, red, 23)).get<Submission>() ==
          Submission{red, PickMove{20}});
    CHECK_FALSE(in_window().click(square_in(window, red, 40)).get<Submission>());
  }
}

TEST_CASE(
    "the die, the faces of a real die, the keys that are shown and those in the help can be clicked") {
  Setup setup = setup_of("classic", "human,easy", three_moves);
  CHECK(Viewer(setup).click(" ?  ").get<Submission>() == Submission{red, RollDie{}});
  CHECK(Viewer(setup).click("quit").has<Quit>());
  Viewer viewer(setup);
  viewer.click("help");
  viewer.click("Hand a seat");
  CHECK_HAS(viewer.text(), "who plays each colour");
  setup.dice = DiceMode::manual;
  CHECK(Viewer(setup).click("5   6").get<Submission>() == Submission{red, RollDie{Roll{5}}});
}

TEST_CASE("a pawn that can't move says why in the list, and so does a click on it") {
  Viewer viewer(setup_of("classic", "human,easy", three_moves));
  viewer.send(Rolled{red, Roll{4}});
  CHECK_HAS(viewer.text(), "in the lane: needs 3 or less");
  viewer.resize(smallest_window);
  CHECK_FALSE(viewer.click(square_in(smallest_window, red, 54)).get<Submission>());
  CHECK_HAS(viewer.text(), "It can't move: needs 3 or less.");
}

TEST_CASE("on a person's turn there is a line for what each of the others did, on a phone too") {
  Game game(setup_of("mobile", "human:Ada,fox,human:Bo,duck",
                     "red=0,5,20,30 green=0,0,0,0 yellow=0,0,0,3 blue=0,0,0,15 turn=green"));
  play(game, 6);
  play(game, 2);
  play(game, 6, 3);
  play(game, 1);
  play(game, 3);
  play(game, 1, 18);
  for (const Size window :
       {Size{46, 19}, Size{40, 24}, usual_window, Size{100, 30}, Size{200, 60}}) {
    Viewer viewer(game, {.speed = Speed::instant, .remarks = false});
    viewer.resize(window);
    for (const bool has_rolled : {false, true}) {
      if (has_rolled) viewer.send(Rolled{red, Roll{2}});
      const Grid grid = viewer.grid();
      const int first = place_of(grid, "came out").y;
      CHECK_HAS(grid.row_text(first), "Fox  ");
      CHECK_HAS(grid.row_text(first), "6 2");
      CHECK_HAS(grid.row_text(first + 1), "reached safety");
      CHECK_HAS(grid.row_text(first + 2), "caught Ada!");
    }
  }
}

TEST_CASE("moves that read the same say which pawn they are for") {
  Viewer viewer(setup_of("classic", "human,easy", "red=0,5,20,30 yellow=0,0,0,0 turn=red"));
  viewer.send(Rolled{red, Roll{2}});
  for (const char* line : {"1▌ go 2 forward, front pawn", "2▌ go 2 forward, middle pawn",
                           "3▌ go 2 forward, back pawn"})
    CHECK_HAS(viewer.text(), line);
  Viewer of_four(setup_of("classic", "human,easy", "red=2,5,20,30 yellow=0,0,0,0 turn=red"));
  of_four.send(Rolled{red, Roll{2}});
  CHECK_HAS(of_four.text(), "2▌ go 2 forward, second pawn");
  CHECK_HAS(of_four.text(), "3▌ go 2 forward, third pawn");
}

TEST_CASE("in the smallest window four moves share a row, and none is cut") {
  Viewer viewer(setup_of("classic", "human,easy", "red=3,5,20,30 yellow=0,8,8,49 turn=red"));
  viewer.resize(smallest_window);
  viewer.send(Rolled{red, Roll{3}});
  CHECK_HAS(viewer.text(), "2 catch");
  CHECK_HAS(viewer.text(), "4 +3");
  CHECK_FALSE(contains(viewer.text(), ".."));
}

TEST_CASE("four moves with long names all stay inside the smallest window") {
  Viewer viewer(
      setup_of("indian", "human,easy,easy,easy",
               "red=0,5,20,50 green=0,0,11,30 yellow=0,0,3,28 blue=0,0,0,15 turn=red sixes=1"));
  viewer.resize(smallest_window);
  viewer.send(Rolled{red, Roll{4}});
  CHECK_HAS(viewer.text(), "4 out (6)");
}

TEST_CASE("the warning of a third six is whole in the smallest window, with real dice too") {
  Setup setup =
      setup_of("parchis", "human,easy", "red=0,0,0,20 yellow=0,0,0,0 turn=red sixes=2 last=20");
  setup.dice = DiceMode::manual;
  Viewer viewer(setup);
  viewer.resize({46, 22});
  CHECK_HAS(viewer.text(), "Beware");
  CHECK_HAS(viewer.text(), "its yard.");
  CHECK_HAS(viewer.text(), "easy bot");  // in the board's last row
  CHECK(viewer.click(" 5 ").get<Submission>() == Submission{red, RollDie{Roll{5}}});
}

TEST_CASE("a forced move is shown before it plays itself") {
  Viewer viewer(setup_of("kids", "human,easy", "red=0,5 yellow=0,0 turn=red"), Speed::normal);
  viewer.send(Rolled{red, Roll{3}});
  CHECK_FALSE(viewer.wait(400ms).has<Proceed>());
  CHECK_HAS(viewer.text(), "Only one move");
  CHECK(viewer.grid().at(square_in(usual_window, red, 8)).text == "●");
  CHECK(viewer.wait(5s).has<Proceed>());
}

/// The text of each frame until the screen is still.
std::vector<std::string> frames_after(Viewer& viewer, const Event& event) {
  std::vector<std::string> frames;
  for (Effects effects = viewer.send(event); effects.has<Wake>(); effects = viewer.send(Tick{})) {
    frames.push_back(viewer.text());
    viewer.now = effects.get<Wake>()->at;
  }
  return frames;
}

TEST_CASE("the die tumbles, a pawn walks square by square, and the one it catches flies back") {
  Viewer viewer(setup_of("classic", "easy,easy", three_moves), Speed::normal);
  const auto tumbling = frames_after(viewer, Rolled{red, Roll{3}});
  CHECK(std::set(tumbling.begin(), tumbling.end()).size() == 3);

  viewer.send(Moved{red, 20});
  for (const Progress step : {21, 22}) {
    CHECK(viewer.grid().at(square_in(usual_window, red, step)).text == "R");
    viewer.wait(beat_of(Speed::normal));
  }
  viewer.wait(beat_of(Speed::normal));
  CHECK_HAS(viewer.grid().row_text(2), "Red catches Yellow!");
  CHECK_HAS(viewer.text(), "Caught!");
  const Point socket = game_layout(usual_window, Board::ring52).board.socket(yellow, 2).middle();
  CHECK(viewer.grid().at(socket).text == "○");
  viewer.wait(10s);
  CHECK(viewer.grid().at(socket).text == "Y");
}

TEST_CASE("a win has confetti before the result, which has the places and the captures") {
  for (const Size window : window_sizes) {
    Viewer viewer(setup_of("kids", "human:Ada,medium", "red=56,57 yellow=0,9 turn=red"),
                  Speed::normal);
    viewer.resize(window);
    frames_after(viewer, Rolled{red, Roll{1}});
    const auto frames = frames_after(viewer, Moved{red, 56});
    CHECK(std::ranges::any_of(frames, [](const auto& text) { return contains(text, "Home!"); }));
    CHECK_HAS(frames.back(), "Ada wins!");
    CHECK(frames.back() != frames[frames.size() - 5]);
    for (const char* part : {"Ada wins!", "1st", "2nd", "caught", "r rematch"})
      CHECK_HAS(viewer.text(), part);
  }
}

TEST_CASE("a win is written large where the window and the font allow it") {
  const auto size_of = [](const char* text, Size room) {
    const auto big = BigText::fitting(text, room, full_theme());
    return big ? big->size() : Size{};
  };
  CHECK(size_of("Bo!", {20, 3}) == Size{9, 3});
  CHECK(size_of("Bo!", {20, 9}) == Size{18, 5});
  for (const Size room : {Size{8, 9}, Size{20, 2}, Size{20, -3}})
    CHECK(size_of("Bo!", room) == Size{});
  CHECK(size_of("Zoë", {80, 9}) == Size{});
}

TEST_CASE("the board marks what moved since the person's last turn, until they roll") {
  Viewer viewer(setup_of("classic", "human,easy", "red=0,0,5,20 yellow=0,0,0,8 turn=yellow"));
  const auto cell_at = [&](Progress progress) {
    return viewer.grid().at(square_in(usual_window, yellow, progress));
  };
  viewer.send(Rolled{yellow, Roll{3}});
  viewer.send(Moved{yellow, 8});
  CHECK((cell_at(8).text == "·" && cell_at(10).text == "·" && cell_at(7).text == " "));
  viewer.send(Rolled{red, Roll{6}});
  CHECK(cell_at(8).text == " ");
}

TEST_CASE("the log scrolls back, stays there while play goes on, and opens as a page") {
  Game game(setup_of("classic", "human:Ada,easy", "red=0,0,0,1 yellow=0,0,0,0 turn=red"));
  for (const int pips : {5, 1, 4, 1, 3, 1, 2, 1}) play(game, pips);
  Viewer viewer(game, {.speed = Speed::instant});
  CHECK_FALSE(contains(viewer.text(), "Ada     5"));
  for (int page = 0; page < 3; ++page) viewer.send(Key::page_up);
  CHECK_HAS(viewer.text(), "Ada     5");
  viewer.send(Rolled{red, Roll{1}});
  viewer.send(Moved{red, 15});
  CHECK_HAS(viewer.text(), "Ada     5");
  viewer.click("newer lines");
  CHECK_HAS(viewer.text(), "Ada     1");
  viewer.press('l');
  CHECK_HAS(viewer.text(), "Ada begins.");
}

TEST_CASE("any name is cut to fit and leaves the panel aligned") {
  for (const std::string& name : {std::string("Zoë"), std::string("李小龍"), std::string(200, 'W'),
                                  std::string("\x1b[2J\x07")}) {
    const Grid grid = Viewer(setup_of("classic", "human:" + name + ",human", three_moves)).grid();
    CHECK(place_of(grid, "⌂ 0") == Point{76, 4});
    CHECK(printable(grid.row_text(4)) == grid.row_text(4));
  }
}

}  // namespace
}  // namespace ludo::test
