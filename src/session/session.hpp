// The one owner of the open game, whatever its kind. The full screen and plain mode only show it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/overloaded.hpp"
#include "empires/game/saves.hpp"
#include "game/config/settings.hpp"
#include "game/saves/save_file.hpp"
#include "game/table/online_requests.hpp"
#include "game/table/table.hpp"
#include "session/remote_game.hpp"
#include "session/saved_games.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// Ludo at this keyboard.
struct LocalGame {
  LocalGame(EventLoop& loop, JournaledGame opened)
      : journal(std::move(opened.journal)),
        table(loop, std::move(opened.game), &journal, opened.roster) {}

  Journal journal;
  Table table;
};

struct EmpiresGame {
  empires::Game game;
  Journal journal;
  bool explains;
};

struct Replay {
  SavedGame saved;
  bool reviews = false;
};

struct EmpiresReplay {
  empires::Game game;
};

class Session {
public:
  /// Why a game may fail to resume, where a copy of it would not. A request's `accepts_copy` takes
  /// the offer.
  enum class CopyOffer : std::uint8_t { none, game_is_held, game_is_at_table };

  explicit Session(Settings wanted, SessionOptions options = {});

  // If open() fails, the game that was open stays so. A game over the network replaces that game
  // only once its table has answered, which when_open() tells.
  Result<> open(const StartGame& start);
  Result<> open(const Retry& retry);
  Result<> open(const ResumeGame& resume);
  Result<> open(const StartEmpires& start);
  Result<> open(const Seats& seats, const empires::Civilisations& civilisations, bool explains);
  Result<> open(const ResumeEmpires& resume);
  Result<> open(const WatchGame& watch);
  Result<> open(Replay replay);
  Result<> open(EitherSave saved);  ///< as a replay
  Result<> open(const HostTable& host);
  Result<> open(const Invitation& invitation);
  Result<> open(const Ticket& ticket);
  Result<> open(Rematch rematch);

  /// After an open() that went well: calls `then` at once, or when the table has answered.
  void when_open(const std::function<void(const Result<>&)>& then);
  /// when_open, with the event loop run until `then` has been called.
  Result<> wait_until_open(const Task& then = [] {});
  /// Gives up on a table that has not answered, and withdraws any offer of a copy.
  void cancel_opening();
  CopyOffer copy_offer() const { return copy_offer_; }
  /// What the player should read before the game that was opened last.
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

  /// The open game, if it is of that kind.
  template <class Kind>
  Kind* game() {
    const auto* held = std::get_if<std::unique_ptr<Kind>>(&game_);
    return held != nullptr ? held->get() : nullptr;
  }
  /// Calls the visitor with the open game, or with std::monostate.
  template <class Visitor>
  auto visit(const Visitor& visitor) {
    return std::visit(Overloaded{[&](std::monostate& none) { return visitor(none); },
                                 [&](auto& held) { return visitor(*held); }},
                      game_);
  }
  /// The way to the open game, which must be Ludo, here or over the network.
  GameLink& link();

  /// Empty if the open game has no save.
  std::string save_path();
  /// Writes down what has happened. Returns why the game is not being saved, while it is not.
  std::optional<std::string> save();
  /// For the menu: the game is left without a word, and a table is told in the background.
  void leave();
  /// Leaves the game, and says on standard error where it is. It runs the event loop to tell a
  /// table. Returns `outcome`, which is how showing the game went, or else the table's fault.
  Result<> close(const Result<>& outcome, Parting parting);

  /// Takes "KEY=VALUE", for this session and for the settings' file.
  Result<> change_setting(const std::string& change);

  EventLoop loop;
  Settings settings;

private:
  using OpenGame = std::variant<std::monostate, std::unique_ptr<LocalGame>,
                                std::unique_ptr<EmpiresGame>, std::unique_ptr<RemoteGame>,
                                std::unique_ptr<Replay>, std::unique_ptr<EmpiresReplay>>;

  void forget_last_attempt();
  Seed next_seed();
  ResumeOptions resume_options(const std::string& path, bool accepts_copy);
  Result<> play(Result<JournaledGame> opened, bool is_new);
  Result<> play(Result<empires::JournaledGame> opened, bool is_new, bool explains);
  Result<> connect(NewRemoteGame remote);
  void make_way(bool is_new);
  Journal* journal();

  SessionOptions options_;
  OpenGame game_;
  bool is_new_ = false;                     ///< the open game was started, and not resumed
  std::unique_ptr<RemoteGame> connecting_;  ///< its table has not answered yet
  std::unique_ptr<RemoteGame> departed_;    ///< it is still saying goodbye
  Lifetime departure_;
  CopyOffer copy_offer_ = CopyOffer::none;
  std::vector<std::string> notices_;
};

}  // namespace ludo
