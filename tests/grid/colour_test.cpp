#include "grid/colour.hpp"

#include "support/check.hpp"

namespace ludo::test {
namespace {

using enum ColourDepth;

TEST_CASE("a colour becomes the nearest of 256, and never one of the 16 that users redefine") {
  CHECK(colour_number(Ink(0xd4181f), full) == 160);
  CHECK(colour_number(Ink(0x5f87af), full) == 67);
  CHECK(colour_number(Ink(0x40444c), full) == 238);
  CHECK(colour_number(black_ink, full) == 16);
  CHECK(colour_number(white_ink, full) == 231);
}

TEST_CASE("of eight colours it keeps its hue, and a tint or a shade becomes white or black") {
  CHECK(colour_number(Ink(0xd55e00), eight) == 1);
  CHECK(colour_number(Ink(0x08802a), eight) == 2);
  CHECK(colour_number(Ink(0xf7a600), eight) == 3);
  CHECK(colour_number(Ink(0x0f5bd4), eight) == 4);
  CHECK(colour_number(Ink(0xffd3cf), eight) == 7);
  CHECK(colour_number(Ink(0x08551a), eight) == 0);
}

TEST_CASE("true colour is kept, but for the numbers that may be a palette's") {
  CHECK(colour_number(Ink(0x123456), direct) == 0x123456);
  CHECK(colour_number(black_ink, direct) > 255);
  CHECK(colour_number(own_ink, direct) == -1);
}

TEST_CASE("with eight colours a grey text takes the terminal's own colour, and black is not bold") {
  CHECK(degraded({.fore = Ink(0x585858)}, eight) == Style{});
  CHECK(degraded({Ink(0x111111), Ink(0xffffff), true}, eight) == Style{black_ink, Ink(0xe5e5e5)});
  CHECK(degraded({Ink(0xff0000), Ink(0x00ff00), true}, none) == Style{.bold = true});
}

}  // namespace
}  // namespace ludo::test
