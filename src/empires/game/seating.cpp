#include "empires/game/seating.hpp"

#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/event.hpp"
#include "game/model/seat_bots.hpp"
#include "game/model/seats.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"

namespace ludo::empires {
namespace {

std::vector<std::string> bot_words() {
  const auto words = words_of(BotLevel{});
  return {words.begin(), words.end()};
}

Result<> check_seat_word(std::string_view text) {
  std::vector<std::string> words = bot_words();
  words.insert(words.end(), {"human", "empty"});
  const std::string_view word = trimmed(text.substr(0, text.find(':')));
  const std::string_view meant = same_word(word, "human") ? word : text;
  if (std::ranges::any_of(words, [&](const std::string& each) { return same_word(each, meant); }))
    return {};
  return bad_input(tr("unknown seat {word}; {cure}", "word"_a = in_quotes(meant),
                      "cure"_a = suggestion_for(meant, words)));
}

BotLevel level_like(const Seat& seat) {
  const BotKind* kind = built_in_bot(seat);
  const std::string_view name = kind != nullptr ? kind->name : "";
  if (name == "snail" || name == "duck") return BotLevel::random;
  return name == "owl" || name == "hard" || name == "expert" ? BotLevel::hard : BotLevel::medium;
}

}  // namespace

std::optional<BotLevel> level_of(const Seat& seat) {
  for (const BotLevel level : every<BotLevel>) {
    if (seat.kind == Seat::Kind::bot && same_word(seat.name, word_of(level))) return level;
  }
  return std::nullopt;
}

Result<> check_seating(const Seats& seats) {
  for (const Seat& seat : seats.values) {
    if (seat.kind != Seat::Kind::bot || level_of(seat)) continue;
    return bad_input(tr("Empires has no bot {word}; {cure}", "word"_a = in_quotes(seat.name),
                        "cure"_a = suggestion_for(seat.name, bot_words())));
  }
  return check_seats({.seats = seats});
}

Result<Seats> read_seating(std::string_view text) {
  const std::string plain = with_plain_spaces(std::string(text));
  for (const std::string_view word : split(plain, ',')) {
    if (auto known = check_seat_word(word); !known) return Failed(known.error());
  }
  return read_seats(plain, std::nullopt, bot_words()).and_then([](const Seats& seats) {
    return check_seating(seats).map([&] { return seats; });
  });
}

Result<Civilisations> check_civilisations(const Civilisations& civilisations) {
  for (const auto& each : civilisations.values) {
    if (each && std::ranges::count(civilisations.values, each) > 1)
      return bad_input(tr("only one player can be {word}", "word"_a = in_quotes(word_of(*each))));
  }
  return civilisations;
}

Result<Civilisations> read_civilisations(std::string_view text, ColourSet seated) {
  const auto known = words_of(Civilisation{});
  std::vector<std::string> words(known.begin(), known.end());
  words.emplace_back(any_civilisation);
  const std::string plain = with_plain_spaces(std::string(text));
  const auto typed = split(plain, ',');
  const ColourList colours = clockwise(seated);
  if (typed.size() > colours.size())
    return bad_input(tr("there are more civilisations than players"));
  Civilisations civilisations;
  for (std::size_t i = 0; i < typed.size() && !trimmed(plain).empty(); ++i) {
    const std::string_view word = trimmed(typed[i]);
    const auto found =
        std::ranges::find_if(words, [&](const std::string& each) { return same_word(each, word); });
    if (found == words.end()) {
      return bad_input(tr("unknown civilisation {word}; {cure}", "word"_a = in_quotes(word),
                          "cure"_a = suggestion_for(word, words)));
    }
    if (*found != any_civilisation)
      civilisations[colours[i]] = every<Civilisation>[found - words.begin()];
  }
  return check_civilisations(civilisations);
}

std::string civilisations_text(const Civilisations& civilisations, ColourSet seated) {
  std::vector<std::string> words;
  for (const Colour colour : clockwise(seated))
    words.emplace_back(civilisations[colour] ? word_of(*civilisations[colour]) : any_civilisation);
  return joined(words, ",");
}

Result<Seats> with_seat(Seats seats, Colour colour, std::string_view text) {
  const ColourSet seated = taken(seats);
  const auto seat = check_seat_word(text).and_then([&] { return read_seat(text, bot_words()); });
  if (!seat) return Failed(seat.error());
  seats[colour] = *seat;
  if (taken(seats) != seated) return bad_input(describe(Refusal::seat_not_in_play));
  return check_seating(seats).map([&] { return seats; });
}

Seats seating_like(Seats seats) {
  for (Seat& seat : seats.values) {
    if (seat.kind == Seat::Kind::empty || seat.is_human() || level_of(seat)) continue;
    seat = {Seat::Kind::bot, std::string(word_of(level_like(seat)))};
  }
  return seats;
}

}  // namespace ludo::empires
