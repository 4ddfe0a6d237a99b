// Rows of a form whose value is typed.
#pragma once

#include <string>

#include "ui/kit/form.hpp"

namespace ludo {

/// With room for a whole "ludo join" command.
inline constexpr int columns_of_an_address = 200;

/// The row shows `example` while `value` is empty.
FormRow field_row(std::string label, const std::string& value, const std::string& example,
                  std::string help);

/// On a field, any letter begins a new value. Returns whether the input began a value.
bool starts_field(Form& form, FormRows rows, const Input& input, int most_columns);
/// For a field that was picked: begins its typing, or ends it. Enter then leads to the next row.
void pick_field(Form& form, std::string& value, const Input& input, int most_columns);

Grid draw_small_form(const Form& form, FormRows rows, const std::string& title, Size window,
                     const Theme& theme);

}  // namespace ludo
