#include "ui/words/company_words.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"
#include "game/seats.hpp"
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

void tell_seats_news(News& news, const Attendance& before, const Company& company) {
  const Attendance& after = company.attendance;
  for (const Colour colour : all_colours) {
    const bool is_away = after.away.contains(colour);
    if (before.seats[colour] != after.seats[colour]) {
      if (!after.has_begun) news.push_back(tell_seat(company, after.seats, colour));
    } else if (is_away != before.away.contains(colour) && !after.own.contains(colour) &&
               !after.has_rematch) {
      news.push_back(is_away ? tell_absence(company, colour)
                             : tr("{name} is back.", "name"_a = player_name(after.seats, colour)));
    }
  }
}

/// As a shell would take it.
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

std::vector<std::string> tell_news(const Company& before, const Company& after) {
  News news;
  if (after.line != before.line) news.push_back(tell_line(after));
  if (after.line != Company::Line::up) return news;
  tell_seats_news(news, before.attendance, after);
  tell_watchers_news(news, before.attendance.watchers, after.attendance.watchers);
  const bool start_has_changed =
      after.attendance.is_owner != before.attendance.is_owner ||
      after.attendance.starts_when_full != before.attendance.starts_when_full;
  if (start_has_changed && !after.attendance.has_begun) news.push_back(tell_start(after));
  if (after.attendance.has_rematch && !before.attendance.has_rematch)
    news.push_back(tr("A rematch is waiting, under the same code."));
  return news;
}

std::optional<std::string> tell_aside(const Company& company, const Game& game,
                                      const Event& event) {
  const ColourSet own = company.attendance.own;
  if (const auto* change = std::get_if<SeatChanged>(&event);
      change != nullptr && !own.contains(change->colour))
    return tell_seat_change(*change);
  if (const auto* hinted = std::get_if<Hinted>(&event);
      hinted != nullptr && !own.contains(hinted->colour))
    return tr("{name} asks the coach.", "name"_a = player_name(game.seats(), hinted->colour));
  return std::nullopt;
}

std::string tell_chat(const ChatLine& line) {
  // The colour and the marks are ours, so no words can pass for another's or for the game's.
  if (!line.colour)
    return tr("{name} (watching): \"{text}\"", "name"_a = guest_name(line.name),
              "text"_a = line.text);
  Seats seats;
  seats[*line.colour] = {Seat::Kind::human, line.name};
  return tr("{name}: \"{text}\"", "name"_a = name_and_colour(seats, *line.colour),
            "text"_a = line.text);
}

std::string join_command_line(const Company& company) {
  return fmt::format("ludo join {} --code {}", shell_word(company.addresses.front()),
                     shell_word(company.code));
}

std::vector<std::string> tell_table(const Company& company) {
  return {tr("The address is {addresses}", "addresses"_a = list_with_or(company.addresses)),
          tr("The code is {code}", "code"_a = company.code),
          tr("Others come with: {command}", "command"_a = join_command_line(company)),
          tell_terms(company.terms)};
}

std::string tell_terms(const Terms& terms) {
  std::string aids =
      terms.undo ? tr("Undo is allowed, but no hints.") : tr("No hints and no undo.");
  if (terms.hints)
    aids = terms.undo ? tr("Hints and undo are allowed.") : tr("Hints are allowed, but no undo.");
  return aids + " " +
         tr("A bot plays for anyone who is away for {time}.", "time"_a = wait_text(terms.wait));
}

std::string tell_start(const Company& company) {
  const Attendance& attendance = company.attendance;
  Setup setup = company.setup;
  setup.seats = attendance.seats;
  if (const auto fit = check_lobby_seats(setup); !fit)
    return tr("Not yet: {cause}.", "cause"_a = fit.error().message);
  if (attendance.starts_when_full) return tr("The game starts when every open seat is taken.");
  return attendance.is_owner ? tr("You start the game. Bots take any seat that is still open.")
                             : tr("The host starts the game.");
}

std::string tell_seat(const Company& company, const Seats& seats, Colour colour) {
  const Seat& seat = seats[colour];
  const std::string word = colour_name(colour);
  if (seat.is_open()) return tr("{colour} is open.", "colour"_a = word);
  if (seat.kind == Seat::Kind::empty) return tr("Nobody plays {colour}.", "colour"_a = word);
  if (!seat.is_human())
    return tr("The {bot} plays {colour}.", "bot"_a = bot_in_a_sentence(seat), "colour"_a = word);
  const std::string name = guest_name(seat.name);
  if (company.attendance.own.contains(colour)) {
    return seat.name.empty()
               ? tr("You play {colour}.", "colour"_a = word)
               : tr("{name} plays {colour}, at this keyboard.", "name"_a = name, "colour"_a = word);
  }
  if (company.attendance.away.contains(colour))
    return tr("{name} plays {colour}, and is away.", "name"_a = name, "colour"_a = word);
  return tr("{name} plays {colour}.", "name"_a = name, "colour"_a = word);
}

std::string tell_watchers(const Company& company) {
  std::vector<std::string> names = company.attendance.watchers;
  std::ranges::transform(names, names.begin(), guest_name);
  return names.empty() ? "" : tr("Watching: {names}.", "names"_a = list_with_and(names));
}

std::string tell_absence(const Company& company, Colour colour) {
  const std::string name = player_name(company.attendance.seats, colour);
  const std::string time = wait_text(company.terms.wait);
  if (company.rolls_checked) return tr("{name} has left.", "name"_a = name);
  if (company.attendance.has_begun)
    return tr("{name} is away. After {time}, a bot plays for them.", "name"_a = name,
              "time"_a = time);
  return tr("{name} is away. After {time}, their seat is open again.", "name"_a = name,
            "time"_a = time);
}

std::string tell_line(const Company& company) {
  using enum Company::Line;
  if (company.fault) return tr("It is over: {cause}.", "cause"_a = company.fault->message);
  if (company.rolls_checked && company.line != up) return tr("The table has closed.");
  switch (company.line) {
    case calling: return tr("Calling {address}...", "address"_a = company.addresses.front());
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

std::string tell_dice_check(const Company& company) {
  constexpr std::size_t digits_shown = 16;
  if (company.rolls_checked) {
    return trn("The dice were fair: the {count} roll is checked.",
               "The dice were fair: all {count} rolls are checked.", *company.rolls_checked,
               "count"_a = *company.rolls_checked);
  }
  return tr("Every roll is checked at the end, against the server's promise {digits}.",
            "digits"_a = company.commitment.substr(0, digits_shown));
}

std::string wait_text(int seconds) {
  if (seconds % 60 != 0)
    return trn("{count} second", "{count} seconds", seconds, "count"_a = seconds);
  return trn("{count} minute", "{count} minutes", seconds / 60, "count"_a = seconds / 60);
}

}  // namespace ludo
