#pragma once

#include <optional>

#include "app/copy_offer.hpp"
#include "empires/ui/play/play_screen.hpp"
#include "ui/kit/one_screen.hpp"

namespace ludo::empires {

/// The screens of Empires, and the save of the game that is being played on them.
class Screens {
public:
  /// At the start screen.
  explicit Screens(const Settings& settings, const std::vector<std::string>& notices = {});
  /// In that game. The games that follow a seed have the next ones.
  Screens(const Settings& settings, JournaledGame kept, bool explains, std::optional<Seed> seed);

  /// It serves every request but the start screen's way back, which becomes `GoTo::menu`.
  Effects update(const Input& input, Time now);
  Grid draw(const Theme& theme) const { return ludo::draw(shown_, theme); }

  Size window() const { return shown_.window; }
  Speed speed() const { return settings_.speed; }
  /// Says where the game is, if one is being played.
  void put_away();
  /// Removes the save of a game in which nothing has happened.
  void discard_if_unplayed();

private:
  Effects update_screen(const Input& input, Time now);
  Result<> serve(const Request& request);
  Result<> start(const Seats& seats, bool explains);
  Result<> resume(const std::string& path, bool explains);
  void play(JournaledGame kept, bool explains);
  void leave_game();
  void begin_search();
  void search_on();

  Settings settings_;
  std::optional<Seed> seed_;
  OneScreenOf<StartScreen, PlayScreen> shown_;
  std::optional<Journal> journal_;
  std::optional<UnfinishedSearch> search_;  ///< for the start screen's Continue, until it is done
  CopyOffer copy_offer_;
};

}  // namespace ludo::empires
