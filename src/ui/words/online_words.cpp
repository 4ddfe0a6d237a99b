#include "ui/words/online_words.hpp"

#include <algorithm>
#include <cctype>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "rules/standing.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

using News = std::vector<std::string>;

std::string guest_name(const std::string& name) {
  return columns_of(name) > 0 ? short_name(name) : tr("Someone");
}

void tell_watchers_news(News& news, const Presence& before, const Presence& after) {
  // By their names, since a client that calls again gets new ids.
  std::vector<Watcher> gone = before.watchers;
  for (const Watcher& watcher : after.watchers) {
    if (const auto found = std::ranges::find(gone, watcher.name, &Watcher::name);
        found != gone.end()) {
      gone.erase(found);
    } else if (watcher.wants_seat) {
      news.push_back(tr("{name} would like a seat.", "name"_a = watcher_name(watcher)));
    } else {
      news.push_back(tr("{name} has come to watch.", "name"_a = watcher_name(watcher)));
    }
  }
  for (const Watcher& watcher : gone) {
    if (std::ranges::count(after.seats.values, Seat{Seat::Kind::human, watcher.name}) == 0)
      news.push_back(tr("{name} has stopped watching.", "name"_a = watcher_name(watcher)));
  }
}

void tell_dice_news(News& news, const RollCount& before, const RollCount& after) {
  if (after.unproven > before.unproven && !before.is_last_unproven)
    news.push_back(tr("A roll is unproven: it lacks a player's part, or was known before."));
  if (before.is_last_unproven && !after.is_last_unproven)
    news.push_back(tr("The rolls are proven again."));
}

void tell_seats_news(News& news, const Presence& before, const OnlineStatus& online) {
  const Presence& after = online.presence;
  for (const Colour colour : all_colours) {
    const bool is_away = after.away.contains(colour);
    if (after.has_begun && before.has_begun &&
        before.own.contains(colour) != after.own.contains(colour)) {
      news.push_back(
          after.own.contains(colour)
              ? tr("The host has given you {colour}.", "colour"_a = colour_name(colour))
              : tr("The host has given {colour} to another.", "colour"_a = colour_name(colour)));
    } else if (before.seats[colour] != after.seats[colour]) {
      if (!after.has_begun) news.push_back(tell_seat(online, after.seats, colour));
    } else if (after.timed_out.contains(colour) && !before.timed_out.contains(colour)) {
      if (!after.own.contains(colour) && !after.stands_still)
        news.push_back(
            tr("{name}'s time has run out.", "name"_a = player_name(after.seats, colour)));
    } else if (is_away != before.away.contains(colour) && !after.own.contains(colour) &&
               !after.has_rematch) {
      news.push_back(is_away ? tell_absence(online, colour)
                             : tr("{name} is back.", "name"_a = player_name(after.seats, colour)));
    }
  }
}

/// The word, quoted if a shell would need that.
std::string shell_word(std::string word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("-_.:").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, is_plain)) return word;
  replace_all(word, "'", "'\\''");
  return "'" + word + "'";
}

}  // namespace

std::vector<std::string> tell_news(const OnlineStatus& before, const OnlineStatus& after) {
  News news;
  if (after.link != before.link) news.push_back(tell_link(after));
  if (after.link != OnlineStatus::Link::up) return news;
  tell_seats_news(news, before.presence, after);
  tell_watchers_news(news, before.presence, after.presence);
  if (before.link == OnlineStatus::Link::up || after.rolls.unproven > before.rolls.unproven)
    tell_dice_news(news, before.rolls, after.rolls);
  const bool start_has_changed =
      after.presence.is_owner != before.presence.is_owner ||
      after.presence.starts_when_full != before.presence.starts_when_full;
  if (start_has_changed && !after.presence.has_begun) news.push_back(tell_start(after));
  if (after.presence.has_rematch && !before.presence.has_rematch)
    news.push_back(tr("There is a rematch, under the same code."));
  return news;
}

std::optional<std::string> tell_aside(const OnlineStatus& online, const Game& game,
                                      const Event& event) {
  const ColourSet own = online.presence.own;
  if (const auto* change = std::get_if<SeatChanged>(&event);
      change != nullptr && !own.contains(change->colour))
    return tell_seat_change(*change);
  if (const auto* hinted = std::get_if<Hinted>(&event);
      hinted != nullptr && !own.contains(hinted->colour))
    return tr("{name} asks the coach.", "name"_a = player_name(game.seats(), hinted->colour));
  return std::nullopt;
}

