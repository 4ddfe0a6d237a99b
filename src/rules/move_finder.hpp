// Which moves a roll or a hand allows. One code path decides both a move and the reason for having
// none: each rule in turn strikes out the pawns that it stops. The code is in a header so that a
// loop over millions of rolls can inline it.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "ludo/moves.hpp"
#include "rules/landings.hpp"
#include "rules/parted.hpp"
#include "rules/roll.hpp"

namespace ludo {

template <typename Squares>
class MoveFinder {
public:
  /// The game must not be over. The arguments must outlive the finder.
  MoveFinder(const Rules& rules, const BoardMasks<Squares>& masks,
             const Occupancy<Squares>& occupancy, const Position& position)
      : rules_(rules),
        masks_(masks),
        position_(position),
        view_(rules, masks, occupancy, position) {
    for (const Progress pawn : own_pawns()) own_ |= only(pawn);
    own_ &= ~only(PositionEditor::no_pawn);
    if (is_on_68()) survey_68();
  }

  const RingView<Squares>& view() const { return view_; }

  /// Replaces `moves` with the legal ones. The position must await the roll.
  void list_moves(Roll roll, MoveList& moves) const {
    list_moves(roll, moves, [](const Squares&, int, Obstacle, const Squares&) {});
  }

  /// Also calls `on_stuck(origins, step, obstacle, squares at fault)` for the pawns that a step
  /// can't move.
  template <typename OnStuck>
  void list_moves(Roll roll, MoveList& moves, const OnStuck& on_stuck) const {
    moves.clear();
    if (!is_wide<Squares> || is_lone_step(rules_, roll)) {
      // A list of fixed length lets the compiler take out the loops over the steps.
      assert(roll.pips >= 1 && roll.pips <= die_faces);
      if (roll.pips < 1 || roll.pips > die_faces) __builtin_unreachable();
      std::array filters{filter_for(own_, roll.pips, roll, on_stuck)};
      add_moves(moves, roll, filters, on_stuck);
    } else {
      list_moves_of_hand(roll, moves, on_stuck);
    }
  }

private:
  /// The progresses from which one step can still be played.
  struct Filter {
    int step = 0;
    Squares left = 0;

    template <typename OnStuck>
    void stop(const Squares& origins, Obstacle obstacle, const OnStuck& on_stuck,
              const Squares& at_fault = 0) {
      on_stuck(left & origins, step, obstacle, at_fault);
      left &= ~origins;
    }
  };

  using HandFilters = SmallList<Filter, step_lengths.size()>;

  static Squares only(Progress progress) { return ludo::only<Squares>(progress); }

  bool is_on_68() const { return is_wide<Squares> && rules_.board == Board::ring68; }
  [[gnu::noinline]] void survey_68() {
    const Squares in_lane =
        own_stacks(2) & between<Squares>(masks_.track.ring_end, masks_.track.home);
    const bool lane_is_shut = rules_.stacking == Stacking::blockade && rules_.blockade_stops_owner;
    on_68_ = {.occupied = view_.opponents().any | view_.allies().any | in_lane,
              .walls = view_.walls() | only_if(lane_is_shut, in_lane),
              .pairs_in_lane = in_lane};
  }

  template <typename OnStuck>
  [[gnu::noinline]] void list_moves_of_hand(Roll roll, MoveList& moves,
                                            const OnStuck& on_stuck) const {
    if (is_saved(rules_, position_, roll)) {
      Filter filter{roll.pips, own_};
      filter.stop(only(masks_.track.last), Obstacle::at_the_end, on_stuck);
      filter.stop(own_, Obstacle::six_saved, on_stuck);
      return;
    }
    const Hand hand = steps_with(rules_, position_, roll);
    HandFilters filters;
    for (Hand left = hand; !left.empty(); left.remove_all(filters.back().step))
      filters.push_back(filter_for(own_, left.shortest(), roll, on_stuck));
    if (rules_.entry_sum || rules_.capture_goes_home) {
      if (const int sum = sum_of_dice(rules_, hand); sum != 0)
        add_both_dice(filters, sum, roll, on_stuck);
    }
    add_moves(moves, roll, filters, on_stuck);
  }

  /// Adds the step that uses both dice at once, for the pawn that may or must take it.
  template <typename OnStuck>
  void add_both_dice(HandFilters& filters, int sum, Roll roll, const OnStuck& on_stuck) const {
    if (rules_.entry_sum && rules_.entry_rolls.contains(sum) && has(own_, yard))
      filters.push_back(filter_for(only(yard), sum, roll, on_stuck));
    if (!rules_.capture_goes_home) return;

    // A lone pawn can't stop halfway to capture, since the other die would be left unplayed.
    Squares movable = 0;
    for (const Filter& filter : filters) movable |= filter.left;
    if (movable == 0 || without_lowest(movable) != 0 ||
        (movable & (only(yard) | own_stacks(2))) != 0)
      return;
    const Filter both = filter_for(movable, sum, roll, on_stuck);
    if (both.left == 0) return;
    filters.clear();
    filters.push_back(both);
  }

