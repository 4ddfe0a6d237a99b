#include "coach/puzzle.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/files/binary_file.hpp"
#include "base/text/text.hpp"
#include "bots/built_in.hpp"
#include "game/model/seats.hpp"
#include "rules/options.hpp"

namespace ludo {
namespace {

std::optional<Puzzle> clear_puzzle(const Coach& coach, const Setup& setup, Roll roll) {
  Puzzle puzzle{game_awaiting(setup, roll), coach.hint(*setup.position, roll)};
  if (puzzle.hint.runner_up() == nullptr || puzzle.hint.runner_up()->loss < least_mistake)
    return std::nullopt;
  return puzzle;
}

}  // namespace

std::string Mistake::key() const {
  std::string text =
      case_folded(person) + "\n" + to_string(*setup.position) + "\n" + roll_text(roll);
  // An option that a later version adds has its default here, and so changes no key.
  for (const Option* option : changed_options(Rules{}, setup.variant.rules))
    text += fmt::format("\n{}={}", option->name, option_text(setup.variant.rules, *option));
  return fingerprint(text);
}

double lead_of(const SearchResult& result, Colour mover) {
  const auto other = std::ranges::find_if(result.moves, &RatedMove::end);
  if (other == result.moves.end()) return 0;
  return share_of(result.ends.front().chances[mover] - other->chances[mover]);
}

std::optional<Puzzle> puzzle_from(const Mistake& mistake) {
  auto puzzle = clear_puzzle(Coach(mistake.setup.variant.rules), mistake.setup, mistake.roll);
  if (!puzzle || puzzle->hint.on(mistake.played).loss < least_mistake) return std::nullopt;
  puzzle->mistake = mistake;
  return puzzle;
}

PuzzleSearch::PuzzleSearch(Variant variant, Seed seed)
    : variant_(std::move(variant)), seed_(seed), coach_(variant_.rules) {}

std::optional<Puzzle> PuzzleSearch::puzzle_at(const Position& position, Roll roll,
                                              const MoveList& moves) const {
  const Colour mover = *position.turn();
  const SearchResult glance = search(coach_.evaluator_of(position), position, moves, 0);
  // More than a mistake, so that the whole search seldom disagrees.
  constexpr double least_lead = 0.02;
  // A move that wins at once is a puzzle only for somebody who missed it.
  if (lead_of(glance, mover) < least_lead || glance.ends.front().settled) return std::nullopt;
  // Most clear moves are catches that anyone sees, so three puzzles in four are of a move that a
  // list of priorities misses, for as long as that seems to be had.
  const Move obvious = medium_bot().make()->choose({variant_.rules, position, roll, moves});
  if (seed_ % 4 != 0 && games_ <= most_games / 2 &&
      std::ranges::find(glance.moves, obvious, &RatedMove::move)->end == 0)
    return std::nullopt;
  Setup setup{.variant = variant_, .position = position};
  for (const Colour colour : clockwise(position.seated()))
    setup.seats[colour] = colour == mover ? Seat{Seat::Kind::human} : Seat{Seat::Kind::bot, "hard"};
  auto puzzle = clear_puzzle(coach_, setup, roll);
  if (puzzle) puzzle->seed = seed_;
  return puzzle;
}

std::optional<Puzzle> PuzzleSearch::step() {
  constexpr std::size_t longest_game = 600;
  const Rules& rules = variant_.rules;
  const Dice dice(Dice(seed_).game_seed(games_++));
  DiceStream stream{dice};
  const ColourSet seated = usual_colours(rules.teams ? 4 : players_in_puzzle(seed_));
  Evaluation now{start_position(rules, seated, Colour::red)};
  const Evaluator& evaluator = coach_.evaluator_of(now.position);
  std::vector<std::pair<Position, Roll>> rolls;
  while (!now.settled && rolls.size() < longest_game) {
    const auto [position, roll] =
        rolls.emplace_back(now.position, next_roll(rules.dice_count, stream));
    const MoveList moves = legal_moves(rules, position, roll);
    now = moves.empty() ? evaluator.after_passing(position, roll)
                        : evaluator.best_of(position, moves).evaluation;
  }
  // From any point of the game on, or every puzzle would be an opening.
  const auto first = static_cast<std::ptrdiff_t>(dice.bot_seed(0) % rolls.size());
  std::ranges::rotate(rolls, rolls.begin() + first);
  for (const auto& [position, roll] : rolls) {
    const MoveList moves = legal_moves(rules, position, roll);
    if (auto puzzle = moves.size() > 1 ? puzzle_at(position, roll, moves) : std::nullopt)
      return puzzle;
  }
  return std::nullopt;
}

Attempt::Attempt(Puzzle puzzle)
    : puzzle_(std::move(puzzle)), game_(puzzle_.game), hint_(puzzle_.hint) {}

void Attempt::play(const Move& move) {
  if (hint_.on(move).loss >= least_mistake) {
    state_ = State::missed;
    answer_ = move;
    return;
  }
  game_.apply(Moved{*game_.actor(), move.from, step_to_record(game_.rules(), move)});
  if (ask_next_step()) return;
  state_ = State::solved;
  answer_ = game_.plays().front().move;
  game_ = puzzle_.game;
  hint_ = puzzle_.hint;
}

bool Attempt::ask_next_step() {
  while (game_.roll() == no_roll && !game_.moves().empty() && !game_.has_choice()) {
    const Move forced = game_.moves().front();
    game_.apply(Moved{*game_.actor(), forced.from, step_to_record(game_.rules(), forced)});
  }
  if (game_.roll() != no_roll || game_.moves().empty()) return false;
  hint_ = Coach(game_.rules()).hint(game_.position(), no_roll);
  return hint_.moves.back().loss >= least_mistake;
}

}  // namespace ludo
