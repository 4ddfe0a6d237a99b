// A seat played by another program, game after game.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "bots/outside/bot_process.hpp"
#include "ludo/bot.hpp"

namespace ludo {

struct BotCommand {
  std::string name;
  std::string command;
};

/// What holds for all outside bots.
struct BotOptions {
  std::chrono::milliseconds timeout = std::chrono::seconds(5);
  std::shared_ptr<BotLog> log = nullptr;
};

/// After a fault, `medium` chooses for the rest of the game, and the next game restarts the
/// program. Only choose(), catch_up() and dismiss() wait for it; other calls suit the event loop.
///
/// An exit or a stray line after a game shows only at the next game's first question. So a process
/// that was kept from an earlier game is replaced if it fails there, and that is no fault.
class OutsideBot final : public Bot {
public:
  /// `number` tells this bot's lines in the log from those of other runs of the same command.
  OutsideBot(BotCommand command, BotOptions options, int number);
  /// Gives the program a moment to exit.
  ~OutsideBot() override;

  void begin_game(const Rules& rules, Colour colour, std::uint64_t seed);
  Move choose(const Choice& choice) override;
  void end_game(const Position& position);

  /// Waits until the program has taken what it was sent, or else restarts it. Games that never call
  /// choose() would otherwise pile up lines for it.
  void catch_up();
  /// Gives the program as long to exit as it has to answer.
  void dismiss();
  /// Makes every wait give up at once, until the next game. Any thread may call it.
  void interrupt() { interrupted_ = true; }

  /// What the program did wrong in this game; in English, since the text goes into the save.
  std::optional<std::string> fault() const;

private:
  void launch();
  void restart(std::string_view cause);
  Result<Move> ask(const Choice& choice);
  void fail(std::string fault);

  BotCommand command_;
  BotOptions options_;
  std::string tag_;
  std::unique_ptr<Bot> stand_in_;
  std::atomic<bool> interrupted_ = false;
  mutable std::mutex busy_;
  std::optional<BotProcess> process_;
  std::optional<std::string> fault_;
  std::string start_message_;
  bool is_left_over_ = false;  ///< the process is from an earlier game, and unasked in this one
  bool playing_ = false;
};

}  // namespace ludo
