// The completions that a shell can show for a word that is being typed.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

struct Completion {
  std::string word;  ///< the whole word, with what is typed already
  std::string help = {};
};

struct Completions {
  std::vector<Completion> words = {};
  bool files = false;  ///< the name of a file would do too
};

/// May return words that don't begin with `typed`; completion_lines() leaves them out.
using Completer = std::function<Completions(std::string_view typed)>;

/// The words must outlive the completer.
Completer completing_words(std::span<const std::string_view> words);
/// Completes the last item of a comma-separated list.
Completer completing_list(std::vector<Completion> items);
/// Completes a list of seats with Ludo's bots, `empty` and `extra_words`.
Completer completing_seats(const std::vector<std::string>& extra_words);

/// Completes a list of seats with the bots of Empires, `empty` and `extra_words`.
Completer completing_empires_seats(const std::vector<std::string>& extra_words);

Completions complete_files(std::string_view typed);
Completions complete_rules(std::string_view typed);
Completions complete_bots(std::string_view typed);
/// House rules and settings both complete to "KEY=", and then to that key's values.
Completions complete_house_rules(std::string_view typed);
Completions complete_settings(std::string_view typed);

/// The completions, each with `prefix` put before its word.
Completions with_prefix(std::string_view prefix, Completions completions);

}  // namespace ludo
