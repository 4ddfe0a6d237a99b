#include "session/run_session.hpp"

#include "session/lines/plain_menu.hpp"
#include "session/lines/puzzle_lines.hpp"
#include "session/output.hpp"
#include "session/screens/screen_frontend.hpp"

namespace ludo {

Result<> run_menu(Session& session, GoTo place, const std::vector<std::string>& notices) {
  if (session.settings.plain) return run_plain_menu(session);
  return ScreenFrontend(session).run(place, notices);
}

Result<> run_puzzles(Session& session, const PuzzlePlan& plan,
                     const std::vector<std::string>& notices) {
  if (!session.settings.plain) return ScreenFrontend(session).run(plan, notices);
  LineDriver driver(session.loop, session.settings);
  return play_puzzle_lines(driver, plan).and_then([&] { return driver.result(); });
}

Result<> run_game(Session& session, std::vector<std::string> notices) {
  for (const std::string& notice : session.take_notices()) warn(notices.emplace_back(notice));
  if (session.settings.plain) {
    LineDriver driver(session.loop, session.settings);
    return play_lines(session, driver).map([](bool) {});
  }
  // So that a table's refusal is an error like any other, with no screen in between.
  return session.wait_until_open().and_then(
      [&] { return ScreenFrontend(session).run(std::nullopt, notices); });
}

}  // namespace ludo
