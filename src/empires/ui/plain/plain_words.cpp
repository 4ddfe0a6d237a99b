#include "empires/ui/plain/plain_words.hpp"

#include "base/text/translate.hpp"
#include "empires/ui/words/effects.hpp"
#include "empires/ui/words/lessons.hpp"
#include "empires/ui/words/reports.hpp"
#include "empires/ui/words/story.hpp"
#include "empires/ui/words/terms.hpp"
#include "rules/words.hpp"
#include "ui/plain/plain_words.hpp"
#include "ui/words/names.hpp"

namespace ludo::empires {
namespace {

std::string as_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  return text;
}

std::string label_and_tag(const std::string& label, const std::string& tag) {
  return tag.empty() ? label : fmt::format("{} ({})", label, tag);
}

std::string plain_cities(const World& world, Colour colour) {
  std::string text;
  for (const Slot slot : slots_of(world.empires[colour].cities)) {
    std::vector<std::string> land;
    for (const Tile tile : neighbours(tile_of(colour, *world.empires[colour].cities[slot])))
      land.push_back(name_of(world.map[tile]));
    std::ranges::sort(land);
    text += fmt::format("{} {}: {}.\n", tell_city(world, colour, slot), tr("The land"),
                        with_commas(land));
  }
  return text;
}

std::string plain_tracks(const World& world, Colour colour) {
  std::string text;
  for (const TechTrack track : every<TechTrack>) {
    const int known = world.empires[colour].known[track];
    text += fmt::format("{} {}.", name_of(track), known);
    if (known < levels) {
      text += " " + tr("Next is {technology}, for {price}: {effect}.",
                       "technology"_a = technology_name(track, known + 1),
                       "price"_a = trade_text(world.numbers->level_costs[known]),
                       "effect"_a = technology_effect(*world.numbers, track, known + 1));
    }
    text += "\n";
  }
  return text;
}

std::string plain_players(const Game& game, bool in_full) {
  std::string text;
  for (const Colour colour : turn_order(game.world().seated)) {
    text += seat_text(game.seats(), colour) + ": " +
            sentences({tell_race(game.world(), colour),
                       in_full ? ""
                               : tell_standing(*game.world().numbers,
                                               game.world().empires[colour].standing)}) +
            "\n";
    if (in_full) text += as_lines(tell_empire(game.world(), colour));
  }
  return text;
}

std::string plain_turns(const Game& game) {
  std::string text;
  for (const LogEntry& turn : last_turns(game, game.world().seated.size() + 1, Detail::full))
    text += player_name(game.seats(), turn.colour) + ": " + turn.text + "\n";
  return text;
}

}  // namespace

std::string plain_rulebook(const Numbers& numbers) {
  std::string text;
  for (const Chapter& chapter : rulebook(numbers))
    text += chapter.title + ".\n" + as_lines(chapter.paragraphs);
  return text;
}

std::vector<std::string> plain_commands() {
  return {"map",     "cities",  "tech",   "victory", "who",  "log",  "rules", "about",
          "choices", "explain", "repeat", "undo",    "seat", "help", "quit"};
}

std::string plain_help() {
  // TRANSLATORS: the word at the start of each line is English in every language.
  return as_lines(
      {tr("Type the key of a choice, or press Enter for the one that is suggested."),
       tr("Where a choice has amounts or ranks, type one after the key, as in 1 3."),
       tr("about and a key: the cost and effect of that choice, with all its amounts or ranks."),
       tr("choices: the list again."),
       tr("repeat: carry on with the standing orders, until something new is to be decided. So does r."),
       tr("map: everything on the road, as you count its squares."),
       tr("cities, tech: your cities, and your tracks of technology."),
       tr("victory, who: how near everyone is to winning, and all that they have."),
       tr("log: the last round."), tr("explain, rules: this phase, or the whole game."),
       tr("undo: take back a person's last choice."),
       tr("seat: hand a colour over, as in seat green human:Bo, or seat Ada medium."),
       tr("quit: leave. The game is saved.")});
}

std::string tell_amounts(const Choice& choice) {
  return tr("It takes a number from {low} to {high}.", "low"_a = choice.options.front().number,
            "high"_a = choice.options.back().number);
}

std::string plain_choices(const Prompt& prompt) {
  std::string text = label_and_tag(prompt.title, prompt.tag) + ":\n";
  std::vector<std::string> barred;
  for (const Choice& choice : prompt.choices) {
    const Option& option = choice.option();
    if (!option.is_allowed()) {
      barred.push_back(choice.key + ": " + option.label);
      continue;
    }
    const std::string range = choice.options.size() > 1 ? tell_amounts(choice) : "";
    text += fmt::format(
        "  {}: {}\n", choice.key,
        sentences({label_and_tag(option.label, option.tag) + ".", option.detail, range}));
  }
  if (!barred.empty())
    text += tr("Not allowed, and the key says why: {choices}.", "choices"_a = with_commas(barred)) +
            "\n";
  return text +
         tr("Enter takes {key}: {choice}.", "key"_a = prompt.choices[prompt.highlight].key,
            "choice"_a = prompt.highlighted().label) +
         "\n";
}

std::string plain_record(const Game& game) {
  std::string text = plain_seats(game.setup().seats);
  for (int round = 0;
       const LogEntry& turn : last_turns(game, game.history().size() + 1, Detail::full)) {
    if (std::exchange(round, turn.round) != turn.round) text += round_text(round) + "\n";
    text += "  " + player_name(game.seats(), turn.colour) + ": " + turn.text + "\n";
  }
  if (game.world().is_over) return text + tell_end(game.world(), game.players()) + "\n";
  return text + tr("The game has been played this far.") + "\n";
}

std::string plain_details(const Choice& choice) {
  std::string text;
  for (const Option& option : choice.options) {
    const std::string key =
        choice.options.size() > 1 ? fmt::format("{} {}", choice.key, option.number) : choice.key;
    text += fmt::format(
        "  {}: {}\n", key,
        sentences({label_and_tag(option.label, option.tag) + ".", option.explanation()}));
  }
  return text;
}

std::optional<std::string> plain_report(const Game& game, std::string_view word) {
  const World& world = game.world();
  const Colour colour = world.actor();
  if (same_word(word, "help") || word == "?") return plain_help();
  if (same_word(word, "map") || same_word(word, "board"))
    return as_lines(tell_road(world, game.seats(), colour));
  if (same_word(word, "cities") || same_word(word, "city")) return plain_cities(world, colour);
  if (same_word(word, "tech")) return plain_tracks(world, colour);
  if (same_word(word, "victory")) return plain_players(game, false);
  if (same_word(word, "who")) return plain_players(game, true);
  if (same_word(word, "log")) return plain_turns(game);
  if (same_word(word, "rules")) return plain_rulebook(*world.numbers);
  return std::nullopt;
}

}  // namespace ludo::empires
