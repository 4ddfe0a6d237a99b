#include "session/lines/play_lines.hpp"

#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "empires/ui/plain/plain_words.hpp"
#include "game/library/family_reader.hpp"
#include "rules/words.hpp"
#include "session/lines/empires_lines.hpp"
#include "session/lines/remote_lines.hpp"
#include "session/saved_games.hpp"
#include "ui/review/review_text.hpp"
#include "ui/words/online_words.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {

Result<bool> play_lines(Session& session, LineDriver& driver) {
  driver.forget_save_error();
  const auto family = [&] { return FamilyReader(Library(), session.save_path()).read_all(); };
  std::optional<RemoteLines> remote_lines;
  // The lines listen from the moment of the answer, since more news may have come with it.
  const Result<> opened = session.wait_until_open([&] {
    auto* remote = session.game<RemoteGame>();
    if (remote == nullptr) return;
    driver.write_in_background(true);
    remote_lines.emplace(session.loop, driver, *remote, session.settings, family());
  });
  if (!opened) return Failed(opened.error());

  const bool is_over = session.visit(Overloaded{
      [&](LocalGame& local) {
        const bool has_people = count_people(local.table.game().players()) > 0;
        LudoLines lines(driver, local.table, session.settings, has_people ? family() : Family());
        lines.begin_game(std::nullopt, local.table.roster().outside_names());
        lines.run();
        return local.table.game().phase() == Phase::over;
      },
      [&](RemoteGame& remote) {
        remote_lines->run();
        remote_lines.reset();
        const OnlineStatus& online = remote.client().online();
        if (online.has_seen_end || online.rolls.unproven > 0)
          driver.say(tell_dice_check(online) + "\n");
        driver.write_in_background(false);
        return online.has_seen_end;
      },
      [&](EmpiresGame& played) {
        play_empires_lines(session, driver);
        return played.game.world().is_over;
      },
      [&](Replay& replay) {
        driver.say(replay.reviews
                       ? review_text(review_with_progress(replay.saved.game), ChartStyle::sentences)
                       : record_text(replay.saved));
        return true;
      },
      [&](EmpiresReplay& replay) {
        driver.say(empires::plain_record(replay.game));
        return true;
      },
      [](std::monostate) { return true; },
  });
  const Parting parting = driver.result() ? Parting::on_purpose : Parting::cut_off;
  return session.close(driver.result(), parting).map([&] { return is_over; });
}

bool wants_copy(LineDriver& driver, Session::CopyOffer offer, const Error& error) {
  if (!is_at_terminal()) return false;
  // A table may come back, and Enter may have been pressed while it was being called.
  const bool is_usual = offer == Session::CopyOffer::game_is_held;
  // TRANSLATORS: yes and no are English in every language.
  const std::string text =
      is_usual ? tr("Another ludo has this game open, perhaps in a login that was cut off.") +
                     "\n" + tr("Go on from a copy? Press Enter for yes, or type no.")
               : error.message + "\n" +
                     tr("Go on at this keyboard, from a copy? Type yes, or press Enter for no.");
  bool wants = false;
  driver.ask(
      {text + "\n", "copy", [&](std::string_view line) -> Result<> {
         if (same_word(line, "y") || same_word(line, "n"))
           line = same_word(line, "y") ? "yes" : "no";
         return (line.empty() ? is_usual : read_truth(line)).map([&](bool is) { wants = is; });
       }});
  return wants;
}

}  // namespace ludo