std::string tell_chat(const ChatLine& line) {
  // The colour and the quotes are ours, so no words can pass for another's or for the game's.
  if (!line.colour)
    return tr("{name} (watching): \"{text}\"", "name"_a = guest_name(line.name),
              "text"_a = line.text);
  Seats seats;
  seats[*line.colour] = {Seat::Kind::human, line.name};
  return tr("{name}: \"{text}\"", "name"_a = name_and_colour(seats, *line.colour),
            "text"_a = line.text);
}

std::string join_command_line(const OnlineStatus& online) {
  return fmt::format("ludo join {} --code {}", shell_word(online.addresses.front()),
                     shell_word(online.code));
}

std::vector<std::string> tell_table(const OnlineStatus& online) {
  return {tr("The address is {addresses}", "addresses"_a = list_with_or(online.addresses)),
          tr("The code is {code}", "code"_a = online.code),
          online.code_proves_key
              ? tr("The connection is encrypted, and the code proves the key {key}",
                   "key"_a = fingerprint_text(online.fingerprint))
              : tr("The connection is encrypted. Everyone here should see the key {key}",
                   "key"_a = fingerprint_text(online.fingerprint)),
          tr("Others come with: {command}", "command"_a = join_command_line(online)),
          tell_table_options(online.options)};
}

std::string fingerprint_text(const std::string& fingerprint) {
  constexpr std::size_t digits_shown = 32;
  std::vector<std::string> groups;
  for (std::size_t digit = 0; digit < std::min(digits_shown, fingerprint.size()); digit += 4)
    groups.push_back(fingerprint.substr(digit, 4));
  return joined(groups, " ");
}

std::string tell_table_place(bool on_server, bool only_loopback) {
  if (on_server)
    return tr(
        "A machine that runs \"ludo serve\" keeps the table, and play goes on when you leave.");
  if (only_loopback)
    return tr(
        "Nobody on the network can come: only this machine's users, or friends through an ssh tunnel.");
  return tr("Anyone who can reach this machine over the network, and knows the code, may come.");
}

std::string tell_table_options(const TableOptions& options) {
  std::string aids =
      options.undo ? tr("Undo is allowed, but no hints.") : tr("No hints and no undo.");
  if (options.hints)
    aids = options.undo ? tr("Hints and undo are allowed.") : tr("Hints are allowed, but no undo.");
  if (options.turn_time == 0) {
    return aids + " " +
           tr("A bot plays for anyone who is away for {time}.", "time"_a = wait_text(options.wait));
  }
  return aids + " " +
         tr("A bot plays for anyone who is away for {time}, or idle for {limit}.",
            "time"_a = wait_text(options.wait), "limit"_a = wait_text(options.turn_time));
}

std::string tell_start(const OnlineStatus& online) {
  const Presence& presence = online.presence;
  Setup setup = online.setup;
  setup.seats = presence.seats;
  if (const auto fit = check_lobby_seats(setup); !fit)
    return tr("Not yet: {cause}.", "cause"_a = fit.error().message);
  if (presence.starts_when_full) return tr("The game starts when every open seat is taken.");
  return presence.is_owner ? tr("You start the game. Bots take any seat that is still open.")
                           : tr("The host starts the game.");
}

std::string tell_seat(const OnlineStatus& online, const Seats& seats, Colour colour) {
  const Seat& seat = seats[colour];
  const std::string word = colour_name(colour);
  if (seat.is_open()) return tr("{colour} is open.", "colour"_a = word);
  if (seat.kind == Seat::Kind::empty) return tr("Nobody plays {colour}.", "colour"_a = word);
  if (!seat.is_human())
    return tr("The {bot} plays {colour}.", "bot"_a = bot_in_a_sentence(seat), "colour"_a = word);
  const std::string name = guest_name(seat.name);
  if (online.presence.own.contains(colour)) {
    return seat.name.empty()
               ? tr("You play {colour}.", "colour"_a = word)
               : tr("{name} plays {colour}, at this keyboard.", "name"_a = name, "colour"_a = word);
  }
  if (online.presence.away.contains(colour))
    return tr("{name} plays {colour}, and is away.", "name"_a = name, "colour"_a = word);
  if (online.presence.timed_out.contains(colour))
    return tr("{name} plays {colour}, and is idle.", "name"_a = name, "colour"_a = word);
  return tr("{name} plays {colour}.", "name"_a = name, "colour"_a = word);
}

