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
    {"all", N_("all")},
    {"random", N_("drawn by lot")},
    {"highest-roll", N_("highest roll")},
    {"six", N_("a six")},
    {"capture", N_("a catch")},
    {"goal", N_("home")},
    {"forfeit", N_("ends the turn")},
    {"play", N_("is played")},
    {"none", N_("not allowed")},
    {"free", N_("have no effect")},
    {"protected", N_("are safe")},
    {"blockade", N_("are a wall")},
    {"share", N_("both stay")},
    {"forbid", N_("not allowed")},
    {"backfire", N_("mover goes back")},
    {"bounce", N_("bounces back")},
});

}  // namespace

std::string option_word_text(const std::string& word) {
  for (const auto& [known, label] : value_labels) {
    if (known == word) return translated(label);
  }
  return word;
}

std::string option_value_text(const Rules& rules, const Option& option) {
  std::vector<std::string> words = option_words(rules, option);
  for (std::string& word : words) word = option_word_text(word);
  return words.empty() ? tr("none") : joined(words, ", ");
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
      return tr("The small board has only ten squares from one start to the next.");
    case Conflict::Cause::needs_board_52: break;
  }
  return tr("That needs the large board.");
}

}  // namespace ludo
