// A language's translations, from a .mo file. libintl would read them too, but only under an
// installed locale other than C.UTF-8, which a bare system or a login over ssh often lacks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace ludo {

class Catalogue {
public:
  /// Nothing unless the bytes are a whole .mo file in UTF-8.
  static std::optional<Catalogue> parse(std::string_view bytes);

  std::optional<std::string_view> find(const std::string& english) const;
  /// The plural form for `count`, looked up by the English singular.
  std::optional<std::string_view> find(const std::string& english, long count) const;

private:
  std::unordered_map<std::string, std::string> translations_;  ///< a null between plural forms
  std::string plural_rule_ = "n != 1";
};

}  // namespace ludo
