#include "ui/words/remarks.hpp"

#include <algorithm>
#include <array>

#include "base/dice.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "rules/squares.hpp"
#include "rules/standing.hpp"
#include "rules/words.hpp"
#include "ui/words/names.hpp"

namespace ludo {
namespace {

struct Voice {
  std::string_view bot;
  const char* on_catching;
  const char* on_being_caught;
  const char* on_homecoming;  ///< of a person's pawn
  const char* on_winning;
  const char* on_losing;
};

// TRANSLATORS: the bots' remarks are kind, fit for small children, and at most 28 letters long.
constexpr std::array voices{
    Voice{"snail", N_("Oops! Sorry about that."), N_("Wheee! Back I go."), N_("Hooray for you!"),
          N_("Me? Really? What fun!"), N_("You are so fast!")},
    Voice{"duck", N_("Quack! Beg your pardon."), N_("Back to the pond!"),
          N_("One safe in the nest!"), N_("Lucky duck! Again?"), N_("Quack! Well played!")},
    Voice{"hare", N_("Sorry, can't stop!"), N_("Ha! You are quick."), N_("What a sprint!"),
          N_("Phew! A fine race."), N_("I shouldn't have napped!")},
    Voice{"fox", N_("You'll catch me back!"), N_("Oh, nicely done."), N_("That one got away!"),
          N_("You kept me on my toes."), N_("Outfoxed! Well done.")},
    Voice{"owl", N_("Chin up. It's a long game."), N_("A wise move."),
          N_("Home and dry. Well done."), N_("A pleasure. Another?"),
          N_("You have taught me a lot.")},
};

using Occasion = const char* Voice::*;

std::optional<Remark> said_by(const Seats& seats, Colour colour, Occasion occasion) {
  const BotKind* bot = built_in_bot(seats[colour]);
  const auto* voice = std::ranges::find(voices, bot != nullptr ? bot->name : "", &Voice::bot);
  if (voice == voices.end()) return std::nullopt;
  return Remark{colour, translated(voice->*occasion)};
}

/// The first bot with a voice, going round from `first`.
std::optional<Remark> said_by_any(const Seats& seats, Colour first, Occasion occasion) {
  for (int seat = 0; seat < std::ssize(all_colours); ++seat) {
    if (auto remark = said_by(seats, colour_after(first, seat), occasion)) return remark;
  }
  return std::nullopt;
}

/// What a bot would say, were there no need to be sparing.
std::optional<Remark> possible_remark(const Game& game, std::size_t index) {
  constexpr int one_in = 3;
  const Play& play = game.plays()[index];
  if (!play.move || play.outcome.finished) return std::nullopt;
  const std::uint64_t draw = split_mix(index, play.move->from);
  if (draw % one_in != 0) return std::nullopt;
  const Seats& seats = game.seats_at(play);
  const bool is_by_person = seats[play.colour()].is_human();
  if (play.outcome.came_home && is_by_person)
    return said_by_any(seats, all_colours[draw / one_in % all_colours.size()],
                       &Voice::on_homecoming);
  for (const Capture& capture : captures(game.rules(), play.before, *play.move)) {
    if (is_by_person) return said_by(seats, capture.colour, &Voice::on_being_caught);
    if (seats[capture.colour].is_human()) return said_by(seats, play.colour(), &Voice::on_catching);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Remark> remark_on_play(const Game& game, std::size_t play) {
  constexpr std::size_t quiet_plays = 30;
  auto remark = possible_remark(game, play);
  for (std::size_t earlier = 0; remark && earlier < play; ++earlier) {
    const auto other = possible_remark(game, earlier);
    if (other && (play - earlier <= quiet_plays || other->words == remark->words)) remark.reset();
  }
  return remark;
}

std::optional<Remark> remark_on_result(const Game& game) {
  const ColourSet won = winners(game.rules(), game.position());
  const bool is_in_the_mood = split_mix(game.plays().size(), 0) % 2 == 0;
  if (won.empty() || count_people(game.seats()) == 0 || !is_in_the_mood) return std::nullopt;
  if (count_people(game.seats(), won) == 0) {
    return said_by(game.seats(), clockwise(won).front(), &Voice::on_winning);
  }
  Seats losers = game.seats();
  for (const Colour colour : clockwise(won)) losers[colour] = {};
  return said_by_any(losers, all_colours[game.plays().size() % all_colours.size()],
                     &Voice::on_losing);
}

std::string tell_remark(const Seats& seats, const Remark& remark) {
  return short_player_name(seats, remark.by) + ": " + in_quotes(remark.words);
}

}  // namespace ludo
