#pragma once

#include <deque>
#include <optional>

#include "game/table/game_link.hpp"
#include "session/lines/line_driver.hpp"
#include "ui/plain/plain_game.hpp"

namespace ludo {

/// A game of Ludo in plain mode: it tells each event, and submits the answers to its prompts.
class LudoLines {
public:
  /// The arguments must outlive it.
  LudoLines(LineDriver& driver, GameLink& link, const Settings& settings, Family family);
  LudoLines(const LudoLines&) = delete;
  LudoLines& operator=(const LudoLines&) = delete;
  virtual ~LudoLines() = default;

  /// Introduces the link's game as it stands, and goes on from there.
  void begin_game(const std::optional<OnlineStatus>& online = std::nullopt,
                  std::vector<std::string> outside_bots = {});
  /// Until the game ends, the person leaves or the driver ends.
  void run();

protected:
  virtual bool is_done() const { return has_finished_; }
  virtual void show(const Event& event);
  /// Returns whether there was a line to take.
  virtual bool take_line();

  void act(const Reply& reply);
  void on_refusal(Refusal refusal);

  LineDriver& driver_;
  std::optional<PlainGame> game_;
  std::deque<Event> events_;   ///< not yet told
  bool is_awaiting_ = false;   ///< the answer to an action
  bool has_finished_ = false;  ///< the game has no more to say or to ask
  Lifetime lifetime_;

private:
  void show_events();

  GameLink& link_;
  const Settings& settings_;
  Family family_;
  bool owes_proceed_ = false;
};

}  // namespace ludo
