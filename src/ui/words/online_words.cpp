#include "ui/words/online_words.hpp"

#include <algorithm>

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

void tell_watchers_news(News& news, std::vector<std::string> before,
                        const std::vector<std::string>& after) {
  for (const std::string& name : after) {
    if (const auto found = std::ranges::find(before, name); found != before.end()) {
      before.erase(found);
    } else {
      news.push_back(tr("{name} has come to watch.", "name"_a = guest_name(name)));
    }
  }
  for (const std::string& name : before)
    news.push_back(tr("{name} has stopped watching.", "name"_a = guest_name(name)));
}

void tell_seats_news(News& news, const Presence& before, const OnlineStatus& online) {
  const Presence& after = online.presence;
  for (const Colour colour : all_colours) {
    const bool is_away = after.away.contains(colour);
    if (before.seats[colour] != after.seats[colour]) {
      if (!after.has_begun) news.push_back(tell_seat(online, after.seats, colour));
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
  tell_watchers_news(news, before.presence.watchers, after.presence.watchers);
  const bool start_has_changed =
      after.presence.is_owner != before.presence.is_owner ||
      after.presence.starts_when_full != before.presence.starts_when_full;
  if (start_has_changed && !after.presence.has_begun) news.push_back(tell_start(after));
  if (after.presence.has_rematch && !before.presence.has_rematch)
    news.push_back(tr("A rematch is waiting, under the same code."));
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
          tr("Others come with: {command}", "command"_a = join_command_line(online)),
          tell_table_options(online.options)};
}

std::string tell_table_place(bool on_server, bool behind_tunnel) {
  if (on_server)
    return tr(
        "A machine that runs \"ludo serve\" keeps the table, and play goes on when you leave.");
  if (behind_tunnel)
    return tr(
        "Only this machine can connect. Friends reach it through ssh, which encrypts the game.");
  return tr(
      "Anyone who can reach this machine and knows the code may come. The connection is not encrypted.");
}

std::string tell_table_options(const TableOptions& options) {
  std::string aids =
      options.undo ? tr("Undo is allowed, but no hints.") : tr("No hints and no undo.");
  if (options.hints)
    aids = options.undo ? tr("Hints and undo are allowed.") : tr("Hints are allowed, but no undo.");
  return aids + " " +
         tr("A bot plays for anyone who is away for {time}.", "time"_a = wait_text(options.wait));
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
  return tr("{name} plays {colour}.", "name"_a = name, "colour"_a = word);
}

std::string tell_watchers(const OnlineStatus& online) {
  std::vector<std::string> names = online.presence.watchers;
  std::ranges::transform(names, names.begin(), guest_name);
  return names.empty() ? "" : tr("Watching: {names}.", "names"_a = list_with_and(names));
}

std::string tell_absence(const OnlineStatus& online, Colour colour) {
  const std::string name = player_name(online.presence.seats, colour);
  const std::string time = wait_text(online.options.wait);
  if (online.rolls_checked) return tr("{name} has left.", "name"_a = name);
  if (online.presence.has_begun)
    return tr("{name} is away. After {time}, a bot plays for them.", "name"_a = name,
              "time"_a = time);
  return tr("{name} is away. After {time}, their seat is open again.", "name"_a = name,
            "time"_a = time);
}

std::string tell_link(const OnlineStatus& online) {
  using enum OnlineStatus::Link;
  if (online.fault) return tr("It is over: {cause}.", "cause"_a = online.fault->message);
  if (online.rolls_checked && online.link != up) return tr("The table has closed.");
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
  constexpr std::size_t digits_shown = 16;
  if (online.rolls_checked) {
    return trn("The dice were fair: the {count} roll is checked.",
               "The dice were fair: all {count} rolls are checked.", *online.rolls_checked,
               "count"_a = *online.rolls_checked);
  }
  return tr("Every roll is checked at the end, against the server's promise {digits}.",
            "digits"_a = online.commitment.substr(0, digits_shown));
}

std::string wait_text(int seconds) {
  if (seconds % 60 != 0)
    return trn("{count} second", "{count} seconds", seconds, "count"_a = seconds);
  return trn("{count} minute", "{count} minutes", seconds / 60, "count"_a = seconds / 60);
}

}  // namespace ludo
