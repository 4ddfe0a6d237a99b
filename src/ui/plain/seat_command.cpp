#include "ui/plain/seat_command.hpp"

#include <utility>

#include "base/formats/read_values.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"

namespace ludo {
namespace {

Result<Colour> colour_called(std::string_view word, const Seats& seats) {
  for (const Colour colour : all_colours) {
    const Seat& seat = seats[colour];
    if (!parse_colour(word) && seat.is_human() && case_folded(seat.name) == case_folded(word))
      return colour;
  }
  return read_colour(word);
}

}  // namespace

std::optional<SeatCommand::Outcome> SeatCommand::on_line(std::string_view line, const Seats& seats,
                                                         const Handover& hand_over,
                                                         bool prompts_for_bots) {
  const auto warned_of = std::exchange(warned_of_, std::nullopt);
  const FirstWord command(line);
  if (!command.is("seat")) return std::nullopt;
  const FirstWord who(command.rest);
  if (who.rest.empty()) {
    return Outcome{
        plain_seats(seats) +
        tr("To hand a colour over, type for instance seat green human:Bo, or seat red medium.") +
        "\n"};
  }
  const auto wanted = colour_called(who.word, seats).and_then([&](Colour colour) {
    return hand_over(colour, who.rest);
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
