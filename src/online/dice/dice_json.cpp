#include "online/dice/dice_json.hpp"

#include <array>

#include "base/overloaded.hpp"

namespace ludo {
namespace {

constexpr std::array<std::string_view, 5> party_words{"server", "red", "green", "yellow", "blue"};

std::string_view word_for(Party party) {
  return party_words[static_cast<std::size_t>(party)];
}

}  // namespace

Json links_json(const Links& links) {
  Json object = Json::object();
  for (const auto& [party, link] : links) object[word_for(party)] = link;
  return object;
}

Links links_from(JsonFields& fields, std::string_view key) {
  JsonFields inner(fields.object(key));
  Links links;
  for (std::size_t index = 0; index < party_words.size(); ++index) {
    if (inner.has(party_words[index]))
      links[static_cast<Party>(index)] = hex_from(inner, party_words[index]);
  }
  return fields.take(key, inner.finish(std::move(links)));
}

Json dice_record_json(const DiceRecord& record) {
  return std::visit(Overloaded{
                        [](const ChainCommitted& committed) {
                          return Json{{"type", "chain"},
                                      {"of", word_for(committed.party)},
                                      {"chain", committed.chain},
                                      {"commitment", committed.commitment}};
                        },
                        [](const NewHolder& holder) {
                          return Json{{"type", "holder"}, {"colour", to_string(holder.colour)}};
                        },
                        [](const Drawn& drawn) {
                          Json object{{"type", "draw"}, {"draw", drawn.draw}};
                          object["links"] = links_json(drawn.links);
                          if (drawn.is_repeat) object["repeat"] = true;
                          return object;
                        },
                        [](const OldDice& old) {
                          return Json{{"type", "reveal"},
                                      {"secret", old.secret},
                                      {"contributions", secrets_json(old.contributions)}};
                        },
                    },
                    record);
}

std::optional<DiceRecord> dice_record_from(JsonFields& fields, std::string_view type) {
  if (type == "draw")
    return Drawn{fields.number("draw"), links_from(fields, "links"), fields.flag("repeat")};
  if (type == "chain") {
    return ChainCommitted{static_cast<Party>(fields.choice("of", party_words)),
                          fields.number("chain"), hex_from(fields, "commitment")};
  }
  if (type == "holder") return NewHolder{colour_from(fields)};
  if (type == "reveal")
    return OldDice{hex_from(fields, "secret"), secrets_from(fields, "contributions")};
  return std::nullopt;
}

}  // namespace ludo
