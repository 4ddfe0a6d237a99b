// What a shell can offer for a word that is being typed.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ludo {

struct Offer {
  std::string word;  ///< all of it, with what is typed already
  std::string help = {};
};

struct Offers {
  std::vector<Offer> words = {};
  bool files = false;  ///< the name of a file would do too
};

/// It may offer words that don't begin with `typed`; those are left out afterwards.
using Offerer = std::function<Offers(std::string_view typed)>;

/// The words must outlive it.
Offerer offering(std::span<const std::string_view> words);
/// For a list with commas.
Offerer offering_list(std::vector<Offer> items);
/// The bots, `empty` and these.
Offerer offering_seats(const std::vector<std::string>& people);

/// Likewise, for Empires.
Offerer offering_empires_seats(const std::vector<std::string>& others);

Offers offer_files(std::string_view typed);
Offers offer_rules(std::string_view typed);
Offers offer_bots(std::string_view typed);
/// These two offer "KEY=", and then its values.
Offers offer_house_rules(std::string_view typed);
Offers offer_settings(std::string_view typed);

/// The same offers, each after some text.
Offers offers_after(std::string_view lead, Offers offers);

}  // namespace ludo
