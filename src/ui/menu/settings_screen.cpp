#include "ui/menu/settings_screen.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/translate.hpp"
#include "ui/menu/menu_layout.hpp"

namespace ludo {
namespace {

struct SettingChoice {
  std::string_view key;
  int index;                        ///< among the setting's words
  std::vector<std::string> values;  ///< as the player sees them
  std::string label;
  std::string help;
};

SettingChoice switch_choice(std::string_view key, bool on, std::string label, std::string help) {
  return {key, on ? 1 : 0, {tr("no"), tr("yes")}, std::move(label), std::move(help)};
}

SettingChoice language_choice(const std::string& language) {
  const auto words = setting_words("language");
  // Only the chosen language's name is ever shown, and that language is in use.
  // TRANSLATORS: the name of your own language, in that language.
  std::vector<std::string> names(words.size(), tr("English"));
  names.front() = tr("automatic");
  return {"language", static_cast<int>(std::ranges::find(words, language) - words.begin()), names,
          tr("Language"),
          tr("Automatic is the language of the system. The translations are model-translated.")};
}

std::vector<SettingChoice> setting_choices(const Settings& settings) {
  return {
      {"theme",
       static_cast<int>(settings.theme),
       {tr("default"), trc("theme", "light"), tr("colour-blind"), tr("mono")},
       tr("Theme"),
       tr("Light is for a white window. Colour-blind has colours that are easier to tell apart, and mono has none.")},
      {"speed",
       static_cast<int>(settings.speed),
       {tr("slow"), tr("normal"), tr("fast"), tr("instant")},
       tr("Speed"),
       tr("How fast pawns and bots move. In a game, + and - change it for the time being.")},
      language_choice(settings.language),
      switch_choice("auto_roll", settings.auto_roll, tr("Auto roll"),
                    tr("The die rolls by itself on your turn, so you only choose moves.")),
      switch_choice("bell", settings.bell, tr("Turn bell"),
                    tr("The terminal's bell rings when your turn comes.")),
      switch_choice("remarks", settings.remarks, tr("Remarks"),
                    tr("Now and then, the animal bots say something kind.")),
      switch_choice(
          "chances", settings.chances, tr("Chances"),
          tr("Bars beside the players show their chances to win. In a game, c does so too.")),
      switch_choice("risks", settings.risks, tr("Risks"),
                    tr("Shows how likely your pawns are to be caught. In a game, r does so too.")),
      switch_choice(
          "tutor", settings.tutor, tr("Tutor"),
          tr("Stops you before a blunder, and lets you think again. In a game, t does so too.")),
      switch_choice(
          "ascii", settings.ascii, tr("ASCII only"),
          tr("For a font in which the board looks crooked. Without a UTF-8 locale it is always on.")),
      switch_choice(
          "plain", settings.plain, tr("Plain text"),
          tr("From the next start, ludo goes line by line with no board, for a screen reader. \"ludo --no-plain\" comes back here."))};
}

std::vector<FormRow> setting_rows(const Settings& settings) {
  std::vector<FormRow> rows;
  for (const SettingChoice& choice : setting_choices(settings))
    rows.push_back({.kind = FormRow::Kind::choice,
                    .label = choice.label,
                    .value = choice.values[choice.index],
                    .help = choice.help});
  return rows;
}

}  // namespace

Effects update(SettingsScreen& screen, const Input& input, Time /*now*/) {
  show_failure(input, screen.form.message);
  if (const auto effects = way_back(input)) return *effects;
  const auto pick = screen.form.update(input, setting_rows(screen.settings));
  if (!pick) return {};
  const SettingChoice choice = setting_choices(screen.settings)[pick->item];
  const auto words = setting_words(choice.key);
  const int index = stepped(choice.index, *pick, static_cast<int>(words.size()));
  const std::string change = fmt::format("{}={}", choice.key, words[index]);
  std::ignore = apply_setting(screen.settings, change);
  return {ChangeSetting{change}};
}

Grid draw(const SettingsScreen& screen, const Theme& theme) {
  // A narrow window has no board beside the settings, and so longer lines.
  const int help_rows = screen.window.holds(usual_window) ? 7 : 4;
  Grid grid(screen.window, theme.ascii);
  const auto rows = setting_rows(screen.settings);
  const auto [frame, body] = draw_menu_layout(grid, theme, Rules{}, sample_board(),
                                              {31, static_cast<int>(rows.size()) + 1 + help_rows});
  draw_title(grid, frame, theme, tr("settings"));
  screen.form.draw(grid, {body, 13, 16, help_rows}, theme, rows);
  draw_key_hints(grid, frame, theme, screen.form.hints(theme, rows, {escape_hint(tr("done"))}));
  return grid;
}

}  // namespace ludo
