#include "base/text/suggest.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

/// The letters to add, drop, change or swap with a neighbour to turn one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& valid) {
  constexpr std::size_t longest = 64;
  if (word.size() < 2 || word.size() > longest) return std::nullopt;
  const std::string typed = case_folded(word);
  const std::size_t most_edits = (typed.size() + 1) / 3;
  std::optional<std::string> nearest;
  std::size_t fewest = longest;
  for (const std::string& candidate : valid) {
    const std::size_t edits = edit_distance(typed, candidate);
    const bool part = typed.size() >= 3 && candidate.find(typed) != std::string::npos;
    if ((edits <= most_edits || part) && edits < fewest) {
      nearest = candidate;
      fewest = edits;
    }
  }
  return nearest;
}

std::string suggestion_for(std::string_view word, const std::vector<std::string>& valid) {
  if (const auto nearest = nearest_word(word, valid)) {
    return tr("did you mean {word}?", "word"_a = in_quotes(*nearest));
  }
  return tr("use {choices}", "choices"_a = list_with_or(valid));
}

}  // namespace ludo
