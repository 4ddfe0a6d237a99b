// A match's results for people and for programs.
#pragma once

#include <cstdint>
#include <string>

#include "base/formats/json.hpp"
#include "lab/match.hpp"

namespace ludo {

struct Share {
  double value = 0;
  double low = 0;  ///< the 95% Wilson interval
  double high = 1;
};

Share share_of(std::uint64_t wins, std::uint64_t games);

std::string standings_text(const ArenaPlan& plan, const Standings& standings);
Json standings_object(const ArenaPlan& plan, const Standings& standings);
std::string standings_json(const ArenaPlan& plan, const Standings& standings);

std::string tell_fault(const Fault& fault);

}  // namespace ludo
