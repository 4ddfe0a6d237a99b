#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/text/translate.hpp"
#include "game/saves/save_journal.hpp"

namespace ludo {

/// On the full screen, a game that can't be had goes on from a copy if it is chosen a second time.
class CopyOffer {
public:
  bool stands() const { return path_.has_value(); }
  void withdraw() { path_.reset(); }
  /// Offers a copy of that game, and returns whether it was on offer already.
  bool renew(const std::string& path) { return std::exchange(path_, path) == path; }

  /// Calls `resume_game`, and makes the offer if another program holds the game.
  template <class Resume>
  auto resume(ResumeOptions resume_options, const Resume& resume_game) {
    bool is_new = false;
    resume_options.offer_copy = [&] {
      is_new = !renew(resume_options.path);
      return !is_new;
    };
    auto kept = resume_game(resume_options);
    return is_new ? failure(tr(
                        "Another ludo has this game open. Choose it again to go on from a copy."))
                  : std::move(kept);
  }

private:
  std::optional<std::string> path_;
};

}  // namespace ludo
