#include "game/model/game.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/overloaded.hpp"
#include "game/model/head_start.hpp"
#include "rules/hand_ends.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"

namespace ludo {
namespace {

std::optional<Refusal> check_roll(const Game& game, Roll roll) {
  if (is_roll_of(game.dice_to_roll(), roll) && roll == ascending(roll)) return std::nullopt;
  return Refusal::no_such_roll;
}

}  // namespace

Game::Game(Setup setup)
    : setup_(std::move(setup)),
      seatings_{{setup_.seats}},
      chosen_seats_(setup_.seats),
      last_people_(setup_.seats),
      opening_(taken(setup_.seats)),
      dice_(setup_.dice) {
  // Without a set-up position, the turn means nothing until someone begins.
  const ColourSet seated = taken(setup_.seats);
  position_ = first_position(setup_, seated, clockwise(seated).front());
  if (setup_.position) first_player_ = position_.turn();
  await_roll_or_step();
}

void Game::reserve(std::size_t plays) {
  plays_.reserve(plays);
  history_.reserve(2 * plays);
}

const Move* Game::find_move(Progress from, std::optional<int> step) const {
  return ludo::find_move(rules(), moves_, from, step);
}

std::vector<SeatChanged> Game::seat_changes_before(std::size_t play) const {
  const Seating& after = play == plays_.size() ? seatings_.back() : seatings_[plays_[play].seating];
  auto changes = seat_changes(play == 0 ? setup_.seats : seats_at(plays_[play - 1]), after.seats);
  for (SeatChanged& change : changes) change.fault = after.faults[change.colour];
  return changes;
}

Phase Game::phase() const {
  if (!position_.turn() || (std::cmp_greater_equal(rolls(), most_rolls) && !roll_))
    return Phase::over;
  if (first_player_) return roll_ ? Phase::move : Phase::roll;
  const bool rolling = rules().first_player == FirstPlayer::highest_roll && opening_.next();
  return rolling ? Phase::opening : Phase::begin;
}

std::optional<Colour> Game::actor() const {
  switch (phase()) {
    case Phase::opening: return opening_.next();
    case Phase::begin: return opening_.winner();
    case Phase::roll:
    case Phase::move: return position_.turn();
    case Phase::over: break;
  }
  return std::nullopt;
}

Need Game::need() const {
  const bool rolling = phase() == Phase::opening || phase() == Phase::roll;
  if (rolling && dice_ == DiceMode::manual) return Need::typed_roll;
  const auto colour = actor();
  if (!colour || !seat(*colour).is_human()) return Need::nothing;
  if (phase() == Phase::roll) return Need::roll;
  return has_choice_ ? Need::move : Need::nothing;
}

std::optional<Refusal> Game::check_turn(Phase wanted, Colour colour) const {
  const Phase now = phase();
  if (now == Phase::over) return Refusal::game_over;
  if (now == wanted) {
    const bool theirs = position_.seated().contains(colour) && actor().value_or(colour) == colour;
    return theirs ? std::nullopt : std::optional(Refusal::not_their_turn);
  }
  if (wanted < Phase::roll && now > wanted) return Refusal::already_begun;
  if (now < Phase::roll) return Refusal::not_begun;
  return now == Phase::move ? Refusal::already_rolled : Refusal::not_rolled;
}

std::optional<Refusal> Game::check(const Event& event) const {
  using Verdict = std::optional<Refusal>;
  return std::visit(
      Overloaded{
          [&](const OpeningRolled& rolled) {
            const Verdict turn = check_turn(Phase::opening, rolled.colour);
            return turn ? turn : check_roll(*this, rolled.roll);
          },
          [&](const Began& began) { return check_turn(Phase::begin, began.colour); },
          [&](const Rolled& rolled) {
            const Verdict turn = check_turn(Phase::roll, rolled.colour);
            return turn ? turn : check_roll(*this, rolled.roll);
          },
          [&](const Moved& moved) {
            const Verdict turn = check_turn(Phase::move, moved.colour);
            return turn || find_move(moved.from, moved.step) != nullptr ? turn
                                                                        : Refusal::no_such_move;
          },
          [&](const Passed& passed) {
            const Verdict turn = check_turn(Phase::move, passed.colour);
            return turn || moves_.empty() ? turn : Refusal::must_move;
          },
          [&](const Undone& undone) {
            const bool stands = undone.events >= 1 && undone.events <= std::ssize(history_);
            return stands ? Verdict() : Refusal::nothing_to_undo;
          },
          [](const DiceChanged&) { return Verdict(); },
          [&](const SeatChanged& changed) {
            const bool stays = position_.seated().contains(changed.colour) &&
                               changed.seat.kind != Seat::Kind::empty && !changed.seat.is_open();
            return stays ? Verdict() : Refusal::seat_not_in_play;
          },
          [&](const Hinted& hinted) {
            const Verdict turn = check_turn(Phase::move, hinted.colour);
            const bool is_legal =
                !hinted.stopped || find_move(*hinted.stopped, hinted.step) != nullptr;
            return turn || is_legal ? turn : Refusal::no_such_move;
          },
      },
      event);
}

void Game::apply(const Event& event) {
  assert(!check(event));
  if (const auto* undone = std::get_if<Undone>(&event)) {
    for (int count = 0; count < undone->events; ++count) take_back();
    ++undos_;
  } else if (const auto* changed = std::get_if<DiceChanged>(&event)) {
    change_dice(changed->dice);
  } else if (const auto* seat_change = std::get_if<SeatChanged>(&event)) {
    change_seat(*seat_change);
  } else if (const auto* hinted = std::get_if<Hinted>(&event)) {
    take_hint(*hinted);
  } else {
    const auto* rolled = std::get_if<Rolled>(&event);
    const bool was_typed = rolled != nullptr && rolled->thrown ? rolled->thrown == DiceMode::manual
                                                               : need() == Need::typed_roll;
    if (need() == Need::move || was_typed) choices_.push_back(history_.size());
    if (redo() == event) {
      taken_back_.pop_back();
    } else {
      taken_back_.clear();
    }
    history_.push_back(event);
    advance(event);
  }
}

const Game::HintRecord* Game::hint_for_this_choice() const {
  const auto found = std::ranges::find_if(hinted_, [&](const HintRecord& each) {
    return each.play == plays_.size() && each.position == position_ && each.roll == roll_;
  });
  return found != hinted_.end() ? &*found : nullptr;
}

void Game::take_hint(const Hinted& hinted) {
  if (hint_for_this_choice() != nullptr) return;
  hinted_.push_back({plays_.size(), position_, *roll_, std::nullopt});
  if (hinted.stopped) hinted_.back().stopped = *find_move(*hinted.stopped, hinted.step);
}

std::optional<Undone> Game::undo() const {
  const auto last =
      std::ranges::find_if(choices_.rbegin(), choices_.rend(), [&](std::size_t index) {
        // A bot that has taken the seat since would play on at once.
        const auto* moved = std::get_if<Moved>(&history_[index]);
        return moved == nullptr || seat(moved->colour).is_human();
      });
  if (last == choices_.rend()) return std::nullopt;
  return Undone{static_cast<int>(history_.size() - *last)};
}

std::optional<Event> Game::redo() const {
  if (taken_back_.empty()) return std::nullopt;
  return taken_back_.back();
}

void Game::advance(const Event& event) {
  std::visit(Overloaded{
                 [&](const OpeningRolled& rolled) { opening_.add(rolled.roll); },
                 [&](const Began& began) {
                   first_player_ = began.colour;
                   position_ = first_position(setup_, position_.seated(), began.colour);
                 },
                 [&](const Rolled& rolled) {
                   await_move(rolled.roll, rolled.thrown.value_or(dice_) == DiceMode::manual);
                 },
                 [&](const Moved& moved) { play(*find_move(moved.from, moved.step)); },
                 [&](const Passed&) { play(std::nullopt); },
                 [](const auto&) {},
             },
             event);
}

void Game::take_back() {
  const Event event = history_.back();
  history_.pop_back();
  taken_back_.push_back(event);
  if (!choices_.empty() && choices_.back() == history_.size()) choices_.pop_back();
  if (std::holds_alternative<OpeningRolled>(event)) {
    opening_.take_back();
  } else if (std::holds_alternative<Began>(event)) {
    first_player_.reset();
  } else if (auto* rolled = std::get_if<Rolled>(&taken_back_.back())) {
    const DiceMode thrown = roll_typed_ ? DiceMode::manual : DiceMode::automatic;
    rolled->thrown = thrown != dice_ ? std::optional(thrown) : std::nullopt;
    await_roll_or_step();
  } else {
    const Play& last = plays_.back();
    position_ = last.before;
    round_ = last.round;
    await_move(last.roll, last.typed);
    plays_.pop_back();
  }
}

void Game::change_dice(DiceMode dice) {
  for (Event& event : taken_back_) {
    auto* rolled = std::get_if<Rolled>(&event);
    if (rolled == nullptr) continue;
    const DiceMode thrown = rolled->thrown.value_or(dice_);
    rolled->thrown = thrown != dice ? std::optional(thrown) : std::nullopt;
  }
  dice_ = dice;
}

void Game::change_seat(const SeatChanged& change) {
  const bool played_with = !plays_.empty() && plays_.back().seating + 1 == std::ssize(seatings_);
  if (played_with) seatings_.push_back(seatings_.back());
  seatings_.back().seats[change.colour] = change.seat;
  seatings_.back().faults[change.colour] = change.fault;
  if (change.fault.empty()) chosen_seats_[change.colour] = change.seat;
  taken_back_.clear();
}

void Game::await_move(Roll roll, bool typed) {
  roll_ = roll;
  roll_typed_ = typed;
  moves_ = legal_moves(rules(), position_, roll);
  has_choice_ = is_choice(rules(), position_, moves_);
}

void Game::await_roll_or_step() {
  roll_.reset();
  moves_.clear();
  has_choice_ = false;
  if (!position_.steps().empty()) await_move(no_roll, false);
}

void Game::play(const std::optional<Move>& move) {
  const Outcome outcome =
      move ? after_move(rules(), position_, *move) : after_pass(rules(), position_, *roll_);
  if (const Colour mover = *position_.turn(); seat(mover).is_human())
    last_people_[mover] = seat(mover);
  const HintRecord* hint = hint_for_this_choice();
  std::optional<Move> unaided = hint != nullptr ? hint->stopped : move;
  // A hint tells the rest of its hand too.
  if (roll_ == no_roll && !plays_.empty() && !plays_.back().unaided) unaided.reset();
  plays_.push_back({position_, *roll_, move, outcome, rolls() + (roll_ != no_roll ? 1 : 0), round_,
                    roll_typed_, static_cast<int>(seatings_.size()) - 1, unaided});
  const auto next = outcome.next.turn();
  if (next &&
      seats_between(*first_player_, *next) < seats_between(*first_player_, *position_.turn())) {
    ++round_;
  }
  position_ = outcome.next;
  await_roll_or_step();
}

std::optional<Roll> last_roll(const Game& game) {
  for (const Play& play : std::views::reverse(game.plays())) {
    if (play.roll != no_roll) return play.roll;
  }
  return std::nullopt;
}

std::size_t events_before(const Game& game, std::size_t play) {
  // After the opening, each play and each roll is an event, and the last roll may await its play.
  const int later_rolls = game.rolls() - (play > 0 ? game.plays()[play - 1].rolls : 0) +
                          (game.roll().value_or(no_roll) != no_roll ? 1 : 0);
  return game.history().size() - (game.plays().size() - play) - later_rolls;
}

Game game_at_choice(const Game& game, std::size_t play) {
  Game earlier = game;
  const std::size_t later = game.history().size() - events_before(game, play) -
                            (game.plays()[play].roll != no_roll ? 1 : 0);
  earlier.apply(Undone{static_cast<int>(later)});
  for (const SeatChanged& change : seat_changes(game.seats(), game.seats_at(game.plays()[play])))
    earlier.apply(change);
  return earlier;
}

Game game_awaiting(const Setup& setup, Roll roll) {
  Game game(setup);
  if (roll != no_roll) game.apply(Rolled{*game.actor(), roll});
  return game;
}

Setup setup_for_next(const Game& game) {
  const Setup& first = game.setup();
  return {.variant = first.variant,
          .seats = game.players(),
          .dice = first.dice,
          .head_start = head_start_for(game.players(), first)};
}

std::span<const Play> plays_to_undo(const Game& game) {
  const auto undone = game.undo();
  if (!undone) return {};
  const auto count =
      std::ranges::count_if(game.history().last(undone->events), [](const Event& event) {
        return std::holds_alternative<Moved>(event) || std::holds_alternative<Passed>(event);
      });
  return game.plays().last(count);
}

bool redo_goes_on(const Game& game) {
  return game.redo() && game.need() != Need::move && game.need() != Need::typed_roll;
}

bool only_bots_race(const Game& game) {
  return game.phase() != Phase::over && std::ranges::none_of(all_colours, [&](Colour colour) {
           return game.seat(colour).is_human() && !is_done(game.position(), colour);
         });
}

bool is_new_turn(const Game& game) {
  return game.plays().empty() || game.plays().back().colour() != game.actor();
}

}  // namespace ludo
