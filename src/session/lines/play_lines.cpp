#include "session/lines/play_lines.hpp"

#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "session/lines/empires_lines.hpp"
#include "session/lines/remote_lines.hpp"
#include "session/saved_games.hpp"
#include "ui/review/review_text.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {

Result<bool> play_lines(Session& session, LineDriver& driver) {
  std::optional<RemoteLines> remote_lines;
  // At once, since more news may have come with the table's answer.
  const Result<> opened = session.wait_until_open([&] {
    auto* remote = session.game<RemoteGame>();
    if (remote == nullptr) return;
    driver.write_in_background(true);
    remote_lines.emplace(session.loop, driver, *remote, session.settings);
  });
  if (!opened) return Failed(opened.error());

  bool is_over = true;
  if (auto* remote = session.game<RemoteGame>()) {
    remote_lines->run();
    remote_lines.reset();
    const OnlineStatus& online = remote->client().online();
    is_over = online.rolls_checked.has_value();
    if (is_over) driver.say(tell_dice_check(online) + "\n");
    driver.write_in_background(false);
  } else if (auto* local = session.game<LocalGame>()) {
    LudoLines lines(driver, local->table, session.settings);
    lines.begin_game();
    lines.run();
    is_over = local->table.game().phase() == Phase::over;
  } else if (const auto* played = session.game<EmpiresGame>()) {
    play_empires_lines(session, driver);
    is_over = played->game.world().is_over;
  } else if (const auto* replay = session.game<Replay>(); replay->reviews) {
    driver.say(review_text(review_with_progress(replay->saved.game), ChartStyle::sentences));
  } else {
    driver.say(record_text(replay->saved));
  }
  const Parting parting = driver.result() ? Parting::on_purpose : Parting::cut_off;
  return session.close(driver.result(), parting).map([&] { return is_over; });
}

bool wants_copy(LineDriver& driver, Session::CopyOffer offer, const Error& error) {
  if (offer == Session::CopyOffer::none || !is_at_terminal()) return false;
  const std::string cause =
      offer == Session::CopyOffer::game_is_held
          ? tr("Another ludo has this game open, perhaps in a login that was cut off.")
          : error.message;
  driver.say(cause + "\n" + tr("Go on from a copy? Press Enter for yes, or type no: "));
  const std::string word(trimmed(driver.read_line().value_or("no")));
  return word.empty() || same_word(word, "y") || parse_truth(word) == true;
}

}  // namespace ludo