std::string watcher_name(const Watcher& watcher) {
  return guest_name(watcher.name);
}

std::string tell_watchers(const OnlineStatus& online) {
  std::vector<std::string> names;
  std::ranges::transform(online.presence.watchers, std::back_inserter(names), watcher_name);
  return names.empty() ? "" : tr("Watching: {names}.", "names"_a = list_with_and(names));
}

std::string tell_absence(const OnlineStatus& online, Colour colour) {
  const std::string name = player_name(online.presence.seats, colour);
  const std::string time = wait_text(online.options.wait);
  if (online.has_seen_end) return tr("{name} has left.", "name"_a = name);
  if (online.presence.has_begun)
    return tr("{name} is away. After {time}, a bot plays for them.", "name"_a = name,
              "time"_a = time);
  return tr("{name} is away. After {time}, their seat is open again.", "name"_a = name,
            "time"_a = time);
}

std::string tell_hold_up(const OnlineStatus& online, const std::string& how_to_play_on) {
  const Presence& presence = online.presence;
  if (online.has_seen_end) return {};
  News news;
  if (presence.is_out_of_time()) news = {tr("Your time ran out."), how_to_play_on};
  if (online.wants_seat && presence.own.empty())
    news = {tr("No seat is open, so you are watching. The host can give you one.")};
  if (presence.stands_still) news.push_back(tr("The table stands still until a player is back."));
  return joined(news, " ");
}

std::string tell_countdown(const OnlineStatus& online) {
  const auto [colour, seconds] = online.countdown;
  if (online.presence.own.contains(colour))
    return tr("In {time}, a bot makes your turn.", "time"_a = wait_text(seconds));
  return tr("In {time}, a bot makes {name}'s turn.", "time"_a = wait_text(seconds),
            "name"_a = player_name(online.presence.seats, colour));
}

std::string tell_vacancy() {
  return tr("Only a bot's seat can be given, or that of someone who is away or idle.");
}

std::optional<std::string> tell_no_seat_to_give(const Presence& presence) {
  if (!presence.is_owner) return tell_refusal(Refusal::not_the_owner);
  if (presence.watchers.empty()) return tr("Nobody is here who could take a seat.");
  if (presence.vacant.empty()) return tell_vacancy();
  return std::nullopt;
}

std::string tell_link(const OnlineStatus& online) {
  using enum OnlineStatus::Link;
  if (online.fault) return tr("It is over: {cause}.", "cause"_a = online.fault->message);
  // A lobby that its host has left can't be resumed.
  const bool is_given_up = online.link == host_left && !online.presence.has_begun;
  if (is_given_up || (online.has_seen_end && online.link != up)) return tr("The table has closed.");
  switch (online.link) {
    case connecting: return tr("Calling {address}...", "address"_a = online.addresses.front());
    case up: return tr("The connection is back.");
    case host_left:
      return tr("The host has left. Play goes on if they come back, and your seat is kept.");
    case lost:
    case ended: break;
  }
  return tr("The connection is lost. Calling again; your seat is kept.");
}

std::string tell_game_replaced() {
  return tr("The server lacks some of what was played, so play goes on from its record.");
}

std::string tell_dice_check(const OnlineStatus& online) {
  const RollCount& rolls = online.rolls;
  if (rolls.unproven > 0) {
    return trn("{count} of {all} rolls is unproven: it lacks a player's part, or was known.",
               "{count} of {all} rolls are unproven: they lack a player's part, or were known.",
               rolls.unproven, "count"_a = rolls.unproven, "all"_a = rolls.all);
  }
  if (!online.has_seen_end)
    return tr("Each roll is checked as it comes, and so far all are proven.");
  return trn("The dice were fair: the {count} roll is proven.",
             "The dice were fair: all {count} rolls are proven.", rolls.all, "count"_a = rolls.all);
}

std::string tell_proof() {
  return tr(
      "A roll is proven if every player's ludo gave a part of it, so that nobody could foresee or choose it. One that is made while a player is slow or away is unproven, and so is one that returns after an undo: the host could have known or steered it.");
}

std::string wait_text(int seconds) {
  if (seconds % 60 != 0)
    return trn("{count} second", "{count} seconds", seconds, "count"_a = seconds);
  return trn("{count} minute", "{count} minutes", seconds / 60, "count"_a = seconds / 60);
}

}  // namespace ludo
