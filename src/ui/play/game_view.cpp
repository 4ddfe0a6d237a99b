#include "ui/play/game_view.hpp"

#include <algorithm>
#include <ranges>

#include "base/text/translate.hpp"
#include "rules/roll.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "ui/play/log_view.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

void show_turn(GameView& view, const Game& game, Colour colour) {
  view.board.turn = colour;
  view.banner = view.is_live && is_only_human(game.seats(), colour, view.here)
                    ? tr("Your turn")
                    : turn_title(game.seats(), colour);
}

void show_roll(GameView& view, const Game& game, Colour colour, Roll roll) {
  view.headline = tell_roll(player_name(game.seats(), colour), roll);
  const auto shown = roll != no_roll ? roll : last_roll(game);
  // A game that begins with steps in hand has had no roll.
  if (!shown) return;
  view.dice.clear();
  for (const int face : faces_of(*shown)) view.dice.push_back({face});
}

/// Dims each die whose step is not among those that are left.
void dim_used_dice(GameView& view, Hand left) {
  for (DieView& die : std::views::reverse(view.dice)) {
    die.is_used = !die.face || left.count(*die.face) == 0;
    if (!die.is_used) left.remove(*die.face);
  }
}

/// The faces never come from the dice, and each differs from the next, so two equal rolls still
/// look like two.
void show_tumbling(GameView& view, const Scene& scene) {
  const int frames_left = scene.moving_frames - scene.frame;
  for (int turn = 5; DieView & die : view.dice) {
    die.face = ((*die.face - 1 + (turn * frames_left)) % die_faces) + 1;
    turn = 1;
  }
  view.dice_shift = frames_left % 2 == 0 ? -1 : 1;
  view.headline.clear();
}

void show_stuck(GameView& view, const Rules& rules, const Position& position, Roll roll) {
  for (const StuckPawn& pawn : listed_stuck_pawns(rules, position, roll)) {
    view.stuck.push_back(tell_stuck_pawn(rules, position, pawn));
    view.board.stuck.push_back(pawn.from);
  }
}

void show_walk(GameView& view, const Game& game, const Play& play, int step) {
  const Path path = path_of(game.rules(), *play.move);
  view.board.pawns = board_view_of(play.before).pawns;
  view.board.closed_lanes = yet_to_catch(game.rules(), play.before);
  view.hand = hand_text(game.rules(), play.before, play.roll);
  *std::ranges::find(view.board.pawns[play.colour()], play.move->from) = path[step];
  --view.log_end;
}

void send_back(BoardView& board, PawnPlace from, double share) {
  std::vector<Progress>& pawns = board.pawns[from.colour];
  pawns.erase(std::ranges::find(pawns, yard));
  board.flights.push_back({from, share});
}

/// Shows a capture, a pawn that is sent back or a homecoming, once the play has been made.
void show_feat(GameView& view, const Game& game, const Play& play, const Scene& scene) {
  if (const std::string feat = tell_feat(game, play); !feat.empty()) view.banner = feat;
  if (!scene.is_cheering()) return;
  const double share = scene.cheered_share();
  const auto& move = play.move;
  const PawnPlace place{play.colour(), move ? last_stop(*move) : *play.outcome.sent_back};
  view.board.burst = {place, share};
  view.board.cheer = tell_cheer(play);
  if (!move || move->backfired()) send_back(view.board, place, share);
  for (const Capture& capture : move ? captures(game.rules(), play.before, *move) : CaptureList{})
    send_back(view.board, {capture.colour, capture.from}, share);
}

/// Says why a person's roll has no move.
void show_no_move(GameView& view, const Game& game, const Position& position, Roll roll) {
  if (is_saved(game.rules(), position, roll)) {
    view.prompt = tr("The six is saved");
    return;
  }
  view.prompt = tr("No pawn can move");
  if (game.seat(*position.turn()).is_human()) show_stuck(view, game.rules(), position, roll);
}

void show_play(GameView& view, const Game& game, const Scene& scene) {
  const Play& play = game.plays().back();
  show_turn(view, game, play.colour());
  show_roll(view, game, play.colour(), play.roll);
  if (play.roll == no_roll) dim_used_dice(view, play.before.steps());
  if (play.move && scene.is_moving()) {
    show_walk(view, game, play, scene.frame);
    return;
  }
  // A roll that is all played stays lit, so that it can still be read.
  if (play.outcome.sequel == Sequel::next_step) dim_used_dice(view, play.outcome.next.steps());
  if (!play.move && !play.outcome.sent_back) show_no_move(view, game, play.before, play.roll);
  if (!play.outcome.lapsed.empty())
    view.prompt = tr("No move for the {steps}", "steps"_a = steps_text(play.outcome.lapsed));
  show_feat(view, game, play, scene);
}