  template <typename Filters, typename OnStuck>
  void add_moves(MoveList& moves, Roll roll, Filters& filters, const OnStuck& on_stuck) const {
    if (masks_.has_compulsion) apply_compulsion(filters, on_stuck);
    Squares movable = 0;
    for (const Filter& filter : filters) movable |= filter.left;
    for (; movable != 0; movable = without_lowest(movable)) {
      for (const Filter& filter : filters) {
        if (filters.size() == 1 || has(filter.left, lowest(movable)))
          add_move(view_, moves, lowest(movable), filter.step, roll);
      }
    }
  }

  template <typename OnStuck>
  Filter filter_for(const Squares& pawns, int step, Roll roll, const OnStuck& on_stuck) const {
    Filter filter{step, pawns};
    filter.stop(only(masks_.track.last), Obstacle::at_the_end, on_stuck);
    filter.stop(only_if(is_forfeited(rules_, position_, roll), own_), Obstacle::third_six,
                on_stuck);
    walk(filter, on_stuck);
    for_each_landing(step, [&](Arrival arrival, const auto& origins_of) {
      land(filter, arrival, origins_of, on_stuck);
    });
    if (is_on_68() && roll == no_roll) keep_parted(filter, on_stuck);
    return filter;
  }

  template <typename OnStuck>
  void keep_parted(Filter& filter, const OnStuck& on_stuck) const {
    for (const PartedPair& pair : position_.parted()) {
      const Progress target = pair.rear + filter.step;
      if (barred_square(position_, pair.rear) != target) continue;
      // A pawn that goes on from there to its yard or home doesn't end on that square.
      const Squares leads_on = view_.backfires(Arrival::walking) |
                               only_if(rules_.capture_goes_home, view_.prey(Arrival::walking));
      if (!has(leads_on, target))
        filter.stop(only(pair.rear), Obstacle::rejoins_blockade, on_stuck);
    }
  }

  template <typename OnStuck>
  void walk(Filter& filter, const OnStuck& on_stuck) const {
    using enum Obstacle;
    const Track& track = masks_.track;
    const int step = filter.step;
    filter.stop(only_if(!rules_.entry_rolls.contains(step), only(yard)), needs_entry_roll,
                on_stuck);
    // A bounce begins and ends in the lane, where nothing is in the way.
    if (rules_.overshoot == Overshoot::forbid || step > die_faces) {
      const Progress furthest =
          view_.goes_round() ? std::max(track.last - step, track.ring_end) : track.last - step;
      filter.stop((~Squares{0} << (furthest + 1)) & ~only_behind_start<Squares>(), overshoots,
                  on_stuck);
    }
    const Squares blockades = is_on_68() ? on_68_->walls : view_.walls();
    if (blockades != 0)
      filter.stop(passing(view_, blockades, step), blockade_in_the_way, on_stuck, blockades);
    if (rules_.board == Board::ring40) {
      const Squares at_home = own_ & (~Squares{0} << track.home);
      filter.stop(reaching(view_, at_home, step), home_square_taken, on_stuck);
      if (!rules_.finish_jump)
        filter.stop(passing(view_, at_home, step), home_pawn_in_the_way, on_stuck);
    }
  }

  /// Calls `visit(arrival, origins_of)` for each way in which the step can bring a pawn down.
  /// `origins_of` gives the pawns that come down on a set of squares in that way.
  template <typename Visit>
  void for_each_landing(int step, const Visit& visit) const {
    const bool entry_differs =
        masks_.has_rare_landings && rules_.entry_capture != EntryCapture::never;
    if (!entry_differs) {
      visit(Arrival::walking,
            [&](const Squares& squares) { return reaching(view_, squares, step); });
      if (!masks_.has_rare_landings) return;
    } else {
      visit(Arrival::walking,
            [&](const Squares& squares) { return walkers_from(view_, squares >> step); });
      visit(Arrival::coming_out,
            [&](const Squares& squares) { return (squares >> start_square) & only(yard); });
    }
    if (masks_.stars != 0)
      visit(Arrival::walking,
            [&](const Squares& squares) { return jumping_to(view_, squares, step); });
  }

