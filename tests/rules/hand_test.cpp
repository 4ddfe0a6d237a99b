// Steps in hand, and the options that came with them. The worked cases check the moves themselves.
#include "rules/hand_ends.hpp"
#include "rules/squares.hpp"
#include "rules/threats.hpp"
#include "support/check.hpp"
#include "support/positions.hpp"

namespace ludo::test {
namespace {

using enum Colour;

TEST_CASE("an outcome says who goes on and why, what lapsed, and what a third six cost") {
  const Turn catching("parchis pawns=2", "red=5,60 yellow=0,43 turn=red", 4);
  CHECK(after_move(catching.rules, catching.position, catching.move(5)).sequel ==
        Sequel::next_step);
  const Turn late("parchis pawns=2", "red=0,56 yellow=0,26 turn=red", 4);
  const Outcome lapsed = after_move(late.rules, late.position, late.move(56));
  CHECK((lapsed.lapsed == Hand{20} && lapsed.sequel == Sequel::next_player));
  const Turn earned("parchis pawns=2", "red=5,60 yellow=0,0 turn=red sixes=1 steps=20 again=1", 0);
  CHECK(after_move(earned.rules, earned.position, earned.move(5)).sequel ==
        Sequel::again_as_earned);

  const Turn third("parchis pawns=2", "red=5,60 yellow=0,0 turn=red sixes=2 last=60", 6);
  CHECK(after_pass(third.rules, third.position, third.roll).sent_back == 60);
  const Turn saved("indian", "red=0,0,0,5 yellow=0,0,0,0 turn=red", 6);
  CHECK(after_pass(saved.rules, saved.position, saved.roll).sequel == Sequel::six_saved);
}

TEST_CASE("a roll with steps in hand has no moves, and neither has a hand that is empty") {
  CHECK(Turn("parchis pawns=1", "red=5 yellow=0 turn=red steps=20", 3).moves.empty());
  CHECK(Turn("parchis pawns=1", "red=5 yellow=0 turn=red", 0).moves.empty());
}

TEST_CASE("a pawn that can't move says why") {
  CHECK(Turn("indian", "red=0,0,0,5 yellow=0,0,0,0 turn=red", 6).stuck(5).obstacle ==
        Obstacle::six_saved);
  CHECK(Turn("parchis", "red=0,5,5,20 yellow=0,0,0,0 turn=red", 6).stuck(20).obstacle ==
        Obstacle::must_open_blockade);
  CHECK(Turn("parchis pawns=2", "red=5,8 yellow=0,42 turn=red", 3).stuck(5).obstacle ==
        Obstacle::square_full);
}

TEST_CASE("a path goes round the ring again, and straight home after a catch") {
  const auto path = [](const Turn& turn, Progress from) {
    const Path steps = path_of(turn.rules, turn.move(from));
    return std::vector(steps.begin(), steps.end());
  };
  CHECK(path({"quick", "red=0,0,1,50 yellow=0,0,1,1 turn=red", 4}, 50) ==
        std::vector{51, -1, 1, 2});
  CHECK(path({"classic pawns=1 capture_goes_home=true", "red=28 yellow=4 turn=red", 2}, 28) ==
        std::vector{29, 30, 57});
}

TEST_CASE("a hand is a choice only if it can end in more than one position") {
  const auto ends = [](const Turn& turn) {
    return ends_of_hand(turn.rules, turn.position, turn.moves).size();
  };
  const Turn alone("indian pawns=1", "red=5 yellow=0 turn=red sixes=1", 3);
  CHECK((alone.moves.size() == 2 && ends(alone) == 1));
  CHECK_FALSE(is_choice(alone.rules, alone.position, alone.moves));
  const Turn catching("indian pawns=1", "red=5 yellow=34 turn=red sixes=1", 3);
  CHECK(is_choice(catching.rules, catching.position, catching.moves));
  CHECK(ends({"indian pawns=2", "red=5,20 yellow=0,0 turn=red sixes=1", 3}) == 4);
}

TEST_CASE("a six threatens although it is saved, and as a seven with all pawns out") {
  const auto rolls = [](const char* house, const char* text, Progress pawn) {
    const Rules rules = rules_of(house);
    std::vector<int> pips;
    for (const Threat& threat : threats_to(rules, position_of(rules, text), red, pawn))
      pips.push_back(threat.roll.pips);
    return pips;
  };
  CHECK(rolls("indian pawns=1", "red=36 yellow=4 turn=red", 36) == std::vector{6});
  CHECK(rolls("parchis pawns=1", "red=45 yellow=4 turn=red", 45) == std::vector{6});
  CHECK(rolls("parchis pawns=1", "red=44 yellow=4 turn=red", 44).empty());
}

TEST_CASE("a pawn is threatened from behind a start, and by one that goes round again") {
  const auto threatened = [](const char* text, Progress pawn) {
    const Rules rules = rules_of("classic pawns=1 capture_first=true");
    return is_threatened(rules, position_of(rules, text), red, pawn);
  };
  // Red's 26 is the square behind yellow's start.
  CHECK(threatened("red=32 yellow=-1 turn=red caught=yellow", 32));
  CHECK_FALSE(threatened("red=33 yellow=-1 turn=red", 33));
  CHECK(threatened("red=26 yellow=46 turn=red", 26));
  CHECK(threatened("red=30 yellow=50 turn=red", 30));
  CHECK_FALSE(threatened("red=31 yellow=50 turn=red", 31));
  CHECK_FALSE(threatened("red=30 yellow=50 turn=red caught=yellow", 30));
}

TEST_CASE("board 68 has its printed numbers") {
  constexpr Track track = track_of(Board::ring68);
  const auto start_of = [&](Colour colour) {
    return printed_number(track.ring_square(colour, start_square));
  };
  CHECK(std::vector{start_of(yellow), start_of(blue), start_of(red), start_of(green)} ==
        std::vector{5, 22, 39, 56});
  CHECK(printed_number(track.ring_square(yellow, track.ring_end)) == 68);
}

TEST_CASE("each bad mix of options is refused with its cause") {
  using enum Conflict::Cause;
  for (const auto& [text, cause] : {std::pair("indian board=68", needs_board_52),
                                    {"indian star_squares=5", needs_no_stars},
                                    {"italian capture_goes_home=true", needs_a_lane},
                                    {"danish capture_goes_home=true", needs_no_stars},
                                    {"parchis board=52", needs_board_68},
                                    {"parchis star_squares=5", needs_board_52},
                                    {"parchis overshoot=bounce", needs_board_52},
                                    {"indian dice_count=2", needs_one_die},
                                    {"indian third_six=play", needs_forfeit},
                                    {"indian roll_again_on=goal", needs_six_again},
                                    {"quick pawns=1", more_than_pawns},
                                    {"quick stacking=none", too_many_on_start},
                                    {"quick stack_on_start=false", too_many_on_start},
                                    {"quick pawns_out=3 max_stack=2", too_many_on_start},
                                    {"parchis start_out=true pawns_out=3", too_many_on_start}}) {
    CHECK_MESSAGE(find_conflict(rules_of(text)).value().cause == cause, std::string(text));
  }
}

TEST_CASE("a field that doesn't fit the rules or the pawns is refused with its cause") {
  using enum PositionError::Cause;
  for (const auto& [house, more, cause] : {std::tuple("classic", "steps=3", unused_field),
                                           {"classic", "caught=red", unused_field},
                                           {"indian", "sixes=1 last=5", unused_field},
                                           {"parchis", "again=1", needs_steps},
                                           {"parchis", "steps=9", no_such_step},
                                           {"parchis", "last=5", needs_sixes},
                                           {"parchis", "steps=10,10,10,10,10", too_many_steps},
                                           {"indian", "caught=red,red", done_twice},
                                           {"parchis", "sixes=1 last=6", no_such_pawn},
                                           {"parchis", "later=red:1", no_such_pawn}}) {
    PositionError error;
    INFO(std::string(more));
    CHECK_FALSE(parse_position(rules_of(house),
                               std::string("red=0,0,0,5 yellow=0,0,0,0 turn=red ") + more, &error));
    CHECK(error.cause == cause);
  }
}

}  // namespace
}  // namespace ludo::test
