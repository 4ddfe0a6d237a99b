// A table over the network, as the screens see it: who is there, and how the link stands.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "game/model/game.hpp"

namespace ludo {

/// 5836 spells LUDO on the keys of a telephone.
inline constexpr std::uint16_t usual_port = 5836;
inline constexpr int longest_chat_line = 200;  ///< in columns

/// What whoever opens a table decides, beside the rules.
struct TableOptions {
  static constexpr int longest_wait = 86'400;

  bool hints = false;  ///< allows hints, and the rest of the coach
  bool undo = false;
  int wait = 60;       ///< seconds until a bot plays for someone who is away
  int turn_time = 90;  ///< seconds for a roll or a move while another person waits; 0 for no limit

  friend bool operator==(const TableOptions&, const TableOptions&) = default;
};

/// A person at a table who has no seat.
struct Watcher {
  int id;
  std::string name;
  bool wants_seat = false;

  friend bool operator==(const Watcher&, const Watcher&) = default;
};

/// What the server tells one connection about its table, whenever any of it changes.
struct Presence {
  Seats seats = {};  ///< in a game, a person's seat stays theirs here while a bot plays it
  ColourSet own = {};
  ColourSet away = {};
  ColourSet timed_out = {};  ///< their time has run out, and they have pressed no key since
  ColourSet vacant = {};     ///< the seats that the owner may give to a watcher
  std::vector<Watcher> watchers = {};
  bool is_owner = false;  ///< may fill seats and start
  bool starts_when_full = false;
  bool has_begun = false;
  bool has_rematch = false;     ///< someone has opened the next table
  bool stands_still = false;    ///< since every player is away or out of time
  std::string save_error = {};  ///< why the table's journal lags behind, while it does

  bool can_give_seat() const { return is_owner && !vacant.empty() && !watchers.empty(); }
  bool is_out_of_time() const {
    return std::ranges::any_of(all_colours, [&](Colour colour) {
      return own.contains(colour) && timed_out.contains(colour);
    });
  }
  friend bool operator==(const Presence&, const Presence&) = default;
};

/// The last seconds of a person's time.
struct Countdown {
  Colour colour = {};
  int seconds = 0;  ///< 0 while nothing is counted down

  friend bool operator==(const Countdown&, const Countdown&) = default;
};

/// The rolls that a client has checked, with undone rolls and those for who begins.
struct RollCount {
  int all = 0;
  int unproven = 0;
  bool is_last_unproven = false;

  friend bool operator==(const RollCount&, const RollCount&) = default;
};

struct ChatLine {
  std::string name;
  std::optional<Colour> colour;  ///< none for someone without a seat
  std::string text;

  friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

struct OnlineStatus {
  enum class Link : std::uint8_t {
    connecting,  ///< the table has not answered yet
    up,
    lost,       ///< and the client is reconnecting
    host_left,  ///< on purpose, and the client is reconnecting
    ended,      ///< for good, by the `fault`
  };

  Link link = Link::connecting;
  std::optional<Error> fault = std::nullopt;

  std::vector<std::string> addresses = {};  ///< each as HOST:PORT, the likeliest first
  std::string code = {};
  std::string fingerprint = {};  ///< of the server's key
  bool code_proves_key = false;
  bool is_hosted_here = false;
  bool wants_seat = false;  ///< we came to play, whether or not we have a seat
  Setup setup = {};
  TableOptions options = {};
  Presence presence = {};
  Countdown countdown = {};

  std::vector<ChatLine> chat = {};  ///< the last lines
  std::size_t lines_said = 0;       ///< counting the lines that `chat` has dropped

  /// Grows when the game begins, and when the server's game replaces the game that was shown.
  int generation = 0;
  RollCount rolls = {};
  bool has_seen_end = false;

  std::span<const ChatLine> chat_since(const OnlineStatus& before) const {
    return std::span(chat).last(std::min(lines_said - before.lines_said, chat.size()));
  }
  bool plays(Colour colour) const { return link == Link::up && presence.own.contains(colour); }
  /// Watchers may always use the coach, since they have nothing to gain by it.
  bool allows_coach() const { return options.hints || presence.own.empty(); }
};

/// Why the players who hold the `own` colours may not undo now, if they may not.
std::optional<Refusal> check_undo(const TableOptions& options, ColourSet own, const Game& game);
inline std::optional<Refusal> check_undo(const OnlineStatus& online, const Game& game) {
  return check_undo(online.options, online.presence.own, game);
}

}  // namespace ludo
