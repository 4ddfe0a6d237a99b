// How a command shows its session: on the full screen or line by line, as the settings say.
#pragma once

#include <string>
#include <vector>

#include "coach/puzzle_queue.hpp"
#include "session/lines/play_lines.hpp"
#include "session/session.hpp"

namespace ludo {

// `notices` are already on standard error. The full screen hides that, so it shows them again.

/// Starts at the main menu or at that of Empires. Plain mode always starts at the main menu.
Result<> run_menu(Session& session, GoTo place, const std::vector<std::string>& notices);
/// Starts in the game that the session has just opened.
Result<> run_game(Session& session, std::vector<std::string> notices);

Result<> run_puzzles(Session& session, const PuzzlePlan& plan,
                     const std::vector<std::string>& notices);

/// Opens a ResumeGame or a ResumeEmpires. If another program holds the game, it asks a person at a
/// terminal whether to go on from a copy.
template <class Resume>
Result<> resume_or_copy(Session& session, Resume resume) {
  Result<> opened = session.open(resume);
  if (opened || session.copy_offer() != Session::CopyOffer::game_is_held) return opened;
  LineDriver driver(session.loop, session.settings);
  resume.accepts_copy = wants_copy(driver, session.copy_offer(), opened.error());
  return resume.accepts_copy ? session.open(resume) : opened;
}

}  // namespace ludo
