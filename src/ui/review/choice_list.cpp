#include "ui/review/choice_list.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "ui/words/review_words.hpp"

namespace ludo {

const PlayerReview& ChoiceList::player(const Reviewer& reviewer) const {
  return *people_first(reviewer.review())[player_];
}

void ChoiceList::turn_to_next_player(const Reviewer& reviewer, bool forward) {
  const std::size_t count = reviewer.review().players.size();
  const std::size_t next = (player_ + (forward ? 1 : count - 1)) % count;
  *this = {};
  player_ = next;
}

void ChoiceList::fill(const Reviewer& reviewer) {
  constexpr int figure_width = 6;
  const Review& review = reviewer.review();
  const Colour colour = player(reviewer).colour;
  const bool had_hints = std::ranges::any_of(reviewer.game().plays(), [&](const Play& play) {
    return play.colour() == colour && play.move && !play.unaided;
  });
  const int verdict_width =
      20 + (had_hints ? columns_of(tr("{verdict}, after a hint", "verdict"_a = "")) : 0);
  for (; seen_ < review.choices.size(); ++seen_) {
    const RatedChoice& choice = review.choices[seen_];
    if (reviewer.game().plays()[choice.play].colour() != colour) continue;
    const ChoiceWords words = choice_words(reviewer, choice);
    plays_.push_back(choice.play);
    FormRow row{
        .kind = FormRow::Kind::button,
        .label = words.moment,
        .value = padded(words.verdict, verdict_width) + " " + words.steps + ": " + words.move,
        .help = words.better,
        .marked = review.losses[choice.play] >= least_mistake};
    rows_.push_back(row);
    row.label = std::to_string(reviewer.game().plays()[choice.play].round);
    row.value = padded(words.figure, figure_width) + words.move;
    row.help =
        words.moment + ": " + words.verdict + (words.better.empty() ? "" : "; " + words.better);
    narrow_rows_.push_back(row);
  }
}

std::optional<std::size_t> ChoiceList::play_at_cursor() const {
  return plays_.empty() ? std::nullopt : std::optional(plays_[form_.cursor]);
}

void ChoiceList::move_to(std::size_t play) {
  form_.cursor = static_cast<int>(std::ranges::find(plays_, play) - plays_.begin());
}

void ChoiceList::draw(Grid& grid, Rect area, const Theme& theme, const std::string& message) const {
  const auto& rows = area.size.width < 64 ? narrow_rows_ : rows_;
  const int label_width = rows.empty() ? 0 : columns_of(rows.back().label);
  form_.message = message;
  form_.draw(grid, {area, label_width, 0, 2}, theme, rows);
}

}  // namespace ludo
