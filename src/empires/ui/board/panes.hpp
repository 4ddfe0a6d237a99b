// The five panes of a game. Each fits `least_pane`, and uses more room where there is more.
#pragma once

#include <vector>

#include "empires/ui/words/battle_words.hpp"
#include "ui/kit/theme.hpp"

namespace ludo::empires {

/// The sizes that a cell of the map can have, the largest first.
inline constexpr std::array<Size, 3> tile_sizes{{{7, 3}, {5, 2}, {3, 1}}};
inline constexpr Size least_pane{3 * map_side, map_side};

/// What a pane is drawn on, and from.
struct Canvas {
  Grid& grid;
  Rect area;
  const Theme& theme;
  const World& world;
  const Seats& seats;
};

/// A square that a choice or a click is about.
struct Marker {
  enum class Kind : std::uint8_t {
    unit,      ///< another unit that could be picked
    selected,  ///< the unit that is to move
    reach,     ///< where that unit could go
    path,      ///< on the highlighted move
    end,
  };

  Kind kind;
  Progress progress;
  std::string key = {};
  std::optional<ClickAction> click = std::nullopt;
  std::optional<Colour> colour = std::nullopt;  ///< whose path it is on, if not the mover's
};

/// A city, or a cell for one, that a choice is about.
struct SiteMarker {
  Tile tile;
  std::string key = {};  ///< shown in place of the terrain
  bool is_highlighted = true;
  std::optional<ClickAction> click = std::nullopt;
};

struct Markers {
  std::vector<Marker> squares = {};
  std::vector<SiteMarker> sites = {};
};

void draw_map(const Canvas& canvas, const Markers& markers = {});
void draw_city(const Canvas& canvas, Colour colour, Slot city);
/// Highlights `track`, if one is given.
void draw_tracks(const Canvas& canvas, Colour colour, std::optional<TechTrack> track);
void draw_race(const Canvas& canvas);

inline constexpr int race_strip_rows = 2;
/// Each player's percent of each victory, in `race_strip_rows` rows.
void draw_race_strip(const Canvas& canvas);

enum class Tense : std::uint8_t { before, after };

void draw_battle(const Canvas& canvas, const Forecast& forecast, Tense tense);

}  // namespace ludo::empires
