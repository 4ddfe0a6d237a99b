#pragma once

#include <optional>
#include <variant>

#include "empires/ui/screen/play_screen.hpp"

namespace ludo::empires {

/// The screens of Empires, and the save of the game that is being played on them.
class Screens {
public:
  /// At the start screen. The games that follow a seed have the next ones.
  explicit Screens(const Settings& settings, std::optional<Seed> seed = std::nullopt);

  void play(KeptGame kept, bool explains);

  /// It serves every request but that for `Place::menu`.
  Effects update(const Input& input, Time now);
  Grid draw(const Theme& theme) const;

  Size window() const { return window_; }
  /// Says where the game is, if one is being played.
  void put_away();
  /// Removes the save of a game in which nothing has happened.
  void discard_if_unplayed();

private:
  Effects update_screen(const Input& input, Time now);
  Result<> serve(const Request& request);
  Result<> start(const Seats& seats, bool explains);
  Result<> resume(const std::string& path, bool explains);

  Settings settings_;
  std::optional<Seed> seed_;
  Size window_ = usual_window;
  std::variant<StartScreen, PlayScreen> screen_;
  std::optional<Journal> journal_;
  std::optional<std::string> copy_offered_;
};

}  // namespace ludo::empires
