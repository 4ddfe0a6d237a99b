// Every choice of one player of a review, as a list that fills while the choices are rated.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "coach/review.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

class ChoiceList {
public:
  /// The first person, or else the first bot, until the list is turned.
  const PlayerReview& player(const Reviewer& reviewer) const;
  void turn_to_next_player(const Reviewer& reviewer, bool forward);
  /// Adds the choices that have been rated since.
  void fill(const Reviewer& reviewer);

  const std::vector<std::size_t>& plays() const { return plays_; }
  std::optional<std::size_t> play_at_cursor() const;
  /// Takes one of plays().
  void move_to(std::size_t play);

  /// Returns whether the row at the cursor is picked.
  bool update(const Input& input) { return form_.update(input, rows_).has_value(); }
  void draw(Grid& grid, Rect area, const Theme& theme, const std::string& message) const;

private:
  std::size_t player_ = 0;  ///< among people_first
  std::size_t seen_ = 0;    ///< of the review's choices
  std::vector<std::size_t> plays_;
  std::vector<FormRow> rows_;
  std::vector<FormRow> narrow_rows_;  ///< the same, with figures in place of words
  mutable Form form_;
};

}  // namespace ludo
