// Which language the program speaks, and where its catalogues are.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace ludo {

inline constexpr const char* text_domain = "ludo";

/// "auto", "en", and then each language that has a catalogue.
std::span<const std::string_view> language_words();

/// Adopts the user's locale. Catalogues come from $TEXTDOMAINDIR, or else from `folder`.
void start_translation(const std::string& folder);

/// One of language_words(); "auto" is that of the locale and $LANGUAGE. After an error the
/// language is English.
Result<> use_language(std::string_view language);

bool locale_is_utf8();

}  // namespace ludo
