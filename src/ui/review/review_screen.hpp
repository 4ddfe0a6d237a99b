// The review of a game: a chart with the ratings, and its moments on the board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "coach/review.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/play/game_layout.hpp"
#include "ui/play/move_picker.hpp"
#include "ui/play/playback.hpp"
#include "ui/review/choice_list.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// The screen works the review out between its first frames, and shows what there is so far.
struct ReviewScreen {
  enum class View : std::uint8_t { chart, turning_points, worst_moves, any_roll, list, choices };

  /// A roll on the board, before its move.
  struct Moment {
    Playback playback;
    Hint hint;
    MovePicker picker;
  };

  ReviewScreen(Game game, bool only_ascii) : reviewer(std::move(game)), ascii(only_ascii) {}

  bool has_review() const { return reviewer.has_chances() && reviewer.total() > 0; }
  /// The plays that a view of turning points, worst moves or choices steps through. Of the worst
  /// moves, people's come first.
  std::vector<std::size_t> listed_plays() const;

  Reviewer reviewer;
  bool ascii;
  bool has_way_back = false;  ///< the review was opened from another screen
  Size window = usual_window;
  Size least_window = least_window_for(reviewer.game().rules().board);
  View view = View::chart;
  /// The play under the chart's cursor or on the board. The review opens at the nearest play.
  std::size_t play = std::numeric_limits<std::size_t>::max();
  std::optional<Moment> moment;  ///< in every view but the chart and the list
  std::optional<View> awaited;   ///< it opens once all choices are rated
  ChoiceList list;
  std::optional<TextPage> page;
  std::string message;  ///< shown until the next key
};

Effects update(ReviewScreen& screen, const Input& input, Time now);
Grid draw(const ReviewScreen& screen, const Theme& theme);

/// The three views that draw() chooses from, and where the overview puts its chart.
Grid draw_overview(const ReviewScreen& screen, const Theme& theme);
Grid draw_moment(const ReviewScreen& screen, const Theme& theme);
Grid draw_choice_list(const ReviewScreen& screen, const Theme& theme);
Rect chart_area(const ReviewScreen& screen);

}  // namespace ludo
