#include "rules/options.hpp"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

#include "rules/dice_faces.hpp"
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

template <auto Member>
Option bonus(std::string_view name, const char* label, const char* help) {
  constexpr int unit = 10;
  Option option = choice<Member>(name, label, {"0", "10", "20"}, help);
  option.get = [](const Rules& rules) {
    return Picks{rules.*Member % unit == 0 ? word_index(rules.*Member / unit, 0) : no_such_word};
  };
  option.set = [](Rules& rules, Picks picks) {
    rules.*Member = unit * std::countr_zero(picks.bits());
  };
  return option;
}

Option about(Topic topic, Option option, bool (*applies)(const Rules&) = nullptr) {
  option.topic = topic;
  if (applies != nullptr) option.applies = applies;
  return option;
}

Option added(Option option) {
  option.is_added = true;
  return option;
}

bool has_several_pawns(const Rules& rules) {
  return rules.pawns > 1;
}

bool can_roll_again(const Rules& rules) {
  SmallSet<Bonus> reasons = rules.roll_again_on;
  if (!has_two_dice(rules)) reasons.erase(Bonus::any_double);
  return !reasons.empty();
}

bool has_pairs(const Rules& rules) {
  return rules.stacking != Stacking::none && (rules.pawns > 1 || rules.teams);
}

bool has_blockades(const Rules& rules) {
  return rules.stacking == Stacking::blockade && rules.pawns > 1;
}

bool has_protection(const Rules& rules) {
  return !rules.safe_squares.empty() || rules.own_start_safe ||
         (rules.stacking == Stacking::protected_pair && rules.pawns > 1);
}

template <Board Wanted>
bool is_on(const Rules& rules) {
  return rules.board == Wanted;
}

