// Which language the program speaks, and where its catalogues are.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text/catalogue.hpp"

namespace ludo {

/// "auto", "en", and then each language that has a catalogue.
std::span<const std::string_view> language_words();

/// Catalogues come from $TEXTDOMAINDIR, or else from `folder`.
void start_translation(const std::string& folder);

/// Takes one of language_words(); "auto" is the language of the locale and $LANGUAGE. After an
/// error the language is English.
Result<> use_language(std::string_view language);

/// Null for English. The catalogue lasts as long as the program, and any thread may ask for it.
const Catalogue* spoken_catalogue();

}  // namespace ludo
