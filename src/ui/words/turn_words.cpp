#include "ui/words/turn_words.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "rules/squares.hpp"
#include "rules/turn.hpp"
#include "ui/words/hand_words.hpp"
#include "ui/words/story.hpp"

namespace ludo {
namespace {

struct Deed {
  enum class Weight : std::uint8_t { nothing, step, notable, feat, capture };

  std::string text;
  Weight weight;
};

// TRANSLATORS: these follow a player's name, which may be of any gender. The present tense is fine.
Deed deed_of(const Game& game, const Play& play) {
  using enum Deed::Weight;
  const Rules& rules = game.rules();
  if (play.outcome.sent_back)
    return {tr("lost a pawn to {third}!", "third"_a = third_roll_text(rules)), feat};
  if (play.outcome.sequel == Sequel::six_saved) return {tr("saved for later"), nothing};
  if (is_forfeited(rules, play.before, play.roll))
    return {is_double(play.roll) ? tr("one double too many") : tr("one six too many"), notable};
  if (!play.move) return {tr("no move"), nothing};
  const Move& move = *play.move;
  const Track track = track_of(rules.board);
  if (move.captures())
    return {tr("caught {victims}!", "victims"_a = victims_of(game, play)), capture};
  if (move.backfired()) return {tr("was sent back!"), feat};
  if (play.outcome.finished) return {tr("finished!"), feat};
  if (play.outcome.came_home) return {tr("got a pawn home!"), feat};
  if (move.from == yard) return {tr("came out"), notable};
  if (move.jump) return {tr("jumped a star"), notable};
  if (move.bounced) return {tr("bounced back"), notable};
  if (went_round(move)) return {tr("went round: no catch yet"), notable};
  if (leaves_ring(track, move)) return {tr("entered the lane"), notable};
  switch (shelter_of(rules, play.outcome.next, play.colour(), move.to)) {
    case Shelter::none: return {tr("moved on"), step};
    case Shelter::blockade: return {tr("made a blockade"), notable};
    default: return {tr("reached safety"), notable};
  }
}

}  // namespace

std::string tell_rolls(const Rules& rules, std::span<const Play> turn) {
  const std::size_t most_shown = has_two_dice(rules) ? 3 : 4;
  std::vector<std::string> rolls;
  for (const Play& play : turn) {
    if (play.roll != no_roll) rolls.push_back(roll_text(play.roll));
    if (play.move && play.move->step > long_six && !uses_both_dice(rules, play.before, *play.move))
      rolls.push_back("+" + std::to_string(play.move->step));
  }
  const auto shown = std::span(rolls).last(std::min(most_shown, rolls.size()));
  return (rolls.size() > most_shown ? ".." : "") + joined(shown, " ");
}

TurnText tell_turn(const Game& game, std::span<const Play> turn, int columns) {
  std::vector<Deed> deeds;
  for (const Play& play : turn) {
    Deed deed = deed_of(game, play);
    if (deed.weight >= Deed::Weight::feat || std::ranges::count(deeds, deed.text, &Deed::text) == 0)
      deeds.push_back(std::move(deed));
    if (!play.outcome.lapsed.empty()) {
      deeds.push_back({tr("no move for the {steps}", "steps"_a = steps_text(play.outcome.lapsed)),
                       Deed::Weight::notable});
    }
  }
  const auto text = [&] {
    std::string all;
    for (const Deed& deed : deeds) {
      if (!all.empty()) all += all.ends_with('!') ? " " : ", ";
      all += deed.text;
    }
    return all;
  };
  while (deeds.size() > 1) {
    const auto least = std::ranges::min_element(deeds, {}, &Deed::weight);
    if (least->weight > Deed::Weight::nothing && columns_of(text()) <= columns) break;
    deeds.erase(least);
  }
  return {cut_to(text(), columns),
          std::ranges::max(deeds, {}, &Deed::weight).weight >= Deed::Weight::feat};
}

}  // namespace ludo