  template <typename OnStuck, typename OriginsOf>
  void land(Filter& filter, Arrival arrival, const OriginsOf& origins_of,
            const OnStuck& on_stuck) const {
    using enum Obstacle;
    const auto close = [&](const Squares& squares, Obstacle obstacle) {
      filter.stop(origins_of(squares), obstacle, on_stuck, squares);
    };
    // Wide sets are slow to make, so it pays to ask first whether a pawn comes to those squares.
    const auto may_reach = [&](const Squares& squares) {
      return !is_wide<Squares> || (filter.left & origins_of(squares)) != 0;
    };
    if (is_on_68() && !may_reach(on_68_->occupied)) return;
    if (masks_.limits_stacks && may_reach(view_.allies().any)) {
      if (rules_.stacking == Stacking::none) close(view_.allies().any, no_stacking);
      if (rules_.max_stack < max_pawns) close(full_stacks(), stack_full);
      if (!rules_.stack_on_start) close(view_.allies().any & masks_.starts, no_stacking_on_start);
    }
    if (rules_.stacking == Stacking::blockade && view_.opponents().pairs != 0) {
      close(view_.opponents().pairs, blockade_on_target);
    }
    if (rules_.on_protected == OnProtected::forbid && may_reach(view_.opponents().any))
      close(view_.sheltered(arrival), protected_opponent);
    if (is_on_68()) {
      Squares full = view_.crowded();
      // A capture makes room, and a pawn that is sent back needs none.
      if (may_reach(full & view_.opponents().any))
        full &= ~view_.prey(arrival) & ~view_.backfires(arrival);
      close(full | on_68_->pairs_in_lane, square_full);
    }
  }

  template <typename Filters, typename OnStuck>
  void apply_compulsion(Filters& filters, const OnStuck& on_stuck) const {
    // If any step has a compulsory move, the other moves of all steps are stopped.
    const auto require = [&](Obstacle obstacle, const auto& compulsory_for) {
      Squares any = 0;
      for (const Filter& filter : filters) any |= filter.left & compulsory_for(filter.step);
      for (Filter& filter : filters)
        filter.stop(only_if(any != 0, ~compulsory_for(filter.step)), obstacle, on_stuck);
    };
    if (rules_.must_enter) {
      const Squares blocking = only_if(rules_.clear_start, (own_ & only(yard)) << start_square);
      require(Obstacle::must_clear_start, [&](int) { return blocking; });
      require(Obstacle::must_enter, [](int) { return only(yard); });
    }
    if (rules_.open_blockade && !has_two_dice(rules_)) {
      const Squares blockades = own_blockades();
      require(Obstacle::must_open_blockade,
              [&](int step) { return only_if(step == 6 || step == long_six, blockades); });
    }
    if (rules_.must_capture)
      require(Obstacle::must_capture, [&](int step) { return capturing(step); });
  }

  /// The progresses from which the step captures, if it is legal.
  [[gnu::noinline]] Squares capturing(int step) const {
    Squares origins = 0;
    for_each_landing(step, [&](Arrival arrival, const auto& origins_of) {
      if ((own_ & origins_of(view_.opponents().any)) != 0)
        origins |= origins_of(view_.prey(arrival) & ~view_.backfires(arrival));
    });
    return origins;
  }

  /// The progresses with at least that many of the mover's pawns.
  Squares own_stacks(int height) const {
    const auto& pawns = own_pawns();
    Squares stacks = 0;
    for (int top = height - 1; top < max_pawns; ++top)
      stacks |= only_if(pawns[top] == pawns[top + 1 - height], only(pawns[top]));
    return stacks;
  }

  Squares full_stacks() const {
    Squares full = rules_.max_stack == 2 ? own_stacks(2) : own_stacks(3);
    if (view_.goes_round()) {
      const int circuit = masks_.track.squares;
      full = (full & masks_.ring) | only_if(has(full, behind_start), only(circuit));
      full |= full << circuit;
    }
    return full & view_.allies().any;
  }

  Squares own_blockades() const {
    if (rules_.stacking != Stacking::blockade) return 0;
    return (own_stacks(2) & (masks_.ring | only_behind_start<Squares>())) |
           (is_on_68() ? on_68_->pairs_in_lane : Squares{0});
  }

  const PositionEditor::Places& own_pawns() const {
    return PositionEditor::places(position_, *position_.turn());
  }

  const Rules& rules_;
  const BoardMasks<Squares>& masks_;
  const Position& position_;
  Squares own_ = 0;  ///< the mover's pawns, those off the ring too
  RingView<Squares> view_;
  /// What every step needs on board 68, found once for a whole hand.
  struct Survey {
    Squares occupied;
    Squares walls;
    Squares pairs_in_lane;
  };
  std::optional<Survey> on_68_;
};

/// Calls `work` with the finder for a position. The game must not be over.
template <typename Work>
inline void with_move_finder(const Rules& rules, const Position& position, const Work& work) {
  with_squares_for(rules, [&]<typename Squares>(const Squares&) {
    const BoardMasks<Squares> masks(rules);
    const Occupancy<Squares> occupancy(rules.board, position);
    work(MoveFinder(rules, masks, occupancy, position));
  });
}

}  // namespace ludo
