#include "ui/plain/plain_table.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"
#include "bots/built_in.hpp"
#include "game/read_values.hpp"
#include "game/seats.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/company_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

std::string as_lines(const std::vector<std::string>& sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += sentence.empty() ? "" : sentence + "\n";
  return text;
}

std::string plain_people(const Company& company, const Seats& seats) {
  std::vector<std::string> sentences;
  for (const Colour colour : clockwise(taken(seats)))
    sentences.push_back(tell_seat(company, seats, colour));
  sentences.push_back(tell_watchers(company));
  return as_lines(sentences);
}

TableReply wishing(const Result<Wish>& wish) {
  if (wish) return {.wish = *wish};
  return {tr("That can't be done: {cause}", "cause"_a = wish.error().message) + "\n"};
}

Result<Wish> read_chat(std::string_view text) {
  if (text.empty()) return bad_input(tr("type your words after say"));
  if (columns_of(text) <= longest_chat_line) return Say{std::string(text)};
  return bad_input(tr("a line of chat has at most {most} letters", "most"_a = longest_chat_line));
}

/// "blue", or "red blue" for one of several people.
Result<Wish> read_colour_change(const Attendance& attendance, std::string_view text) {
  if (attendance.own.empty()) return bad_input(tr("you have no seat"));
  const FirstWord words(text);
  const auto from =
      words.rest.empty() ? clockwise(attendance.own).front() : read_colour(words.word);
  const auto to = read_colour(words.rest.empty() ? words.word : words.rest);
  if (!from || !to) return Failed(from ? to.error() : from.error());
  return ChangeColour{*from, *to};
}

Result<Wish> read_seat_offer(std::string_view text) {
  const FirstWord words(text);
  const auto colour = read_colour(words.word);
  const auto seat = read_seat(same_word(words.rest, "open") ? "remote" : words.rest);
  if (!colour || !seat) return Failed(colour ? seat.error() : colour.error());
  if (seat->is_human() || (seat->kind == Seat::Kind::bot && find_bot(seat->name) == nullptr))
    return bad_input(tr("in the lobby a seat can become remote, empty or a built-in bot"));
  return SetSeat{*colour, *seat};
}

}  // namespace

std::string plain_welcome(const Company& company) {
  const std::string table = as_lines(tell_table(company));
  if (company.attendance.has_begun) {
    std::vector<std::string> sentences{tell_watchers(company)};
    for (const Colour colour : all_colours) {
      if (company.attendance.own.contains(colour) || company.attendance.away.contains(colour))
        sentences.push_back(tell_seat(company, company.attendance.seats, colour));
    }
    return table + as_lines(sentences);
  }
  return table +
         tr("This is the lobby of a game of Ludo: {rules}.",
            "rules"_a = variant_title(company.setup.variant)) +
         "\n" + plain_people(company, company.attendance.seats) + tell_start(company) + "\n" +
         (company.attendance.is_owner ? tr("Type start to begin now, or help.")
                                      : tr("Type help for what you can do here.")) +
         "\n";
}

std::string plain_news(const Company& before, const Company& after) {
  std::vector<std::string> news = tell_news(before, after);
  const std::size_t said = std::min(after.lines_said - before.lines_said, after.chat.size());
  for (const ChatLine& line : std::span(after.chat).last(said)) news.push_back(tell_chat(line));
  return as_lines(news);
}

std::optional<TableReply> on_table_line(const Company& company, const Seats& seats,
                                        std::string_view line) {
  const FirstWord words(line);
  const bool is_alone = words.rest.empty();
  if (words.is("say")) return wishing(read_chat(words.rest));
  if (is_alone && (words.is("quit") || words.is("q"))) return TableReply{.quits = true};
  if (is_alone && words.is("who"))
    return TableReply{as_lines(tell_table(company)) + plain_people(company, seats) +
                      tell_dice_check(company) + "\n"};
  if (company.attendance.has_begun) return std::nullopt;
  if (is_alone && words.is("start")) return TableReply{.wish = StartNow{}};
  if (is_alone && words.is("rules")) return TableReply{plain_rules(company.setup.variant.rules)};
  if (words.is("colour") || words.is("color"))
    return wishing(read_colour_change(company.attendance, words.rest));
  if (words.is("seat") && !is_alone) return wishing(read_seat_offer(words.rest));
  return std::nullopt;
}

std::string plain_lobby_help(const Company& company) {
  std::vector<std::string> lines{tr("rules: the rules of this table, in sentences."),
                                 tr("colour: move to an open colour, as in colour blue.")};
  if (company.attendance.is_owner) {
    lines.push_back(
        tr("seat: change a seat, as in seat blue hard, seat blue empty or seat blue remote."));
    lines.push_back(tr("start: begin now. Bots take any seat that is still open."));
  }
  lines.push_back(tr("quit: leave the table."));
  return plain_network_help() + as_lines(lines);
}

}  // namespace ludo
