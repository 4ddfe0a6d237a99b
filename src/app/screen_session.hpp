#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/copy_offer.hpp"
#include "app/empires/screens.hpp"
#include "app/match.hpp"
#include "app/screen_host.hpp"
#include "app/visit.hpp"
#include "ui/any_screen.hpp"

namespace ludo {

/// The full screen, from its first screen to its last. It does what the screens ask for: it opens
/// others, starts games, and reads and writes files. Call one of the first six, and then run().
class ScreenSession {
public:
  ScreenSession(EventLoop& loop, Settings settings);

  void open_menu(const std::vector<std::string>& notices);
  void open_game(std::unique_ptr<Match> match, const std::vector<std::string>& notices);
  /// Its table has answered.
  void open_visit(std::unique_ptr<Visit> visit, const std::vector<std::string>& notices);
  void open_replay(Game game, const std::vector<std::string>& notices);
  void open_review(const ReviewGame& review, const std::vector<std::string>& notices);
  void open_empires(std::unique_ptr<empires::Screens> screens) { empires_ = std::move(screens); }

  /// Returns when someone quits or the terminal goes away.
  Result<> run() { return host_.run(); }

  /// The same, and then put_away().
  Result<> run_and_put_away();
  /// After run(): says where the game is that was left, and leaves any table.
  Result<> put_away();
  /// After run(): leaves any table over the network.
  Result<> put_visit_away();

  /// The game that is being played, if one is.
  std::unique_ptr<Match> take_match() { return std::move(match_); }

  /// Makes the dice of the games that follow a function of this.
  std::optional<Seed> seed;
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();

private:
  Effects on_input(const Input& input, Time now);
  Effects on_input_to_empires(const Input& input, Time now);
  Result<> serve(const Request& request);
  Result<> go_to(GoTo place);
  Seed next_seed();
  Result<> start(Setup setup);
  Result<> resume(const std::string& path);
  Result<> change_setting(const std::string& change);
  void play(JournaledGame kept);
  void close_screens();

  // screen_session_library.cpp
  Result<> open_games();
  Result<> open_statistics();
  template <typename Screen>
  void fill_in_steps(Lifetime& lifetime, std::size_t depth,
                     const std::function<bool(Screen&)>& step);

  // screen_session_network.cpp
  Invitation suggested_invitation() const;
  Result<> host(const HostTable& table);
  Result<> call(NewVisit visit);
  Error with_offer_of_copy(const Error& error) const;
  void open_table_screen(const std::string& message);
  void on_news(const OnlineStatus& online);
  void on_news(Refusal refusal) { tell_table_screen(refusal); }
  void tell_table_screen(const Input& input);
  void leave_table();
  void forget_other_tables();

  EventLoop& loop_;
  Settings settings_;
  std::unique_ptr<Match> match_;
  std::unique_ptr<Visit> visit_;     ///< in place of a match
  std::unique_ptr<Visit> calling_;   ///< its table has not answered yet
  std::unique_ptr<Visit> departed_;  ///< it is still saying goodbye
  Lifetime departure_;
  Lifetime searching_;
  Lifetime summarizing_;
  int edition_ = 0;  ///< of the visit's game that is shown
  bool has_quit_ = false;
  std::vector<AnyScreen> screens_;             ///< the last is shown
  std::unique_ptr<empires::Screens> empires_;  ///< shown in place of those
  CopyOffer copy_offer_;
  ScreenHost host_;
};

}  // namespace ludo
