#include "ui/plain/plain_network.hpp"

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
#include "ui/words/story.hpp"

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

}  // namespace

std::string plain_welcome(const OnlineStatus& online) {
  const std::string table = as_lines(tell_table(online));
  if (online.presence.has_begun) {
    std::vector<std::string> sentences{tell_watchers(online)};
    for (const Colour colour : all_colours) {
      if (online.presence.own.contains(colour) || online.presence.away.contains(colour))
        sentences.push_back(tell_seat(online, online.presence.seats, colour));
    }
    return table + as_lines(sentences);
  }
  return table +
         tr("This is the lobby of a game of Ludo: {rules}.",
            "rules"_a = variant_title(online.setup.variant)) +
         "\n" + plain_people(online, online.presence.seats) + tell_start(online) + "\n" +
         (online.presence.is_owner ? tr("Type start to begin now, or help.")
                                   : tr("Type help for what you can do here.")) +
         "\n";
}

std::string plain_news(const OnlineStatus& before, const OnlineStatus& after) {
  std::vector<std::string> news = tell_news(before, after);
  const std::size_t said = std::min(after.lines_said - before.lines_said, after.chat.size());
  for (const ChatLine& line : std::span(after.chat).last(said)) news.push_back(tell_chat(line));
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
                        tell_dice_check(online) + "\n"};
  if (online.presence.has_begun) return std::nullopt;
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