// The words of an enum are in the order of its enumerators.
[[gnu::cold]] std::vector<Option> describe_options() {
  using enum Topic;
  return {
      about(game, choice<&Rules::board>("board", N_("Board"), {"52", "40", "68"},
                                        N_("The number of squares in the ring."))),
      about(game, number<&Rules::pawns, 1, max_pawns>("pawns", N_("Pawns each"),
                                                      N_("How many pawns each colour has."))),
      about(game,
            choice<&Rules::pawns_to_win>(
                "pawns_to_win", N_("Pawns home to win"), {"all", "1", "2", "3", "4"},
                N_("How many pawns must get home. Fewer makes a quick game.")),
            has_several_pawns),
      about(coming_out, truth<&Rules::start_out>(
                            "start_out", N_("Start with pawns out"),
                            N_("Each colour begins with a pawn or more on its start square."))),
      about(coming_out,
            added(number<&Rules::pawns_out, 1, max_pawns>(
                "pawns_out", N_("How many start out"),
                N_("How many pawns of each colour begin on its start square."))),
            [](const Rules& rules) { return rules.start_out && rules.pawns > 1; }),
      about(game, choice<&Rules::first_player>("first_player", N_("Who begins"),
                                               {"random", "highest-roll"},
                                               N_("How the player who begins is chosen."))),
      about(coming_out,
            number<&Rules::entry_rolls, 1, 6>("entry_rolls", N_("Come out with"),
                                              N_("The rolls that bring a pawn out of the yard."),
                                              Arity::one_or_more)),
      about(coming_out,
            number<&Rules::entry_tries, 1, 4>(
                "entry_tries", N_("Tries to come out"),
                N_("How many rolls a player gets in a turn when only coming out could help."))),
      about(coming_out,
            added(truth<&Rules::entry_sum>(
                "entry_sum", N_("Come out with a sum"),
                N_("Two dice that add up to a roll for coming out bring a pawn out too."))),
            has_two_dice),
      about(rolls, added(number<&Rules::dice_count, 1, 2>(
                       "dice_count", N_("Number of dice"),
                       N_("With two dice, each is a move of its own, for one pawn or for two.")))),
      about(rolls,
            choice<&Rules::roll_again_on>(
                "roll_again_on", N_("Roll again after"), {"six", "capture", "goal", "double"},
                N_("What earns another roll. With two dice, six means a double six."), Arity::any)),
      about(
          rolls,
          choice<&Rules::third_six>(
              "third_six", N_("Third six or double"),
              {"forfeit", "play", "send_last", "send_foremost"},
              N_("Whether a third six or double in a row is played or ends the turn, and whether it sends a pawn back.")),
          can_roll_again),
      about(rolls,
            added(truth<&Rules::save_sixes>(
                "save_sixes", N_("Save up sixes"),
                N_("After a six you roll again first, and then play all the rolls in any order."))),
            [](const Rules& rules) {
              return !has_two_dice(rules) && rules.third_six == ThirdSix::forfeit &&
                     rules.roll_again_on.contains(Bonus::six);
            }),
      about(
          rolls,
          added(truth<&Rules::all_out_bonus>(
              "all_out_bonus", N_("Bonus for all out"),
              N_("With no pawn left in your yard, a six moves seven squares; with two dice, a double adds its bottom faces.")))),
      about(
          pairs,
          choice<&Rules::stacking>(
              "stacking", N_("Pairs"), {"none", "free", "protected", "blockade"},
              N_("Two pawns of a colour on one square: not allowed, no effect, safe, or a blockade."))),
      about(pairs,
            number<&Rules::max_stack, 2, max_pawns>(
                "max_stack", N_("Most on a square"),
                N_("The most pawns of one colour on a square of the ring.")),
            [](const Rules& rules) {
              return has_pairs(rules) && rules.pawns > 2 && rules.board != Board::ring68;
            }),
      about(pairs,
            truth<&Rules::blockade_stops_owner>("blockade_stops_owner", N_("Blockade stops owner"),
                                                N_("A blockade stops its own side too.")),
            has_blockades),
      about(pairs,
            added(truth<&Rules::open_blockade>(
                "open_blockade", N_("Six opens a blockade"),
                N_("With a six you must move a pawn of your own blockade, if you can."))),
            [](const Rules& rules) { return has_blockades(rules) && !has_two_dice(rules); }),
      about(pairs,
            truth<&Rules::stack_on_start>("stack_on_start", N_("Pairs on the start"),
                                          N_("A pawn may join its own side on a start square.")),
            has_pairs),
      about(squares,
            number<&Rules::safe_squares, 1, track_of(Board::ring68).quarter()>(
                "safe_squares", N_("Safe squares"),
                N_("Squares where no pawn is caught, counted from each start square, which is 1."),
                Arity::any)),
      about(squares,
            truth<&Rules::own_start_safe>("own_start_safe", N_("Own start is safe"),
                                          N_("A pawn is safe on its own start square.")),
            [](const Rules& rules) { return !rules.safe_squares.contains(start_square); }),
      about(
          squares,
          number<&Rules::star_squares, 2, track_of(Board::ring52).quarter()>(
              "star_squares", N_("Star squares"),
              N_("Squares that jump to the next star, counted from each start square. Board 52 only."),
              Arity::any),
          is_on<Board::ring52>),
      about(
          squares,
          choice<&Rules::on_protected>(
              "on_protected", N_("Onto a safe pawn"), {"share", "forbid", "backfire"},
              N_("Landing on a safe opponent: both stay, not allowed, or the mover goes to its yard.")),
          has_protection),
      about(home,
            choice<&Rules::overshoot>(
                "overshoot", N_("Too high for home"), {"forbid", "bounce"},
                N_("A roll too high for home: no move, or the pawn bounces back (board 52 only).")),
            is_on<Board::ring52>),
      about(home,
            truth<&Rules::finish_jump>(
                "finish_jump", N_("Jump pawns at home"),
                N_("On board 40, a pawn may jump over its own pawns at home.")),
            is_on<Board::ring40>),
      about(home,
            added(bonus<&Rules::goal_bonus>(
                "goal_bonus", N_("Bonus for home"),
                N_("Bringing a pawn home earns a further move of this many squares."))),
            has_several_pawns),
      about(coming_out, truth<&Rules::must_enter>("must_enter", N_("Must come out"),
                                                  N_("Coming out goes before other moves."))),
      about(
          coming_out,
          added(truth<&Rules::clear_start>(
              "clear_start", N_("Must clear the start"),
              N_("While a pawn waits in the yard, leaving the start square goes before all other moves."))),
          [](const Rules& rules) { return rules.must_enter; }),
      about(
          coming_out,
          added(choice<&Rules::entry_capture>(
              "entry_capture", N_("Catch on coming out"), {"never", "when_full", "always"},
              N_("Whether coming out catches a safe pawn on your start square. A square is full only on board 68."))),
          has_protection),
      about(catching, truth<&Rules::must_capture>("must_capture", N_("Must catch"),
                                                  N_("A player who can catch a pawn must."))),
      about(catching,
            added(truth<&Rules::capture_first>(
                "capture_first", N_("Catch before home"),
                N_("A colour's pawns go round again until it has caught a pawn."))),
            is_on<Board::ring52>),
      about(catching, added(bonus<&Rules::capture_bonus>(
                          "capture_bonus", N_("Bonus for a catch"),
                          N_("A catch earns a further move of this many squares.")))),
      about(catching,
            added(truth<&Rules::capture_goes_home>(
                "capture_goes_home", N_("A catch goes home"),
                N_("A pawn that catches another goes straight home."))),
            [](const Rules& rules) { return rules.board != Board::ring40; }),
      about(game,
            truth<&Rules::teams>("teams", N_("Teams"),
                                 N_("Opposite colours are partners. It takes four players."))),
      about(game,
            truth<&Rules::play_on>("play_on", N_("Play on for places"),
                                   N_("Play goes on for second and third place.")),
            [](const Rules& rules) { return !rules.teams; }),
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

bool needs_version_2(const Rules& rules) {
  return rules.board == Board::ring68 || rules.third_six > ThirdSix::play ||
         rules.roll_again_on.contains(Bonus::any_double) ||
         std::ranges::any_of(changed_options(Rules{}, rules), &Option::is_added);
}

std::vector<const Option*> stored_options(const Rules& rules) {
  const bool with_added = needs_version_2(rules);
  std::vector<const Option*> stored;
  for (const Option& option : all_options()) {
    if (with_added || !option.is_added) stored.push_back(&option);
  }
  return stored;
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

}  // namespace ludo
