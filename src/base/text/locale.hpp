// What the user's locale asks for. The locale need not be installed: over ssh it often is not.
#pragma once

#include <string>

namespace ludo {

/// The locale's name for a category such as "LC_MESSAGES", or nothing if none is set.
std::string locale_name(const char* category);

/// Notes the terminal's encoding, and makes the C library work in UTF-8, as all our text is.
void adopt_locale();

bool locale_is_utf8();
/// The encoding of typed text: the locale's, or UTF-8 if the locale is only ASCII or is missing.
const std::string& keyboard_encoding();

}  // namespace ludo