/// Marks all that the other colours did since this colour's last turn.
void mark_latest_moves(BoardView& board, const Game& game, Colour colour) {
  bool others_played = false;
  for (const Play& play : std::views::reverse(game.plays())) {
    if (play.colour() == colour && (others_played || play.move)) return;
    others_played |= play.colour() != colour;
    if (!play.move) continue;
    board.trail.push_back({play.colour(), play.move->from});
    for (const Progress step : path_of(game.rules(), *play.move))
      board.trail.push_back({play.colour(), step});
  }
}

void show_next_step(GameView& view, const Game& game, const std::optional<Scene>& scene) {
  const Colour colour = *game.actor();
  const bool human = game.seat(colour).is_human();
  show_turn(view, game, colour);
  const auto roll = game.roll();
  if (human && !roll) {
    mark_latest_moves(view.board, game, colour);
    view.detail = tell_stake(game.rules(), game.position());
    view.warns = !view.detail.empty();
  }
  if (!roll) return;
  show_roll(view, game, colour, *roll);
  if (scene && scene->is_moving()) {
    show_tumbling(view, *scene);
    return;
  }
  if (roll == no_roll) dim_used_dice(view, game.position().steps());
  view.hand = hand_text(game.rules(), game.position(), roll);
  if (!human) return;
  if (game.moves().empty()) {
    show_no_move(view, game, game.position(), *roll);
    return;
  }
  show_stuck(view, game.rules(), game.position(), *roll);
  if (game.has_choice()) return;
  const Move& move = game.moves().back();
  view.board.preview = move;
  view.prompt = game.moves().size() == 1
                    ? tr("Only one move: {move}", "move"_a = move_name(game, move).phrase)
                    : tr("Every order ends the same");
  if (move.from != yard && uses_both_dice(game.rules(), game.position(), move))
    view.detail = tr("The only pawn that can move takes both dice at once.");
}

void show_opening(GameView& view, const Game& game, const std::optional<Scene>& scene) {
  view.banner = tr("Who begins?");
  view.board.turn = game.actor();
  if (!scene || scene->kind != Scene::Kind::opening_roll) return;
  const Opening::Throw& thrown = game.opening().throws().back();
  view.board.turn = thrown.colour;
  show_roll(view, game, thrown.colour, thrown.roll);
  if (scene->is_moving()) {
    show_tumbling(view, *scene);
    --view.log_end;
  }
}

void show_result(GameView& view, const Game& game, const std::optional<Scene>& scene) {
  const ColourSet colours = winners(game.rules(), game.position());
  view.shows_places = true;
  view.banner = colours.empty() ? tr("A draw") : tell_result(game);
  if (!colours.empty()) view.board.turn = clockwise(colours).front();
  if (scene) view.confetti = scene->frame * 2 / 3;
}

}  // namespace

GameView game_view_of(const Playback& playback, const Theme& theme, Rest rest, ColourSet here) {
  const Game& game = playback.game();
  auto scene = playback.scene();
  if (!scene && rest == Rest::on_last_play && game.actor() &&
      game.roll().value_or(no_roll) == no_roll && !game.plays().empty()) {
    scene = Scene{Scene::Kind::play};
  }
  const bool acts_out_play = scene && scene->kind == Scene::Kind::play;
  const int round = acts_out_play ? game.plays().back().round : game.round();
  GameView view;
  view.is_live = rest == Rest::on_next_turn;
  view.here = here;
  view.title = fmt::format("{} {} {}", variant_title(game.setup().variant), theme.symbols.separator,
                           tr("round {number}", "number"_a = round));
  view.log_end = log_length(game);
  view.dice.resize(game.first_player() ? game.rules().dice_count : 1);
  view.board = board_view_of(game.position());
  view.board.closed_lanes = yet_to_catch(game.rules(), game.position());
  view.hand = hand_text(game.rules(), game.position(), std::nullopt);
  for (const Colour colour : clockwise(game.position().seated()))
    view.board.names[colour] =
        yard_name(game.phase() == Phase::over ? game.players() : game.seats(), colour);

  if (acts_out_play) {
    show_play(view, game, *scene);
  } else if (game.phase() == Phase::over) {
    show_result(view, game, scene);
  } else if (!game.first_player()) {
    show_opening(view, game, scene);
  } else {
    show_next_step(view, game, scene);
  }
  return view;
}

}  // namespace ludo
