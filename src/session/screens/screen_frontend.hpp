#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "session/screens/screen_host.hpp"
#include "session/screens/screen_stack.hpp"
#include "session/session.hpp"

namespace ludo {

/// A session on the full screen, from its first screen to its last. It gives the screens their
/// inputs and their game's news, and carries out their effects.
class ScreenFrontend {
public:
  explicit ScreenFrontend(Session& session);

  /// Starts at a menu, or else in the session's game. It closes the session's game at the end.
  Result<> run(std::optional<GoTo> menu, const std::vector<std::string>& notices);
  Result<> run(const PuzzlePlan& plan, const std::vector<std::string>& notices);

  /// While run() lasts, the screen that gets the next key.
  const AnyScreen& top_screen() { return stack_.top(); }

private:
  using Message = std::variant<Input, GameNews>;

  Result<> run_to_the_end();
  /// A message that comes during an update waits for the update to end.
  void send(Message message);
  void deliver(const Message& message);
  void carry_out(const Effect& effect);
  void answer(const Result<>& result);
  void load_soon();

  using WordFailure = std::function<Error(const Error&)>;
  void show_when_open(const Result<>& opening, const WordFailure& word_failure = std::identity());
  void resume(const ResumeScreen::Request& request);

  // These are in navigation.cpp.
  void go_to(GoTo place, const std::string& message = "");
  void show(StackedScreen screen);
  void show_game(const std::string& message);
  /// For a replay or a review, which leads back to the screen that opened it.
  template <typename Screen>
  void show_on_top(Screen screen, const std::string& message);
  void show_review(const ReviewGame& review, const std::string& message);
  void show_table(const std::string& message);
  void on_table_news(const Client::News& news);
  void show_play_screen(StackedScreen screen, const std::string& message);
  void close_screens();

  Session& session_;
  ScreenStack stack_;
  ScreenHost host_;
  std::deque<Message> messages_;  ///< the first is being delivered

  int generation_ = 0;  ///< the OnlineStatus::generation of the game that is shown
  bool is_load_posted_ = false;
  bool has_quit_ = false;
};

}  // namespace ludo
