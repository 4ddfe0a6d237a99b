#include "rules/options.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "rules/words.hpp"

namespace ludo {
namespace {

using Picks = Option::Picks;
using Words = std::vector<std::string>;

// No option has this many words, so this index stands for any value that is out of range.
constexpr int no_such_word = Picks::capacity - 1;

int word_index(int value, int first) {
  return value >= first && value < first + no_such_word ? value - first : no_such_word;
}

// to_picks and from_picks map a member of Rules to and from words. `first` is word 0's value.

template <typename T>
Picks to_picks(T value, int first) {
  return {word_index(static_cast<int>(value), first)};
}

Picks to_picks(std::optional<int> count, int /*first*/) {
  if (!count) return {0};
  return {*count > 0 ? word_index(*count, 0) : no_such_word};
}

template <typename T>
Picks to_picks(SmallSet<T> values, int first) {
  Picks picks;
  for (int value = 0; value < SmallSet<T>::capacity; ++value) {
    if (values.contains(static_cast<T>(value))) picks.insert(word_index(value, first));
  }
  return picks;
}

template <typename T>
void from_picks(T& value, Picks picks, int first) {
  value = static_cast<T>(std::countr_zero(picks.bits()) + first);
}

void from_picks(std::optional<int>& count, Picks picks, int /*first*/) {
  count = picks.contains(0) ? std::nullopt : std::optional(std::countr_zero(picks.bits()));
}

template <typename T>
void from_picks(SmallSet<T>& values, Picks picks, int first) {
  values = {};
  for (int index = 0; index < no_such_word; ++index) {
    if (picks.contains(index)) values.insert(static_cast<T>(index + first));
  }
}

template <auto Member, int First = 0>
Option choice(std::string_view name, const char* label, Words words, const char* help,
              Arity arity = Arity::one) {
  return {name,
          label,
          std::move(words),
          arity,
          help,
          [](const Rules& rules) { return to_picks(rules.*Member, First); },
          [](Rules& rules, Picks picks) { from_picks(rules.*Member, picks, First); }};
}

template <auto Member>
Option truth(std::string_view name, const char* label, const char* help) {
  return choice<Member>(name, label, {"false", "true"}, help);
}

template <auto Member, int Low, int High>
Option number(std::string_view name, const char* label, const char* help,
              Arity arity = Arity::one) {
  Words words;
  for (int value = Low; value <= High; ++value) words.push_back(std::to_string(value));
  return choice<Member, Low>(name, label, std::move(words), help, arity);
}

constexpr int longest_quarter = track_of(Board::ring52).quarter();

// The words of an enum are in the order of its enumerators.
std::vector<Option> describe_options() {
  return {
      choice<&Rules::board>("board", N_("Board"), {"52", "40"},
                            N_("The number of squares in the ring.")),
      number<&Rules::pawns, 1, max_pawns>("pawns", N_("Pawns each"),
                                          N_("How many pawns each colour has.")),
      choice<&Rules::pawns_to_win>("pawns_to_win", N_("Pawns home to win"),
                                   {"all", "1", "2", "3", "4"},
                                   N_("How many pawns must get home. Fewer makes a quick game.")),
      truth<&Rules::start_out>("start_out", N_("One pawn starts out"),
                               N_("One pawn of each colour begins on its start square.")),
      choice<&Rules::first_player>("first_player", N_("Who begins"), {"random", "highest-roll"},
                                   N_("How the player who begins is chosen.")),
      number<&Rules::entry_rolls, 1, 6>("entry_rolls", N_("Come out with"),
                                        N_("The rolls that bring a pawn out of the yard."),
                                        Arity::one_or_more),
      number<&Rules::entry_tries, 1, 4>(
          "entry_tries", N_("Tries to come out"),
          N_("How many rolls a player gets in a turn when only coming out could help.")),
      choice<&Rules::roll_again_on>("roll_again_on", N_("Roll again after"),
                                    {"six", "capture", "goal"}, N_("What earns another roll."),
                                    Arity::any),
      choice<&Rules::third_six>("third_six", N_("A third six"), {"forfeit", "play"},
                                N_("Whether a third six in a row ends the turn or is played.")),
      choice<&Rules::stacking>(
          "stacking", N_("Pairs"), {"none", "free", "protected", "blockade"},
          N_("Two pawns of a colour on one square: not allowed, no effect, safe, or a wall.")),
      number<&Rules::max_stack, 2, max_pawns>(
          "max_stack", N_("Most on a square"),
          N_("The most pawns of one colour on a square of the ring.")),
      truth<&Rules::blockade_stops_owner>("blockade_stops_owner", N_("Wall stops its owner"),
                                          N_("A blockade stops its own side too.")),
      truth<&Rules::stack_on_start>("stack_on_start", N_("Pairs on the start"),
                                    N_("A pawn may join its own side on a start square.")),
      number<&Rules::safe_squares, 1, longest_quarter>(
          "safe_squares", N_("Safe squares"),
          N_("Squares where no pawn is caught, counted from each start square, which is 1."),
          Arity::any),
      truth<&Rules::own_start_safe>("own_start_safe", N_("Own start is safe"),
                                    N_("A pawn is safe on its own start square.")),
      number<&Rules::star_squares, 2, longest_quarter>(
          "star_squares", N_("Star squares"),
          N_("Squares that jump to the next star, counted from each start square. Board 52 only."),
          Arity::any),
      choice<&Rules::on_protected>(
          "on_protected", N_("Onto a safe pawn"), {"share", "forbid", "backfire"},
          N_("Landing on a safe opponent: both stay, not allowed, or the mover goes to its yard.")),
      choice<&Rules::overshoot>(
          "overshoot", N_("Too high for home"), {"forbid", "bounce"},
          N_("A roll too high for home: no move, or the pawn bounces back (board 52 only).")),
      truth<&Rules::finish_jump>("finish_jump", N_("Jump pawns at home"),
                                 N_("On board 40, a pawn may jump over its own pawns at home.")),
      truth<&Rules::must_enter>(
          "must_enter", N_("Must come out"),
          N_("Clearing the start square and coming out go before other moves.")),
      truth<&Rules::must_capture>("must_capture", N_("Must catch"),
                                  N_("A player who can catch a pawn must.")),
      truth<&Rules::teams>("teams", N_("Teams"),
                           N_("Opposite colours are partners. It takes four players.")),
      truth<&Rules::play_on>("play_on", N_("Play on for places"),
                             N_("Play goes on for second and third place.")),
  };
}

std::optional<int> find_word(const Option& option, std::string_view word) {
  if (option.is_truth()) return parse_truth(word);
  const auto number = parse_int(word);
  const std::string plain = number ? std::to_string(*number) : std::string(word);
  const auto found = std::ranges::find_if(
      option.words, [&](const std::string& each) { return same_word(each, plain); });
  if (found == option.words.end()) return std::nullopt;
  return static_cast<int>(found - option.words.begin());
}

bool in_range(const Rules& rules, const Option& option) {
  const Picks picks = option.get(rules);
  return (picks.bits() >> option.words.size()) == 0 &&
         (!picks.empty() || option.arity == Arity::any);
}

}  // namespace

std::span<const Option> all_options() {
  static const std::vector<Option> options = describe_options();
  return options;
}

const Option* find_option(std::string_view name) {
  for (const Option& option : all_options()) {
    if (same_word(option.name, name)) return &option;
  }
  return nullptr;
}

std::vector<const Option*> changed_options(const Rules& before, const Rules& after) {
  std::vector<const Option*> changed;
  for (const Option& option : all_options()) {
    if (option.get(before) != option.get(after)) changed.push_back(&option);
  }
  return changed;
}

std::vector<std::string> option_words(const Rules& rules, const Option& option) {
  const Picks picks = option.get(rules);
  Words words;
  for (int index = 0; index < std::ssize(option.words); ++index) {
    if (picks.contains(index)) words.push_back(option.words[index]);
  }
  return words;
}

std::string option_text(const Rules& rules, const Option& option) {
  std::string text;
  for (const std::string& word : option_words(rules, option)) {
    text += text.empty() ? word : "," + word;
  }
  return text.empty() ? "none" : text;
}

tl::expected<void, OptionError> set_option(Rules& rules, const Option& option,
                                           std::span<const std::string_view> words) {
  using enum OptionError::Cause;
  if (option.is_list() && words.size() == 1 && same_word(words.front(), "none")) words = {};
  if (words.empty() && option.arity != Arity::any) {
    return tl::unexpected(OptionError{needs_a_value});
  }
  if (words.size() > 1 && !option.is_list()) return tl::unexpected(OptionError{needs_one_value});

  Picks picks;
  for (const std::string_view word : words) {
    const auto index = find_word(option, word);
    if (!index) return tl::unexpected(OptionError{unknown_value, std::string(word)});
    picks.insert(*index);
  }
  option.set(rules, picks);
  return {};
}

tl::expected<void, OptionError> set_option(Rules& rules, const Option& option,
                                           std::string_view text) {
  auto words = split(text, ',');
  std::erase(words, std::string_view());
  if (words.empty()) return tl::unexpected(OptionError{OptionError::Cause::needs_a_value});
  return set_option(rules, option, words);
}

std::optional<Conflict> find_conflict(const Rules& rules) {
  using enum Conflict::Cause;
  const auto between = [](Conflict::Cause cause, std::string_view option, std::string_view other) {
    return Conflict{cause, find_option(option), find_option(other)};
  };
  if (rules.pawns_to_win > rules.pawns) return between(more_than_pawns, "pawns_to_win", "pawns");
  if ((rules.safe_squares.bits() >> (track_of(rules.board).quarter() + 1)) != 0) {
    return between(beyond_quarter, "safe_squares", "board");
  }
  if (rules.board == Board::ring52) return std::nullopt;
  if (!rules.star_squares.empty()) return between(needs_board_52, "star_squares", "board");
  if (rules.overshoot == Overshoot::bounce) return between(needs_board_52, "overshoot", "board");
  return std::nullopt;
}

bool is_valid(const Rules& rules) {
  const auto fits = [&](const Option& option) { return in_range(rules, option); };
  return std::ranges::all_of(all_options(), fits) && !find_conflict(rules);
}

}  // namespace ludo
