#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/model/event.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// How a screen reaches a game, wherever it is played. No call waits.
class GameLink {
public:
  using Listener = std::function<void(const Event&)>;

  GameLink() = default;
  GameLink(const GameLink&) = delete;
  GameLink& operator=(const GameLink&) = delete;
  virtual ~GameLink() = default;

  /// The game after every event reported so far.
  virtual const Game& game() const = 0;

  /// Why the game is not being saved, while it is not.
  virtual std::optional<std::string> save_error() const = 0;

  /// The listener hears each event from now on, on the event loop's thread.
  virtual void listen(Listener listener) = 0;

  /// Asks to do something for a seat. The outcome of the action arrives as an event.
  virtual std::optional<Refusal> submit(Colour seat, const Action& action) = 0;

  /// Says that every event has been shown. Only then does the next step that needs no person
  /// follow, so the game never runs ahead of what its players saw.
  virtual void proceed() = 0;
};

}  // namespace ludo
