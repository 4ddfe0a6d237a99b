#include "ui/words/option_words.hpp"

#include <array>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

constexpr auto value_labels = std::to_array<std::pair<std::string_view, const char*>>({
    {"false", N_("no")},
    {"true", N_("yes")},
    {"52", N_("large, 52 squares")},
    {"40", N_("small, 40 squares")},
    {"68", N_("Spain, 68 squares")},
    {"0", NC_("value of an option", "none")},
    {"all", N_("all")},
    {"random", N_("drawn by lot")},
    {"highest-roll", N_("highest roll")},
    {"six", N_("a six")},
    {"capture", N_("a catch")},
    {"goal", NC_("what earns another roll", "home")},
    {"double", N_("a double")},
    {"forfeit", N_("ends the turn")},
    {"play", N_("is played")},
    {"send_last", N_("sends last back")},
    {"send_foremost", N_("sends front back")},
    {"none", N_("not allowed")},
    {"free", N_("have no effect")},
    {"protected", N_("are safe")},
    {"blockade", N_("are a blockade")},
    {"share", N_("both stay")},
    {"forbid", N_("not allowed")},
    {"backfire", N_("mover goes back")},
    {"bounce", N_("bounces back")},
    {"never", NC_("value of an option", "never")},
    {"when_full", N_("if it is full")},
    {"always", N_("always")},
});

}  // namespace

std::string option_word_text(const Rules& rules, const std::string& word) {
  if (word == "six" && rules.dice_count == 2) return tr("a double six");
  for (const auto& [known, label] : value_labels) {
    if (known == word) return translated(label);
  }
  return word;
}

std::string topic_text(Topic topic) {
  const std::array words{tr("The game"),
                         tr("Coming out"),
                         tr("Rolls"),
                         tr("Catching"),
                         tr("Safe squares and stars"),
                         tr("Pairs and blockades"),
                         tr("Going home")};
  static_assert(words.size() == all_topics.size());
  return words[static_cast<std::size_t>(topic)];
}

std::string option_value_text(const Rules& rules, const Option& option) {
  std::vector<std::string> words = option_words(rules, option);
  for (std::string& word : words) word = option_word_text(rules, word);
  return words.empty() ? trc("value of an option", "none") : joined(words, ", ");
}

std::string tell_changes(const Rules& before, const Rules& after) {
  std::vector<std::string> changes;
  for (const Option* option : changed_options(before, after))
    changes.push_back(
        fmt::format("{}: {}", translated(option->label), option_value_text(after, *option)));
  return joined(changes, "; ");
}

std::string tell_conflict(const Conflict& conflict) {
  switch (conflict.cause) {
    case Conflict::Cause::more_than_pawns:
      return tr("It can't be more than the pawns that each player has.");
    case Conflict::Cause::beyond_quarter:
      return tr("This board has fewer squares from one start to the next.");
    case Conflict::Cause::needs_board_68: return tr("That needs Spain's board.");
    case Conflict::Cause::needs_a_lane: return tr("That can't be played on the small board.");
    case Conflict::Cause::needs_no_stars: return tr("That can't be played with stars.");
    case Conflict::Cause::needs_one_die: return tr("That can't be played with two dice.");
    case Conflict::Cause::needs_forfeit:
    case Conflict::Cause::needs_six_again:
      return tr("That needs a six to earn another roll, and a third six to end the turn.");
    case Conflict::Cause::too_many_on_start:
      return tr("So many pawns can't share the start square.");
    case Conflict::Cause::needs_board_52: break;
  }
  return tr("That needs the large board.");
}

}  // namespace ludo
