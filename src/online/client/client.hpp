#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "game/table/game_link.hpp"
#include "game/table/online_requests.hpp"
#include "online/client/dice_checker.hpp"
#include "online/client/game_copy.hpp"
#include "online/client/server_connection.hpp"
#include "online/client/tickets.hpp"

namespace ludo {

/// Where a client stores its saves and tickets, and how long it bears a silent server.
struct ClientConfig {
  Library library = {};
  Tickets tickets = {};
  std::string save = {};  ///< where the game is wanted, if not in the library
  std::chrono::milliseconds silence = longest_silence;
};

struct JoinPlan {
  ServerConnection::Way way = {};
  Ticket ticket;  ///< with no token, the server's key decides which ticket it will be
  std::vector<std::string> addresses = {};          ///< to tell others
  std::optional<TablePlan> plan = std::nullopt;     ///< of a table to open
  std::optional<ColourSet> rematch = std::nullopt;  ///< of the ticket's table, as these colours
  bool resumes = false;                             ///< no table will do but the ticket's
  std::string usual_name = {};  ///< for a guest who gives none, and has none at that table yet
};

/// One stay at one table, over as many connections as it takes. It checks all that the server
/// sends, keeps the game, and takes part in the dice.
class Client final : public GameLink {
public:
  /// A refusal answers an action or a lobby request.
  using News = std::variant<OnlineStatus, Refusal>;

  Client(EventLoop& loop, JoinPlan join_plan, ClientConfig config = {});

  const OnlineStatus& online() const { return online_; }
  /// No method of the client calls the listener, and the listener must not destroy the client.
  void listen_for_news(std::function<void(const News&)> news_listener) {
    news_listener_ = std::move(news_listener);
  }
  std::optional<Refusal> request(const LobbyRequest& request);

  /// There is a game once the online status's generation is above 0.
  const Game& game() const override { return copy_->game(); }
  std::optional<std::string> save_error() const override;
  void listen(Listener listener) override { listener_ = std::move(listener); }
  std::optional<Refusal> submit(Colour seat, const Action& action) override;
  /// Does nothing: the server waits for no screen.
  void proceed() override {}

  Journal* journal() { return copy_ ? copy_->journal() : nullptr; }
  /// The plan with which a new client joins this table's rematch.
  JoinPlan to_rematch() const;
  /// Gives up any seat in a lobby, and hangs up. The listeners hear nothing more.
  void leave(Task then);

private:
  /// What the current connection must deliver next.
  enum class Step : std::uint8_t { welcome, presence, start, past, play };

  // client.cpp: the connection, and what we ask for.
  void on_connected(const std::string& key);
  Result<> trust(const std::string& key);
  void say_hello();
  void on_failure(const ConnectFailure& failure);
  void on_message(const Result<FromServer>& message);
  void on_goodbye(const Goodbye& goodbye);
  void on_lost(const Error& cause, OnlineStatus::Link link);
  void end(Error fault);
  void notify_status();
  void store_ticket();
  void note_pending(const Action& action);

  // client_checks.cpp: what the server says.
  Result<> take(const FromServer& message);
  Result<> take_welcome(const Welcome& welcome);
  Result<> take_presence(const Presence& presence);
  Result<> take_start(const Started& started);
  Result<> take_past_event(const Event& event);
  Result<> take_record(const DiceRecord& record);
  Result<> check_old_dice(const OldDice& old);
  Result<> add_event(GameCopy& copy, const Event& event);
  Result<> count_past();
  Result<> catch_up();
  Result<> take_event(const Event& event);
  bool is_ours_to_ask_for(const Event& event) const;
  bool answers_us(const Event& event);
  Result<> take_request(const WantChain& wanted);
  Result<> take_request(const WantLink& wanted);
  /// Returns whether the status has changed.
  bool note_progress();
  void take_chat(const ChatLine& line);

  JoinPlan join_plan_;
  ClientConfig config_;
  Ticket ticket_;
  std::optional<LockFile> ticket_lock_;
  std::optional<std::string> ticket_error_;
  OnlineStatus online_;
  Step step_ = Step::welcome;
  std::unique_ptr<GameCopy> copy_;
  std::unique_ptr<GameCopy> incoming_;  ///< while the game so far is being received
  int copies_replaced_ = 0;
  int past_to_come_ = 0;
  bool has_old_secret_ = false;         ///< in the game so far
  std::optional<DiceChecker> dice_;     ///< from the first welcome on
  std::deque<Action> pending_actions_;  ///< the last actions that no event has answered
  Clock::time_point began_ = Clock::now();
  Listener listener_;
  std::function<void(const News&)> news_listener_;
  ServerConnection server_;
};

}  // namespace ludo
