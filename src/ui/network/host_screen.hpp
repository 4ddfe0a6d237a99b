// Opening a table: first where and with which table options, and then who plays by which rules.
#pragma once

#include <cstdint>
#include <string>

#include "ui/menu/new_game.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct HostScreen {
  enum class Where : std::uint8_t { network, loopback, server };

  /// Of the suggested players, the first person stays, and the other seats become remote.
  HostScreen(const Setup& suggested, const std::vector<SavedRules>& saved, Speed pace);

  NewGame game;
  bool shows_game = false;
  Where where = Where::network;
  std::string server;
  std::string port;  ///< as typed; empty for the usual
  TableOptions options;
  Size window = usual_window;
  Form form;
};

Effects update(HostScreen& screen, const Input& input, Time now);
Grid draw(const HostScreen& screen, const Theme& theme);

}  // namespace ludo
