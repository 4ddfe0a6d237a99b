#include "ui/plain/seat_command.hpp"

#include <utility>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"

namespace ludo {
namespace {

/// Splits "Mary Ann hard" into a seat's colour and its new player. Either may hold spaces.
Result<std::pair<Colour, std::string_view>> read_handover(std::string_view text,
                                                          const Seats& seats) {
  const FirstWord first(text);
  // From the end, so that Mary Ann is not taken for Mary.
  for (std::size_t end = text.rfind(' '); end != std::string_view::npos;
       end = text.rfind(' ', end - 1)) {
    const std::string_view name = trimmed(text.substr(0, end));
    for (const Colour colour : all_colours) {
      const Seat& seat = seats[colour];
      if (!parse_colour(name) && seat.is_human() && case_folded(seat.name) == case_folded(name))
        return std::pair(colour, trimmed(text.substr(end)));
    }
  }
  return read_colour(first.word).map([&](Colour colour) { return std::pair(colour, first.rest); });
}

}  // namespace

std::optional<SeatCommand::Outcome> SeatCommand::on_line(std::string_view line, const Seats& seats,
                                                         const Handover& hand_over,
                                                         bool prompts_for_bots) {
  const auto warned_of = std::exchange(warned_of_, std::nullopt);
  const FirstWord command(line);
  if (!command.is("seat")) return std::nullopt;
  if (FirstWord(command.rest).rest.empty()) {
    return Outcome{
        plain_seats(seats) +
        tr("To hand a colour over, type for instance seat green human:Bo, or seat red medium.") +
        "\n"};
  }
  const auto wanted = read_handover(command.rest, seats).and_then([&](const auto& read) {
    return hand_over(read.first, read.second);
  });
  if (!wanted)
    return Outcome{tr("That can't be done: {cause}", "cause"_a = wanted.error().message) + "\n"};
  if (*wanted == seats) return Outcome{plain_seats(seats)};
  if (count_people(*wanted) > 0 || prompts_for_bots || *wanted == warned_of)
    return Outcome{.seats = *wanted};
  warned_of_ = *wanted;
  return Outcome{
      tr("That leaves only bots, who play to the end and ask nothing more. Type it again to do so.") +
      "\n"};
}

}  // namespace ludo
