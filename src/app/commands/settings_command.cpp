#include "app/commands/all_commands.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

Result<> run_settings(const std::vector<std::string>& changes) {
  if (!changes.empty()) {
    if (auto changed = change_settings(settings_path(), changes); !changed) return changed;
  }
  if (const auto loaded = load_settings(settings_path()); !loaded) return Failed(loaded.error());
  std::vector<std::string> notices;
  return print("# " + printable(settings_path()) + "\n" +
               settings_text(read_settings(notices).settings));
}

}  // namespace

Command settings_command(DisplayArguments& /*display*/) {
  const auto changes = std::make_shared<std::vector<std::string>>();
  Flags flags;
  flags.values("CHANGE", "", *changes, tr("KEY=VALUE, such as speed=fast."), complete_settings);
  return {"settings", tr("Show the settings, or change some."), flags.list,
          [changes] { return run_settings(*changes); }};
}

}  // namespace ludo
