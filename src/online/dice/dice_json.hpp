// The records of the dice, as messages and as lines of a table's journal, which are the same.
#pragma once

#include <optional>

#include "online/dice/dice_records.hpp"
#include "online/message_parts.hpp"

namespace ludo {

Json links_json(const Links& links);
Links links_from(JsonFields& fields, std::string_view key);

Json dice_record_json(const DiceRecord& record);
/// Nothing if `type` is not that of such a record.
std::optional<DiceRecord> dice_record_from(JsonFields& fields, std::string_view type);

}  // namespace ludo
