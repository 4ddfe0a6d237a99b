// What a shell can offer for a word that is being typed.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

struct Completion {
  std::string word;  ///< all of it, with what is typed already
  std::string help = {};
};

struct Completions {
  std::vector<Completion> words = {};
  bool files = false;  ///< the name of a file would do too
};

/// It may offer words that don't begin with `typed`; those are left out afterwards.
using Completer = std::function<Completions(std::string_view typed)>;

/// The words must outlive it.
Completer completing_words(std::span<const std::string_view> words);
/// For a list with commas.
Completer completing_list(std::vector<Completion> items);
/// The bots, `empty` and these.
Completer completing_seats(const std::vector<std::string>& extra_words);

/// Likewise, for Empires.
Completer completing_empires_seats(const std::vector<std::string>& extra_words);

Completions complete_files(std::string_view typed);
Completions complete_rules(std::string_view typed);
Completions complete_bots(std::string_view typed);
/// These two offer "KEY=", and then its values.
Completions complete_house_rules(std::string_view typed);
Completions complete_settings(std::string_view typed);

/// The same offers, each after some text.
Completions with_prefix(std::string_view prefix, Completions completions);

}  // namespace ludo
