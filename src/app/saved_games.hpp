// Finding the save that a command is about, and looking into it.
#pragma once

#include <string>
#include <vector>

#include "app/commands.hpp"
#include "coach/review.hpp"
#include "game/save_file.hpp"

namespace ludo {

/// The named game, or else the one last played, to be looked at and not changed.
Result<SavedGame> open_saved_game(const Argument& file, std::vector<std::string>& notices);

/// For the saves that were passed over on the way to an unfinished game.
void tell_of_newer_damage(const std::vector<Error>& faults, std::vector<std::string>& notices);

/// Damaged saves that are newer are passed over, with a notice.
Result<std::string> latest_unfinished_game(std::vector<std::string>& notices);

/// Reviews the whole game, with a progress bar.
Reviewer review_with_progress(Game game);

}  // namespace ludo
