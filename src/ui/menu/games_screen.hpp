// The saved games, to watch or to go on with.
#pragma once

#include <vector>

#include "game/library.hpp"
#include "ui/kit/form.hpp"

namespace ludo {

struct GamesScreen {
  explicit GamesScreen(std::vector<Library::Entry> saved);

  std::vector<Library::Entry> games;
  std::vector<FormRow> rows;  ///< kept, as there may be thousands
  Size window = usual_window;
  Form form;
};

Effects update(GamesScreen& screen, const Input& input, Time now);
Grid draw(const GamesScreen& screen, const Theme& theme);

}  // namespace ludo
