// The keywords of the lines of units, and which trumps which.
#include "empires/rules/kinds.hpp"

#include "support/check.hpp"

namespace ludo::empires::test {
namespace {

std::string keywords_of(Line line) {
  std::string text;
  for (const Keyword keyword : every<Keyword>) {
    if (has_keyword(line, keyword)) text.append(text.empty() ? "" : " ").append(word_of(keyword));
  }
  return text;
}

TEST_CASE("Warriors, Archers, Horsemen and Catapults have their keywords, whatever their rank") {
  CHECK(keywords_of(Line::sword) == "melee infantry sword");
  CHECK(keywords_of(Line::bow) == "ranged infantry bow");
  CHECK(keywords_of(Line::horse) == "melee mounted spear");
  CHECK(keywords_of(Line::siege) == "ranged artillery");
}

TEST_CASE("scouts and aircraft have no keywords") {
  CHECK(keywords_of(Line::scout).empty());
  CHECK(keywords_of(Line::aircraft).empty());
}

TEST_CASE("infantry trumps mounted, mounted artillery, artillery infantry, and that is all") {
  std::string pairs;
  for (const Line line : every<Line>) {
    for (const Line other : every<Line>) {
      if (trumps(line, other))
        pairs.append(word_of(line)).append(">").append(word_of(other)) += ' ';
    }
  }
  CHECK(pairs == "sword>horse bow>horse horse>siege siege>sword siege>bow ");
}

}  // namespace
}  // namespace ludo::empires::test
