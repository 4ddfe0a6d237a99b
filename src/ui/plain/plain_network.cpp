#include "ui/plain/plain_network.hpp"

#include <algorithm>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/built_in.hpp"
#include "game/model/seats.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/online_words.hpp"

namespace ludo {
namespace {

std::string as_lines(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += sentence.empty() ? "" : sentence + "\n";
  return text;
}

std::string plain_people(const OnlineStatus& online, const Seats& seats) {
  std::vector<std::string> sentences;
  for (const Colour colour : clockwise(taken(seats)))
    sentences.push_back(tell_seat(online, seats, colour));
  sentences.push_back(tell_watchers(online));
  return as_lines(sentences);
}

NetworkReply requesting(const Result<LobbyRequest>& request) {
  if (request) return {.request = *request};
  return {tr("That can't be done: {cause}", "cause"_a = request.error().message) + "\n"};
}

Result<LobbyRequest> read_chat(std::string_view text) {
  if (text.empty()) return bad_input(tr("type your words after say"));
  if (columns_of(text) <= longest_chat_line) return Say{std::string(text)};
  return bad_input(tr("a line of chat has at most {most} letters", "most"_a = longest_chat_line));
}

/// "blue", or "red blue" for one of several people.
Result<LobbyRequest> read_colour_change(const Presence& presence, std::string_view text) {
  if (presence.own.empty()) return bad_input(tr("you have no seat"));
  const FirstWord words(text);
  const auto from = words.rest.empty() ? clockwise(presence.own).front() : read_colour(words.word);
  const auto to = read_colour(words.rest.empty() ? words.word : words.rest);
  if (!from || !to) return Failed(from ? to.error() : from.error());
  return ChangeColour{*from, *to};
}

Result<LobbyRequest> read_seat_request(std::string_view text) {
  const FirstWord words(text);
  const auto colour = read_colour(words.word);
  const auto seat = read_seat(same_word(words.rest, "open") ? "remote" : words.rest);
  if (!colour || !seat) return Failed(colour ? seat.error() : colour.error());
  if (seat->is_human() || (seat->kind == Seat::Kind::bot && find_bot(seat->name) == nullptr))
    return bad_input(tr("in the lobby a seat can become remote, empty or a built-in bot"));
  return SetSeat{*colour, *seat};
}

std::string give_commands(const Presence& presence) {
  std::vector<std::string> lines;
  for (const Colour colour : clockwise(presence.vacant))
    lines.push_back(fmt::format("give {}", to_string(colour)));
  return tr("To give a seat, type {commands}.", "commands"_a = list_with_or(lines));
}

/// "blue Cy". Without the name, it is the only watcher or the only newcomer.
NetworkReply give_seat_reply(const Presence& presence, std::string_view text) {
  if (const auto obstacle = tell_no_seat_to_give(presence)) return {*obstacle + "\n"};
  if (text.empty()) return {give_commands(presence) + "\n"};
  const FirstWord words(text);
  const auto colour = read_colour(words.word);
  if (!colour) return requesting(Failed(colour.error()));
  if (!presence.vacant.contains(*colour)) return {tell_vacancy() + "\n"};
  std::vector<Watcher> meant = presence.watchers;
  std::erase_if(meant, [&](const Watcher& each) {
    return !words.rest.empty() && case_folded(each.name) != case_folded(words.rest) &&
           case_folded(watcher_name(each)) != case_folded(words.rest);
  });
  if (meant.size() > 1) std::erase_if(meant, [](const Watcher& each) { return !each.wants_seat; });
  if (meant.size() != 1)
    return requesting(bad_input(tr("name one watcher after the colour; who lists them")));
  return {.request = GiveSeat{*colour, meant.front().id}};
}

std::string plain_hold_up(const OnlineStatus& online) {
  return tell_hold_up(online, tr("Press Enter to play on."));
}

bool has_newcomer_to_seat(const Presence& presence) {
  return presence.can_give_seat() && std::ranges::any_of(presence.watchers, &Watcher::wants_seat);
}

std::string how_to_give(const Presence& presence) {
  return has_newcomer_to_seat(presence) ? give_commands(presence) : "";
}

}  // namespace

std::string plain_welcome(const OnlineStatus& online) {
  const std::string table = as_lines(tell_table(online));
  if (online.presence.has_begun) {
    std::vector<std::string> sentences{tell_watchers(online)};
    for (const Colour colour : all_colours) {
      if (online.presence.own.contains(colour) || online.presence.away.contains(colour))
        sentences.push_back(tell_seat(online, online.presence.seats, colour));
    }
    if (online.rolls.unproven > 0 && !online.has_seen_end)
      sentences.push_back(tell_dice_check(online));
    return table + as_lines(sentences) +
           as_lines({plain_hold_up(online), how_to_give(online.presence)});
  }
  return table +
         tr("This is the lobby of a game of Ludo: {rules}.",
            "rules"_a = variant_title(online.setup.variant)) +
         "\n" + plain_people(online, online.presence.seats) +
         as_lines({plain_hold_up(online), tell_start(online)}) +
         (online.presence.is_owner ? tr("Type start to begin now, or help.")
                                   : tr("Type help for what you can do here.")) +
         "\n";
}

std::string plain_news(const OnlineStatus& before, const OnlineStatus& after) {
  std::vector<std::string> news = tell_news(before, after);
  if (plain_hold_up(after) != plain_hold_up(before)) news.push_back(plain_hold_up(after));
  if (!has_newcomer_to_seat(before.presence)) news.push_back(how_to_give(after.presence));
  if (after.countdown.seconds > 0 && before.countdown.seconds == 0)
    news.push_back(tell_countdown(after));
  for (const ChatLine& line : after.chat_since(before)) news.push_back(tell_chat(line));
  return as_lines(news);
}

std::optional<NetworkReply> on_network_line(const OnlineStatus& online, const Seats& seats,
                                            std::string_view line) {
  const FirstWord words(line);
  const bool is_alone = words.rest.empty();
  if (words.is("say")) return requesting(read_chat(words.rest));
  if (is_alone && (words.is("quit") || words.is("q"))) return NetworkReply{.quits = true};
  if (is_alone && words.is("who"))
    return NetworkReply{as_lines(tell_table(online)) + plain_people(online, seats) +
                        as_lines({tell_dice_check(online), tell_proof()})};
  if (words.is("give")) return give_seat_reply(online.presence, words.rest);
  if (online.presence.has_begun) return std::nullopt;
  if (is_alone && words.is("help")) return NetworkReply{plain_lobby_help(online)};
  if (is_alone && words.is("start")) return NetworkReply{.request = StartNow{}};
  if (is_alone && words.is("rules")) return NetworkReply{plain_rules(online.setup.variant.rules)};
  if (words.is("colour") || words.is("color"))
    return requesting(read_colour_change(online.presence, words.rest));
  if (words.is("seat") && !is_alone) return requesting(read_seat_request(words.rest));
  return std::nullopt;
}

std::string plain_lobby_help(const OnlineStatus& online) {
  std::vector<std::string> lines{tr("rules: the rules of this table, in sentences."),
                                 tr("colour: move to an open colour, as in colour blue.")};
  if (online.presence.is_owner) {
    lines.push_back(
        tr("seat: change a seat, as in seat blue hard, seat blue empty or seat blue remote."));
    lines.push_back(tr("start: begin now. Bots take any seat that is still open."));
  }
  lines.push_back(tr("quit: leave the table."));
  return plain_network_help() + as_lines(lines);
}

}  // namespace ludo
