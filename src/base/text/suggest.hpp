#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

/// The valid word that `word` is most likely a typo for, if any is close.
std::optional<std::string> nearest_word(std::string_view word,
                                        const std::vector<std::string>& valid);

/// What to tell someone who typed `word`: `did you mean "x"?`, or else `use x, y or z`.
std::string suggestion_for(std::string_view word, const std::vector<std::string>& valid);

}  // namespace ludo
