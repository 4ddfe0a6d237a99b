// All that the screen of a game shows at one moment.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "coach/coach.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/die_view.hpp"
#include "ui/kit/frame.hpp"
#include "ui/network/chat.hpp"
#include "ui/play/log_view.hpp"
#include "ui/play/playback.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/move_words.hpp"

namespace ludo {

struct ListedMove {
  std::size_t index;  ///< from 0, for its number
  MoveName name;
  std::optional<Move> move;  ///< none in the row of a pawn whose step is yet to be picked
  std::string note = {};     ///< at the end of its row
  std::string figure = {};   ///< the note at its shortest
};

struct GameView {
  std::string title;
  std::string status;
  bool alarm = false;  ///< the status must not be missed
  BoardView board;     ///< its turn is also the banner's and the dice's
  std::string banner;
  std::optional<int> confetti;  ///< the confetti's frame

  std::vector<DieView> dice;
  bool dice_are_dark = false;  ///< they can't be rolled yet
  int dice_shift = 0;          ///< columns, while they tumble
  std::optional<HandText> hand;
  std::string headline;  ///< beside the dice
  std::string prompt;
  bool asks_for_number = false;  ///< of a real die

  bool rough = false;  ///< the chances are rough figures
  std::optional<WinChances> chances;

  std::vector<ListedMove> choices;
  std::size_t highlight = 0;       ///< among the choices
  std::vector<std::string> stuck;  ///< why pawns can't move
  std::vector<std::string> risks;  ///< of each of `board.listed`, before a roll
  std::string outcome;  ///< of the highlighted move; shown if there is no detail, and room to spare
  std::string detail;
  std::string message;  ///< shown before the detail, and if room is short before the choices
  bool warns = false;   ///< the message, or else the detail, is shown whole in any window
  std::vector<std::string> remarks;  ///< the coach's, which take their room from the log
  std::string gist;  ///< stands for the remarks in a small window, which may have one row for words

  std::size_t log_end = 0;  ///< leaves out an entry that would give away a roll or a move
  std::optional<std::size_t> log_scrolled_to;
  bool shows_places = false;
  bool bots_talk = false;
  bool is_live = false;           ///< the viewers are playing the game
  ColourSet here = four_colours;  ///< the colours that are played at this keyboard
  ColourSet away = {};
  std::vector<KeyHint> keys;
  const Chat* chat = nullptr;  ///< at a table over the network
  std::span<const LoggedChat> logged_chat;
};

/// What the view shows between scenes. Only with `on_next_turn` are the viewers playing.
enum class Rest : std::uint8_t { on_next_turn, on_last_play, on_choice };

/// The view of someone who only watches. A screen adds its prompts and keys.
GameView game_view_of(const Playback& playback, const Theme& theme, Rest rest,
                      ColourSet here = four_colours);

Grid draw_game(GameView view, const Game& game, const Theme& theme, Size window);

}  // namespace ludo
