#include "ui/play/move_picker.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/hand_ends.hpp"
#include "rules/squares.hpp"
#include "ui/words/coach_words.hpp"

namespace ludo {
namespace {

/// The longest step first.
std::vector<Move> moves_of_pawn(const Game& game, Progress pawn) {
  std::vector<Move> moves = listed_moves(game);
  std::erase_if(moves, [&](const Move& move) { return move.from != pawn; });
  return moves;
}

/// Whether one of the pawn's steps allows an end of the hand that another does not.
bool do_steps_differ(const Game& game, Progress pawn) {
  const std::vector<Move> moves = moves_of_pawn(game, pawn);
  if (moves.size() < 2) return false;
  const std::size_t all = ends_of_hand(game.rules(), game.position(), moves).size();
  return std::ranges::any_of(moves, [&](const Move& move) {
    return ends_of_hand(game.rules(), game.position(), {&move, 1}).size() < all;
  });
}

/// Where the steps that the move leaves could end, unless its own way is marked there.
std::vector<Progress> onward_places(const Game& game, const Move& move) {
  const Position next = after_move(game.rules(), game.position(), move).next;
  const Path path = path_of(game.rules(), move);
  std::vector<Progress> places;
  for (const Move& later : legal_moves(game.rules(), next, no_roll)) {
    const Progress place = last_stop(later);
    if (place != move.from && std::ranges::count(path, place) == 0) places.push_back(place);
  }
  return places;
}

}  // namespace

MovePicker::MovePicker(const Game& game, const Move& highlighted) : highlight_(highlighted) {
  for (const Progress pawn : listed_pawns(game)) {
    if (do_steps_differ(game, pawn)) asked_for_step_.push_back(pawn);
  }
}

bool MovePicker::does_step_matter(Progress pawn) const {
  return std::ranges::count(asked_for_step_, pawn) > 0;
}

void MovePicker::back_to_pawns() {
  is_on_steps_ = false;
  warned_of_.reset();
}

bool MovePicker::stops_for_waste(const Game& game, const Hint* hint, const Move& move) {
  const bool is_advised = hint != nullptr && hint->on(move).end == hint->moves.front().end;
  if (warned_of_ == move || is_advised || waste_of(game, move).empty()) return false;
  warned_of_ = move;
  return true;
}

std::size_t MovePicker::numbers(const Game& game) const {
  return is_on_steps_ ? moves_of_pawn(game, highlight_.from).size() : listed_pawns(game).size();
}

std::vector<MovePicker::Row> MovePicker::rows(const Game& game, const Hint* hint) const {
  std::vector<Row> all;
  if (is_on_steps_) {
    for (const Move& move : moves_of_pawn(game, highlight_.from)) all.push_back({all.size(), move});
  } else if (hint != nullptr) {
    for (const Advice& advice : hint->moves)
      all.push_back({pawn_index(game, advice.move), advice.move});
  } else {
    for (const Progress pawn : listed_pawns(game)) {
      all.push_back({all.size(), pawn == highlight_.from
                                     ? highlight_
                                     : listed_moves(game)[most_striking_move(game, pawn)]});
    }
  }
  return all;
}

bool MovePicker::press_arrow(const Game& game, const Hint* hint, Key key) {
  const bool forward =
      key == Key::down || key == Key::right || key == Key::tab || key == key_of('j');
  const bool back =
      key == Key::up || key == Key::left || key == Key::back_tab || key == key_of('k');
  if (!forward && !back) return false;
  const std::vector<Row> all = rows(game, hint);
  const std::size_t here = std::ranges::find(all, highlight_, &Row::move) - all.begin();
  highlight_ = all[(here + (forward ? 1 : all.size() - 1)) % all.size()].move;
  return true;
}

void MovePicker::highlight_number(const Game& game, const Hint& hint, Key key) {
  const auto numbered = std::ranges::find(hint.moves, key, [&](const Advice& advice) {
    return number_key(pawn_index(game, advice.move));
  });
  if (numbered != hint.moves.end()) highlight_ = numbered->move;
}

std::optional<Move> MovePicker::pick_number(const Game& game, const Hint* hint, std::size_t index) {
  const std::vector<Row> all = rows(game, hint);
  highlight_ = std::ranges::find(all, index, &Row::index)->move;
  return pick_highlight(nullptr);
}

std::optional<Move> MovePicker::pick_highlight(const Hint* hint) {
  if (is_on_steps_ || hint != nullptr || !does_step_matter(highlight_.from)) return highlight_;
  is_on_steps_ = true;
  return std::nullopt;
}

void MovePicker::show(GameView& view, const Game& game, const Hint* hint) const {
  const auto names = listed_move_names(game);
  for (const auto& [index, move] : rows(game, hint)) {
    if (move == highlight_) view.highlight = view.choices.size();
    ListedMove& row = view.choices.emplace_back(ListedMove{
        index, is_on_steps_ ? move_name(game, move) : names[listed_index(game, move)], move});
    if (hint != nullptr) {
      row.note = row.figure = win_text(hint->on(move).win);
    } else if (!is_on_steps_ && does_step_matter(move.from)) {
      // The step that is shown on the board is named first.
      std::vector<Move> steps = moves_of_pawn(game, move.from);
      std::ranges::rotate(steps, std::ranges::find(steps, move));
      row = {index, name_of_steps(game, steps), std::nullopt};
    } else if (const Hand waste = waste_of(game, move); !waste.empty()) {
      // TRANSLATORS: it follows the name of a move, in a narrow list.
      row.note = tr("wastes {steps}", "steps"_a = steps_text(waste));
      // TRANSLATORS: the same for a very small window.
      row.figure = tr("no {step}", "step"_a = step_words(waste).front());
    }
  }
  view.board.preview = highlight_;
  view.board.onward = onward_places(game, highlight_);
  if (!is_on_steps_) view.board.listed = listed_pawns(game);
  if (is_on_steps_ || !view.choices[view.highlight].move)
    view.board.steps = moves_of_pawn(game, highlight_.from);
}

void MovePicker::offer(GameView& view, const Game& game, const Hint* hint, const Theme& theme,
                       Size window) const {
  show(view, game, hint);
  const int columns = std::min(window.width, usual_window.width) - 2;
  view.outcome = move_details(game, highlight_, columns);
  view.prompt = tr("Choose a pawn");
  view.keys = {enter_hint(trc("a pawn", "move")), up_down_hint(theme, tr("other pawn"))};
  if (is_on_steps_) {
    view.prompt = tr("Choose its step");
    view.keys = {enter_hint(trc("a pawn", "move")), up_down_hint(theme, tr("other step")),
                 escape_hint(tr("other pawn"))};
    view.stuck.clear();
  } else if (!view.choices[view.highlight].move) {
    const std::string lead = tr("With the {step}:", "step"_a = highlight_.step) + " ";
    view.outcome = lead + move_details(game, highlight_, columns - columns_of(lead));
    view.keys.front() = enter_hint(tr("pick"));
  }
}

}  // namespace ludo
