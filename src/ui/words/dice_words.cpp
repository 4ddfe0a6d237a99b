#include "ui/words/dice_words.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {

std::string dice_heading(const std::string& name, const DiceTally& tally) {
  if (tally.has_pairs) {
    return trn("{name}: {count} die", "{name}: {count} dice", tally.rolls(), "name"_a = name,
               "count"_a = tally.rolls());
  }
  return trn("{name}: {count} roll", "{name}: {count} rolls", tally.rolls(), "name"_a = name,
             "count"_a = tally.rolls());
}

std::vector<std::string> dice_chart(const DiceTally& tally, int faces_per_line, int columns,
                                    bool ascii) {
  const int most = std::max(1, std::ranges::max(tally.faces));
  const int slot = columns / faces_per_line;
  const int longest_bar = slot - columns_of(fmt::format("6: {}  ", most));
  std::vector<std::string> lines;
  for (int face = 0; face < 6; ++face) {
    if (face % faces_per_line == 0) lines.emplace_back();
    const int count = tally.faces[face];
    std::string bar;
    // Not a full block, so that bars on neighbouring lines stay apart.
    for (long n = std::lround(1.0 * longest_bar * count / most); n > 0; --n)
      bar += ascii ? "#" : "■";
    lines.back() = padded(lines.back(), slot * (face % faces_per_line)) +
                   fmt::format("{}:{} {}", face + 1, bar, count);
  }
  return lines;
}

std::string dice_sentences(const std::string& name, const DiceTally& tally) {
  return dice_heading(name, tally) + ". " +
         tr("The counts from one to six are {counts}.",
            "counts"_a = fmt::to_string(fmt::join(tally.faces, ", "))) +
         " " + judge_counts(tally);
}

std::string judge_counts(const DiceTally& tally) {
  if (tally.rolls() < fewest_rolls_to_judge)
    return tr("That is too few rolls to judge the counts by.");
  const double chance = chance_of_counts(tally);
  const std::string percent = percent_text(chance);
  if (chance >= 0.05)
    return tr("Nothing unusual: fair dice are at least this uneven {percent} of the time.",
              "percent"_a = percent);
  if (chance >= 0.001)
    return tr("Uneven, but it happens: fair dice are at least this uneven {percent} of the time.",
              "percent"_a = percent);
  return tr("Very uneven: fair dice do this less than one time in a thousand.");
}

std::string judge_last_drought(const DiceTally& tally) {
  const int length = tally.last_drought;
  const std::string percent = percent_text(chance_of_drought(length, length));
  if (tally.has_pairs) {
    return trn("No six on the last {count} die. Fair dice do that {percent} of the time.",
               "No six on the last {count} dice. Fair dice do that {percent} of the time.", length,
               "count"_a = length, "percent"_a = percent);
  }
  return trn("No six in the last {count} roll. Fair dice do that {percent} of the time.",
             "No six in the last {count} rolls. Fair dice do that {percent} of the time.", length,
             "count"_a = length, "percent"_a = percent);
}

std::string judge_longest_drought(const DiceTally& tally) {
  const int length = tally.longest_drought;
  const std::string percent = percent_text(chance_of_drought(length, tally.rolls()));
  if (tally.has_pairs) {
    return trn(
        "The longest run without a six was {count} die. As many fair dice have such a run {percent} of the time.",
        "The longest run without a six was {count} dice. As many fair dice have such a run {percent} of the time.",
        length, "count"_a = length, "percent"_a = percent);
  }
  return trn(
      "The longest run without a six was {count} roll. In as many rolls, fair dice have such a run {percent} of the time.",
      "The longest run without a six was {count} rolls. In as many rolls, fair dice have such a run {percent} of the time.",
      length, "count"_a = length, "percent"_a = percent);
}

std::string short_percent(double share) {
  const long percent = std::lround(100 * share);
  if (percent == 0 && share > 0) return "<1%";
  return percent == 100 && share < 1 ? ">99%" : fmt::format("{}%", percent);
}

std::string percent_text(double share) {
  const long percent = std::lround(100 * share);
  if (percent == 0 && share > 0) return tr("under 1%");
  if (percent == 100 && share < 1) return tr("over 99%");
  return tr("{number}%", "number"_a = percent);
}

}  // namespace ludo
