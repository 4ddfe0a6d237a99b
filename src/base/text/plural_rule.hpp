// The formula in a catalogue's header that picks a plural form.
#pragma once

#include <cstddef>
#include <string_view>

namespace ludo {

/// The form for `count` by `rule`, a C expression in `n` such as "n != 1". Unlike gettext's parser,
/// this one has no + - * or /, which no language needs. It ignores what it can't read.
std::size_t plural_form(std::string_view rule, long count);

}  // namespace ludo
