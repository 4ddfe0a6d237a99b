#include "empires/game/game.hpp"

#include <functional>

#include "base/overloaded.hpp"
#include "base/text/translate.hpp"
#include "empires/game/seating.hpp"

namespace ludo::empires {
namespace {

Result<> check_ordered(const World& world, const Ordered& event) {
  if (world.is_over) return bad_input(describe(Refusal::game_over));
  if (event.colour != world.actor()) return bad_input(describe(Refusal::not_their_turn));
  const auto violation = check(world, event.order);
  if (violation && std::holds_alternative<DieRoll>(event.order) && world.awaits_roll())
    return bad_input(describe(Refusal::no_such_roll));
  if (violation && world.awaits_roll()) return bad_input(describe(Refusal::not_rolled));
  if (violation) return bad_input(tr("that order is not allowed here"));
  if (!is_possible(world, event.order, event.draw))
    return bad_input(tr("that strength or defender can't be drawn here"));
  return {};
}

ColourSet people_in(const Seats& seats) {
  ColourSet people;
  for (const Colour colour : all_colours) {
    if (seats[colour].is_human()) people.insert(colour);
  }
  return people;
}

Setup with_civilisations(Setup setup) {
  setup.civilisations =
      Chance(setup.seed).civilisations(*setup.numbers, taken(setup.seats), setup.civilisations);
  return setup;
}

}  // namespace

Game::Game(const Setup& setup)
    : setup_(with_civilisations(setup)),
      seats_(setup.seats),
      last_people_(setup.seats),
      world_(new_world(*setup.numbers, setup.map, taken(setup.seats), setup_.civilisations)) {}

const World& Game::after(std::size_t entry) const {
  return entry + 1 < history_.size() ? history_[entry + 1].before : world_;
}

Seats Game::players() const {
  return with_last_people(seats_, last_people_);
}

bool Game::awaits_person() const {
  return !world_.is_over && !world_.awaits_roll() && seats_[world_.actor()].is_human();
}

void Game::go_on() {
  const Chance chance(setup_.seed);
  if (world_.awaits_roll()) {
    give(chance.cast(world_));
    return;
  }
  const Colour colour = world_.actor();
  const BotConfig config{*level_of(seats_[colour]), chance.bot_seed(colour), people_in(seats_)};
  give(choose_order(world_, config));
}

void Game::give(const Order& order, bool follows) {
  record(Ordered{world_.actor(), order, Chance(setup_.seed).draw(world_, order), follows});
}

std::optional<Undone> Game::next_undo() const {
  const auto last =
      std::ranges::find_if(history_.rbegin(), history_.rend(), [&](const Entry& entry) {
        // A bot that has taken the seat since would choose again at once.
        return entry.is_persons_choice && seats_[entry.colour].is_human();
      });
  if (last == history_.rend()) return std::nullopt;
  return Undone{static_cast<int>(last - history_.rbegin()) + 1};
}

void Game::undo() {
  if (const auto undone = next_undo()) record(*undone);
}

int Game::phases_passed() const {
  const auto first =
      std::ranges::find_if(history_.rbegin(), history_.rend(), [&](const Entry& entry) {
        return !entry.follows || entry.order != Order(Pass{}) ||
               entry.before.turn.phase >= Phase::production || entry.colour != world_.turn.colour;
      });
  return static_cast<int>(first - history_.rbegin());
}

void Game::change_seats(const Seats& seats) {
  for (const SeatChanged& change : seat_changes(seats_, seats)) record(change);
}

Result<> Game::replay(const Event& event) {
  const auto check_undone = [&](Undone undone) -> Result<> {
    if (undone.events >= 1 && undone.events <= std::ssize(history_)) return {};
    return bad_input(describe(Refusal::nothing_to_undo));
  };
  const auto check_change = [&](const SeatChanged& change) -> Result<> {
    Seats seats = seats_;
    seats[change.colour] = change.seat;
    if (taken(seats) != world_.seated) return bad_input(describe(Refusal::seat_not_in_play));
    return check_seating(seats);
  };
  return std::visit(Overloaded{[&](const Ordered& each) { return check_ordered(world_, each); },
                               check_undone, check_change},
                    event)
      .map([&] { apply(event); });
}

void Game::record(const Event& event) {
  news_.push_back(event);
  apply(event);
}

void Game::apply(const Event& event) {
  if (const auto* ordered = std::get_if<Ordered>(&event)) {
    history_.push_back({*ordered,
                        world_,
                        {},
                        awaits_person() && !ordered->follows,
                        seats_[ordered->colour].is_human()});
    if (history_.back().is_persons_choice) last_people_[ordered->colour] = seats_[ordered->colour];
    history_.back().report = play_order(world_, ordered->order, ordered->draw);
    has_gone_back_ = false;
  } else if (const auto* undone = std::get_if<Undone>(&event)) {
    const auto first = history_.end() - undone->events;
    world_ = first->before;
    has_undone_ =
        has_undone_ || std::any_of(first, history_.end(), std::mem_fn(&Entry::is_persons_choice));
    has_gone_back_ = true;
    history_.erase(first, history_.end());
  } else {
    const auto& change = std::get<SeatChanged>(event);
    seats_[change.colour] = change.seat;
  }
}

}  // namespace ludo::empires
