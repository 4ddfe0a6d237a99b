#include "grid/grid.hpp"

#include "support/check.hpp"

namespace ludo::test {
namespace {

TEST_CASE("drawing is clipped at every edge") {
  Grid grid({4, 1}, false);
  grid.put({-2, 0}, "abcde李");
  grid.put({0, 1}, "below");
  grid.fill({{-5, -5}, {6, 50}}, {});
  CHECK(grid.row_text(0) == " de");
}

TEST_CASE("overwriting half of a wide glyph clears the other half") {
  Grid grid({6, 1}, false);
  CHECK(grid.put({0, 0}, "李小龍") == Point{6, 0});
  grid.put({1, 0}, "ab");
  CHECK(grid.row_text(0) == " ab 龍");
}

TEST_CASE("no control character gets into a cell, and in ASCII nothing else does") {
  Grid grid({9, 1}, true);
  grid.put({0, 0}, "Zoë\x1b[1m●");
  CHECK(grid.row_text(0) == "Zoe?[1m?");
}

TEST_CASE("a click stands for what was last put there") {
  Grid grid({9, 3}, false);
  grid.on_click({{0, 0}, {4, 2}}, Key::space);
  grid.on_click({{3, 1}, {2, 1}}, Pick{7});
  CHECK(grid.click_at({3, 0}) == ClickAction(Key::space));
  CHECK(grid.click_at({3, 1}) == ClickAction(Pick{7}));
  CHECK(grid.click_at({4, 0}) == ClickAction(Key::click));
}

}  // namespace
}  // namespace ludo::test
