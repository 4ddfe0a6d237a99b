#include "base/text/language.hpp"

#include <array>
#include <atomic>
#include <map>
#include <sstream>

#include "base/environment.hpp"
#include "base/files/file.hpp"
#include "base/text/locale.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

std::string catalogues_folder;
std::atomic<const Catalogue*> current_catalogue = nullptr;

/// The languages that the environment asks for, separated by colons, by gettext's precedence.
std::string languages_of_environment() {
  const std::string locale = locale_name("LC_MESSAGES");
  // A script asks for English with one of these two locales.
  if (locale == "C" || locale == "POSIX") return "en";
  const std::string list = environment_variable("LANGUAGE");
  return list.empty() ? locale : list;
}

const Catalogue* catalogue_named(const std::string& name) {
  // No catalogue is ever dropped, since another thread may be reading it.
  static std::map<std::string, std::optional<Catalogue>> known;
  const auto [entry, is_new] = known.try_emplace(name);
  if (is_new) {
    const std::string path = catalogues_folder + "/" + name + "/LC_MESSAGES/ludo.mo";
    entry->second = Catalogue::parse(read_file(path, 16 * megabyte).value_or(""));
  }
  return entry->second ? &*entry->second : nullptr;
}

const Catalogue* first_catalogue_of(const std::string& languages) {
  std::istringstream list(languages);
  for (std::string locale; std::getline(list, locale, ':');) {
    // "pt_BR.UTF-8" asks for pt_BR, and failing that for pt.
    for (const char* ends : {".@", "_.@"}) {
      const std::string name = locale.substr(0, locale.find_first_of(ends));
      if (name == "en") return nullptr;
      if (const Catalogue* catalogue = catalogue_named(name)) return catalogue;
    }
  }
  return nullptr;
}

}  // namespace

std::span<const std::string_view> language_words() {
  static constexpr auto words = std::to_array<std::string_view>({"auto", "en", LUDO_LANGUAGES});
  return words;
}

void start_translation(const std::string& folder) {
  const std::string chosen = environment_variable("TEXTDOMAINDIR");
  catalogues_folder = chosen.empty() ? folder : chosen;
}

Result<> use_language(std::string_view language) {
  current_catalogue =
      first_catalogue_of(language == "auto" ? languages_of_environment() : std::string(language));
  if (current_catalogue != nullptr || language == "auto" || language == "en") return {};
  return failure(tr("the language {name} needs ludo's translations installed in {folder}",
                    "name"_a = language, "folder"_a = catalogues_folder));
}

const Catalogue* spoken_catalogue() {
  return current_catalogue;
}

}  // namespace ludo
