#include "ui/words/skill_words.hpp"

#include <algorithm>
#include <array>

#include "base/text/translate.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

/// Each RatedGame has a rating, so the games together have one too.
int rating_over(std::span<const RatedGame> games) {
  return *skill_over(games).rating();
}

std::string_view column_part(int eighths, bool ascii) {
  constexpr std::array<std::string_view, 9> blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::array<std::string_view, 9> letters{" ", "_", "_", "_", "=", "=", "=", "#", "#"};
  return (ascii ? letters : blocks)[std::clamp(eighths, 0, 8)];
}

}  // namespace

std::string skill_word(int rating) {
  if (rating >= 95) return tr("masterly");
  if (rating >= 85) return trc("level of skill", "strong");
  if (rating >= 70) return trc("level of skill", "good");
  if (rating >= 50) return trc("level of skill", "fair");
  return rating >= 25 ? trc("level of skill", "casual") : tr("carefree");
}

std::string skill_text(const SkillTally& skill) {
  const auto rating = skill.rating();
  return rating ? fmt::format("{:3} {}", *rating, skill_word(*rating)) : "  - " + tr("unrated");
}

std::vector<std::string> skill_chart(std::span<const RatedGame> games, int columns, bool ascii) {
  constexpr int rows = 4;
  std::vector<std::string> lines{"100 ", "    ", " 50 ", "  0 "};
  const std::size_t room = columns - lines.front().size();
  const std::size_t count = std::min(games.size(), room);
  for (std::size_t column = 0; column < count; ++column) {
    const std::size_t first = column * games.size() / count;
    const std::size_t end = (column + 1) * games.size() / count;
    const int eighths =
        std::max(1, rating_over(games.subspan(first, end - first)) * rows * 8 / 100);
    for (int row = 0; row < rows; ++row) {
      lines[row] += column_part(eighths - (8 * (rows - 1 - row)), ascii);
      if (2 * count <= room) lines[row] += " ";
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines;
}

std::string tell_plays_like(const std::string& name, std::span<const RatedGame> games) {
  const Seat bot{Seat::Kind::bot, std::string(plays_like(games))};
  return tr("Of late, {name} plays most like the {bot}.", "name"_a = name,
            "bot"_a = bot_in_a_sentence(bot));
}

std::string tell_skill_trend(std::span<const RatedGame> games) {
  constexpr std::size_t most_compared = 10;
  const std::size_t count = std::min(games.size() / 2, most_compared);
  const int latest = rating_over(games.last(std::max<std::size_t>(count, 1)));
  if (count == 0) {
    return tr("Skill {rating} of 100, which is {word}.", "rating"_a = latest,
              "word"_a = skill_word(latest));
  }
  return trn(
      "Skill {rating} of 100 in the last game, which is {word}. In the first it was {first}.",
      "Skill {rating} of 100 in the last {count} games, which is {word}. In the first {count} it was {first}.",
      static_cast<long>(count), "rating"_a = latest, "word"_a = skill_word(latest),
      "first"_a = rating_over(games.first(count)), "count"_a = count);
}

}  // namespace ludo
