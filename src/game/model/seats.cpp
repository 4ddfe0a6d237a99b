#include "game/model/seats.hpp"

#include <algorithm>

#include "base/files/folders.hpp"
#include "base/text/suggest.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "bots/built_in.hpp"
#include "game/model/head_start.hpp"
#include "game/model/seat_bots.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"

namespace ludo {
namespace {

// The limit keeps the header of a save within the length of a line.
constexpr std::size_t longest_name_bytes = 4096;

ColourList colours_for(const std::vector<Seat>& list, const std::optional<Position>& position) {
  const bool has_gap = std::ranges::count(list, Seat{}) > 0;
  if (position && !has_gap && std::ssize(list) == position->seated().size()) {
    return clockwise(position->seated());
  }
  return clockwise(list.size() == 2 ? ColourSet{Colour::red, Colour::yellow} : four_colours);
}

std::string colours_text(ColourSet colours) {
  std::vector<std::string> words;
  for (const Colour colour : clockwise(colours)) words.emplace_back(to_string(colour));
  return list_with_and(words);
}

Result<Seat> seat_with_net(const BotKind& bot, std::string_view typed) {
  if (typed.empty())
    return bad_input(tr("the net's file is missing after \"{bot}:\"", "bot"_a = bot.name));
  const std::string path = expand_home(std::string(typed));
  if (printable(path) != path) {
    return bad_input(
        tr("the path of a net must be plain text, not {word}", "word"_a = in_quotes(path)));
  }
  return Seat{Seat::Kind::bot, fmt::format("{}:{}", bot.name, path)};
}

}  // namespace

Result<Seat> read_seat(std::string_view text, const std::vector<std::string>& outside_bots) {
  const std::size_t colon = text.find(':');
  const std::string_view word = trimmed(text.substr(0, colon));
  const std::string_view name =
      colon == std::string_view::npos ? "" : trimmed(text.substr(colon + 1));
  if (name.size() > longest_name_bytes) {
    return bad_input(tr("the name {word} is too long", "word"_a = in_quotes(name)));
  }
  if (same_word(word, "human")) return Seat{Seat::Kind::human, printable(name)};

  const BotKind* bot = find_bot(word);
  if (bot != nullptr && bot->takes_net && colon != std::string_view::npos)
    return seat_with_net(*bot, name);
  const auto outside = std::ranges::find_if(
      outside_bots, [&](const std::string& each) { return same_word(each, word); });
  const bool is_remote = same_word(word, "remote");
  if (bot == nullptr && outside == outside_bots.end() && !same_word(word, "empty") && !is_remote) {
    std::vector<std::string> words = seat_words();
    if (nearest_word(word, {"remote"})) words.emplace_back("remote");
    if (word.ends_with(".net")) words = {"hard:" + cut_to(word, 60), "expert:" + cut_to(word, 60)};
    words.insert(words.end(), outside_bots.begin(), outside_bots.end());
    return bad_input(tr("unknown seat {word}; {cure}", "word"_a = in_quotes(word),
                        "cure"_a = suggestion_for(word, words)));
  }
  if (!name.empty()) {
    return bad_input(
        tr("{word} takes nothing after a colon; only human:NAME, hard:NET and expert:NET do",
           "word"_a = in_quotes(word)));
  }
  if (is_remote) return Seat{Seat::Kind::remote};
  if (outside != outside_bots.end()) return outside_bot_seat(*outside);
  return bot != nullptr ? Seat{Seat::Kind::bot, std::string(bot->name)} : Seat{};
}

Result<Seats> read_seats(std::string_view text, const std::optional<Position>& position,
                         const std::vector<std::string>& outside_bots) {
  const std::string plain = with_plain_spaces(std::string(text));
  std::vector<Seat> list;
  for (const std::string_view word : split(plain, ',')) {
    auto seat = read_seat(word, outside_bots);
    if (!seat) return Failed(seat.error());
    list.push_back(std::move(*seat));
  }
  if (list.size() < 2 || list.size() > all_colours.size()) {
    return bad_input(tr("give two to four seats, as in human,medium"));
  }
  const ColourList colours = colours_for(list, position);
  Seats seats;
  for (std::size_t i = 0; i < list.size(); ++i) seats[colours[i]] = std::move(list[i]);
  return seats;
}

std::vector<std::string> seat_words() {
  std::vector<std::string> words{"human", "human:NAME"};
  for (const BotKind& kind : all_bots()) words.emplace_back(kind.name);
  words.emplace_back("empty");
  return words;
}

Seats default_seats(const std::optional<Position>& position) {
  const ColourList colours = clockwise(position ? position->seated() : four_colours);
  Seats seats;
  for (const Colour colour : colours) seats[colour] = usual_bot();
  seats[colours.front()] = {Seat::Kind::human};
  return seats;
}

std::string first_name_in(const Seats& seats) {
  const auto* found = std::ranges::find_if(seats.values, &Seat::is_human);
  return found != seats.values.end() ? found->name : "";
}

Setup setup_for_hosting(Setup setup) {
  setup.seats = hosting_seats(first_name_in(setup.seats), std::nullopt);
  setup.dice = DiceMode::automatic;
  setup.head_start = {};
  return setup;
}

Seats hosting_seats(const std::string& name, const std::optional<Position>& position) {
  Seats seats = default_seats(position);
  for (Seat& seat : seats.values) {
    if (seat.is_human()) seat.name = name;
    if (seat.kind == Seat::Kind::bot) seat = {Seat::Kind::remote};
  }
  return seats;
}

Result<> check_seats(const Setup& setup) {
  if (count_open(setup.seats) > 0) return bad_input(tr("a remote seat is for \"ludo host\""));
  const ColourSet seated = taken(setup.seats);
  if (seated.size() < 2) return bad_input(tr("a game needs at least two players"));
  if (setup.variant.rules.teams && seated != four_colours) {
    return bad_input(tr("teams need all four colours"));
  }
  if (setup.position && setup.position->seated() != seated) {
    return bad_input(tr("the seats are {seats}, but the position has {colours}",
                        "seats"_a = colours_text(seated),
                        "colours"_a = colours_text(setup.position->seated())));
  }
  return check_head_start(setup);
}

Result<> check_lobby_seats(Setup setup) {
  setup.seats = with_bots_in_open_seats(setup.seats);
  return check_seats(setup);
}

}  // namespace ludo
