#include "ui/network/fields.hpp"

#include "base/text/translate.hpp"

namespace ludo {

FormRow field_row(std::string label, const std::string& value, const std::string& example,
                  std::string help) {
  return {.kind = FormRow::Kind::field,
          .label = std::move(label),
          .value = value,
          .note = value.empty() ? example : "",
          .help = std::move(help)};
}

bool starts_field(Form& form, FormRows rows, const Input& input, int most_columns) {
  const auto* key = std::get_if<Key>(&input);
  if (form.is_typing() || key == nullptr || !opens_field(*key) ||
      rows[form.cursor].kind != FormRow::Kind::field) {
    return false;
  }
  form.message.clear();
  form.begin_typing_with(*key, most_columns);
  return true;
}

void pick_field(Form& form, std::string& value, const Input& input, int most_columns) {
  if (!form.is_typing()) {
    form.begin_typing(value, most_columns);
    return;
  }
  value = form.end_typing();
  if (command_in(input) == Key::enter) ++form.cursor;
}

Grid draw_small_form(const Form& form, FormRows rows, const std::string& title, Size window,
                     const Theme& theme) {
  constexpr int help_rows = 4;
  Grid grid(window, theme.ascii);
  const Rect frame = centred_in(window, {72, 17});
  draw_title(grid, frame, theme, title);
  form.draw(grid, {inside(frame), 14, 29, help_rows}, theme, rows);
  draw_key_hints(grid, frame, theme, form.hints(theme, rows, {escape_hint(tr("back"))}));
  return grid;
}

}  // namespace ludo
