#pragma once

#include <string>

#include "base/text/text.hpp"
#include "game/stats/statistics.hpp"

namespace ludo {

using TableRow = std::vector<std::string>;

/// The first column is set to the left, and the figures to the right. Columns that don't fit go in
/// another table below.
std::string table_text(const std::vector<TableRow>& rows, int columns);
/// The title, and how many games there are.
std::string records_heading(const std::string& title, const Records& records, int columns);
std::string record_name(const PlayerRecord& player);

/// For Ludo: tables of results and charts of dice. Only headings start in the first column.
std::string statistics_text(const Statistics& statistics, bool ascii, int columns = text_width);

/// The part of that text with each person's skill. It starts with an empty line, if there is any.
std::string skills_text(const Statistics& statistics, bool ascii, int columns);

/// The main figures with no table or chart, for a screen reader.
std::string statistics_sentences(const Statistics& statistics);

/// Summary::rules as the menu would say it: "parchis pawns=2" is "parchis, short game".
std::string rules_in_words(const std::string& label);

/// "Ada, Bo and easy bot", the leading player first.
std::string players_of(const Summary& summary);

/// "Ada won", "a draw" or "unfinished".
std::string outcome_of(const Summary& summary);

/// One game in a line, with the leading player first.
std::string summary_text(const Summary& summary);

}  // namespace ludo
