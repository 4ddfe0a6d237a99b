#include "app/arguments.hpp"
#include "app/output.hpp"
#include "base/text.hpp"

namespace ludo {

Result<> settings_command(const std::vector<std::string>& changes) {
  if (!changes.empty()) {
    if (auto changed = change_settings(settings_path(), changes); !changed) return changed;
  }
  std::vector<std::string> notices;
  return read_settings(notices).and_then([](const Settings& settings) {
    return print("# " + printable(settings_path()) + "\n" + settings_text(settings));
  });
}

}  // namespace ludo
