#include "empires/ui/play/pane_choice.hpp"

namespace ludo::empires {
namespace {

std::optional<March> march_of(const Option& option) {
  if (const auto* draft = std::get_if<Draft>(&option.outcome)) return draft->attack;
  const auto* march = std::get_if<March>(std::get_if<Order>(&option.outcome));
  return march != nullptr ? std::optional(*march) : std::nullopt;
}

std::vector<Marker> squares_for(const World& world, const Prompt& prompt) {
  const auto& units = world.mover().units;
  const Progress start = units[prompt.units.front()]->progress;
  const int highlighted = march_of(prompt.highlighted()).value_or(March{0, 0}).steps;
  std::vector<Marker> markers;
  for (const Slot slot : slots_to_act(units)) {
    if (prompt.attack) break;
    markers.push_back(
        {Marker::Kind::unit, units[slot]->progress, "", Pick{PlayScreen::first_slot_item + slot}});
  }
  markers.push_back({Marker::Kind::selected, start});
  for (int index = 0; const Choice& choice : prompt.choices) {
    const Pick pick{index++};
    const auto march = march_of(choice.option());
    if (!march || !choice.option().is_allowed()) continue;
    Marker::Kind kind = march->steps < highlighted ? Marker::Kind::path : Marker::Kind::reach;
    if (march->steps == highlighted) kind = Marker::Kind::end;
    markers.push_back({kind, start + march->steps, choice.key, pick});
  }
  return markers;
}

Markers markers_for(const World& world, const Prompt& prompt) {
  Markers markers;
  if (!prompt.units.empty()) markers.squares = squares_for(world, prompt);
  // While Carry on is highlighted, no one city or unit is meant.
  if (std::holds_alternative<CarryOn>(prompt.highlighted().outcome)) {
    std::erase_if(markers.squares,
                  [](const Marker& each) { return each.kind != Marker::Kind::unit; });
  } else if (prompt.city) {
    markers.sites.push_back({tile_of(world.turn.colour, *world.mover().cities[*prompt.city])});
  }
  for (const Slot slot : slots_of(world.mover().cities)) {
    const City& city = *world.mover().cities[slot];
    if (prompt.city && !city.has_acted)
      markers.sites.push_back(
          {tile_of(world.turn.colour, city), "", false, Pick{PlayScreen::first_slot_item + slot}});
  }
  for (int index = 0; const Choice& choice : prompt.choices) {
    const Option& option = choice.option();
    const bool is_highlighted = &option == &prompt.highlighted();
    const Pick pick{index++};
    if (!option.site) continue;
    if (world.turn.phase == Phase::upkeep && option.is_allowed()) {
      markers.sites.push_back({*option.site, choice.key, is_highlighted, pick});
    } else if (is_highlighted) {
      markers.sites.push_back({*option.site});
    }
  }
  return markers;
}

Pane pane_for(const PlayScreen& screen) {
  if (screen.pane) return *screen.pane;
  if (!screen.prompt) return Pane::map;
  if (screen.lesson == Topic::winning) return Pane::race;
  return screen.game.world().turn.phase == Phase::research ? Pane::tracks : Pane::map;
}

std::optional<TechTrack> highlighted_track(const PlayScreen& screen) {
  const auto* order =
      screen.prompt ? std::get_if<Order>(&screen.prompt->highlighted().outcome) : nullptr;
  const auto* learn = std::get_if<Learn>(order);
  return learn != nullptr ? learn->track : std::nullopt;
}

}  // namespace

std::vector<Marker> trails_of(std::span<const Entry> entries, const Theme& theme) {
  std::vector<Marker> markers;
  for (const Entry& entry : entries) {
    const auto* march = std::get_if<March>(&entry.order);
    if (march == nullptr) continue;
    const Progress start = entry.before.mover().units[march->unit]->progress;
    for (Progress passed = start; passed < start + march->steps; ++passed)
      markers.push_back({Marker::Kind::path, passed, std::string(theme.symbols.trail), std::nullopt,
                         entry.colour});
  }
  return markers;
}

bool has_battle(const PlayScreen& screen) {
  return screen.battle || (screen.prompt && screen.prompt->attack);
}

std::optional<Pane> draw_pane(Grid& grid, Rect area, const Theme& theme, const PlayScreen& screen) {
  const World& world = screen.game.world();
  const Canvas canvas{grid, area, theme, world, screen.game.seats()};
  const auto& prompt = screen.prompt;
  const auto& history = screen.game.history();
  if (has_battle(screen) && !screen.pane) {
    draw_battle(canvas,
                screen.battle ? Forecast{*screen.battle, std::nullopt}
                              : *forecast_of(world, *prompt->attack),
                screen.battle ? Tense::after : Tense::before);
    return std::nullopt;
  }
  const Colour viewer = screen.viewer();
  const Pane pane = pane_for(screen);
  switch (pane) {
    case Pane::map:
      draw_map(canvas, prompt ? markers_for(world, *prompt)
                              : Markers{trails_of(std::span(history).last(history.empty() ? 0 : 1),
                                                  theme)});
      break;
    case Pane::city: {
      const Slot city = screen.city;
      draw_city(canvas, viewer, world.empires[viewer].cities[city] ? city : capital_slot);
      break;
    }
    case Pane::tracks: draw_tracks(canvas, viewer, highlighted_track(screen)); break;
    case Pane::race: draw_race(canvas); break;
  }
  return pane;
}

}  // namespace ludo::empires
