#pragma once

#include <optional>

#include "session/lines/ludo_lines.hpp"
#include "session/remote_game.hpp"
#include "ui/plain/plain_network.hpp"

namespace ludo {

/// What a table over the network adds, from its lobby on. Things happen there while a prompt is
/// open, and a person may type when none is. A script's lines are for the prompts, so they wait.
class RemoteLines final : public LudoLines {
public:
  /// The table has just answered.
  RemoteLines(EventLoop& loop, LineDriver& driver, RemoteGame& remote, const Settings& settings,
              Family family);

protected:
  bool is_done() const override;
  void show(const Event& event) override;
  bool take_line() override;

private:
  void on_status(const OnlineStatus& online);
  void on_link_changed();
  void on_new_generation();
  void say_who_is_awaited();

  Client& client_;
  bool is_hosting_;
  bool at_terminal_ = is_at_terminal();
  bool has_said_here_ = false;  ///< since our time ran out
  Timer timeout_;
  OnlineStatus online_;
  std::optional<std::size_t> awaited_at_;  ///< the play for which it last said whom it waits for
  ColourSet unseen_;                       ///< the players who may have missed the end
};

}  // namespace ludo
