#include <array>

#include "app/commands/all_commands.hpp"
#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/saves/record.hpp"
#include "session/output.hpp"
#include "ui/words/record_text.hpp"

namespace ludo {
namespace {

struct ExportArguments {
  Argument file;
  Argument format;
};

constexpr std::array<std::string_view, 2> export_formats{"text", "xml"};

Result<> run_export(const Argument& file, const Argument& format) {
  const auto chosen = read_choice(format.value_or("text"), export_formats);
  if (!chosen) return failed_at("--format", chosen.error());
  std::vector<std::string> notices;
  return read_named_game(file, notices).and_then([&](const SavedGame& saved) {
    return print(export_formats[*chosen] == "xml" ? record_xml(saved) : record_text(saved));
  });
}

}  // namespace

Command export_command(DisplayArguments& /*display*/) {
  const auto typed = std::make_shared<ExportArguments>();
  Flags flags;
  flags.saved_game(typed->file);
  flags.value("--format", "text|xml", typed->format, tr("The default is text."),
              completing_words(export_formats));
  return {"export", tr("Print a saved game as text or XML."), flags.list,
          [typed] { return run_export(typed->file, typed->format); }};
}

}  // namespace ludo
