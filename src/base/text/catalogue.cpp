#include "base/text/catalogue.hpp"

#include <algorithm>
#include <cstdint>

#include "base/files/binary_file.hpp"
#include "base/text/plural_rule.hpp"
#include "base/text/text.hpp"

namespace ludo {

// The GNU gettext manual gives the layout, under "The Format of GNU MO Files".
std::optional<Catalogue> Catalogue::parse(std::string_view bytes) {
  constexpr std::uint64_t magic = 0x950412DE;
  const auto from = [&](std::uint64_t offset) {
    return bytes.substr(std::min<std::uint64_t>(offset, bytes.size()));
  };
  const auto number_at = [&](std::uint64_t offset) { return ByteReader(from(offset)).number(4); };
  // Each of the file's two string tables has a length and an offset for each text.
  const auto text_in = [&](std::uint64_t table, std::uint64_t index) {
    const std::uint64_t row = table + (8 * index);
    const std::string_view text = from(number_at(row + 4)).substr(0, number_at(row));
    return row + 8 <= bytes.size() && text.size() == number_at(row) && is_utf8(text)
               ? std::optional(text)
               : std::nullopt;
  };
  if (number_at(0) != magic) return std::nullopt;

  Catalogue catalogue;
  for (std::uint64_t index = 0; index < number_at(8); ++index) {
    const auto english = text_in(number_at(12), index);
    const auto translation = text_in(number_at(16), index);
    if (!english || !translation) return std::nullopt;
    catalogue.translations_.emplace(english->substr(0, english->find('\0')), *translation);
  }
  // The translation of the empty string is the header.
  constexpr std::string_view lead = "plural=";
  const std::string_view header = catalogue.find("").value_or("");
  if (const std::size_t rule = header.find(lead); rule != std::string_view::npos)
    catalogue.plural_rule_ = header.substr(rule + lead.size());
  return catalogue;
}

std::optional<std::string_view> Catalogue::find(const std::string& english) const {
  const auto found = translations_.find(english);
  if (found == translations_.end()) return std::nullopt;
  return std::string_view(found->second).substr(0, found->second.find('\0'));
}

std::optional<std::string_view> Catalogue::find(const std::string& english, long count) const {
  const auto found = translations_.find(english);
  if (found == translations_.end()) return std::nullopt;
  std::string_view forms = found->second;
  for (std::size_t form = plural_form(plural_rule_, count); form > 0; --form) {
    if (forms.find('\0') == std::string_view::npos) return std::nullopt;
    forms.remove_prefix(forms.find('\0') + 1);
  }
  return forms.substr(0, forms.find('\0'));
}

}  // namespace ludo
