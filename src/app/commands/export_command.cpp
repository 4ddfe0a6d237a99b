#include <array>

#include "app/commands.hpp"
#include "app/output.hpp"
#include "app/saved_games.hpp"
#include "base/formats/read_values.hpp"
#include "game/saves/record.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {

Result<> export_command(const Argument& file, const Argument& format) {
  const auto chosen = read_choice(format.value_or("text"), export_formats);
  if (!chosen) return failed_at("--format", chosen.error());
  std::vector<std::string> notices;
  return open_saved_game(file, notices).and_then([&](const SavedGame& saved) {
    return print(export_formats[*chosen] == "xml" ? record_xml(saved) : record_text(saved));
  });
}

}  // namespace ludo
