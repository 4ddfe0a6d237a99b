#include "app/cli/command.hpp"

namespace ludo {

std::vector<const Command*> CommandList::under(const Command& parent) const {
  std::vector<const Command*> under;
  for (const Command& command : all) {
    if (command.parent() == (&parent == &menu ? "" : parent.name)) under.push_back(&command);
  }
  return under;
}

}  // namespace ludo
