#include "app/cli/arguments.hpp"
#include "app/output.hpp"
#include "base/text/text.hpp"

namespace ludo {

Result<> settings_command(const std::vector<std::string>& changes) {
  if (!changes.empty()) {
    if (auto changed = change_settings(settings_path(), changes); !changed) return changed;
  }
  if (const auto loaded = load_settings(settings_path()); !loaded) return Failed(loaded.error());
  std::vector<std::string> notices;
  return print("# " + printable(settings_path()) + "\n" +
               settings_text(read_settings(notices).settings));
}

}  // namespace ludo
