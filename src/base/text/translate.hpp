// Every sentence that a player reads passes through here, whole, with named placeholders:
//   tr("{name} rolls {roll}.", "name"_a = name, "roll"_a = 6)
// The compiler checks the placeholders of the English text.
#pragma once

#include <string>
#include <type_traits>
#include <vector>

#include <fmt/format.h>

namespace ludo {

using fmt::literals::operator""_a;  // NOLINT(misc-unused-using-decls): it is for our includers

/// While an InEnglish lives, its thread's sentences are English, for text in JSON or a file.
class InEnglish {
public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();

private:
  bool was_english_;
};

/// Translates a text that is marked with N_() or NC_() elsewhere.
std::string translated(const char* english);

/// For a word with two meanings. The context tells translators which is meant, and lets them
/// translate each in its own way: trc("the cursor", "move") and trc("a pawn", "move").
std::string trc(const char* context, const char* english);

namespace detail {

/// A string literal whose placeholders fit the arguments. It keeps the text itself, since fmt's
/// versions share no way to get the text back from a format_string.
template <typename... Args>
struct CheckedLiteral {
  consteval CheckedLiteral(const char* literal) : text(literal) {
    [[maybe_unused]] const fmt::format_string<Args...> checked(literal);
  }

  const char* text;
};

template <typename... Args>
using English = CheckedLiteral<std::type_identity_t<Args>...>;

std::string translate(const char* english, fmt::format_args args);
std::string translate(const char* one, const char* many, long count, fmt::format_args args);

}  // namespace detail

template <typename... Args>
std::string tr(detail::English<Args...> english, Args&&... args) {
  return detail::translate(english.text, fmt::make_format_args(args...));
}

/// Picks the plural form for `count`.
template <typename... Args>
std::string trn(detail::English<Args...> one, detail::English<Args...> many, long count,
                Args&&... args) {
  return detail::translate(one.text, many.text, count, fmt::make_format_args(args...));
}

/// The number with `digits` digits after the language's decimal sign.
std::string decimal_text(double number, int digits);

/// "a, b and c"
std::string list_with_and(const std::vector<std::string>& items);
/// "a, b or c"
std::string list_with_or(const std::vector<std::string>& items);

}  // namespace ludo
