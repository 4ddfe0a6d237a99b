// A net as a file. docs/training.md gives the format.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/files/binary_file.hpp"
#include "bots/net/net.hpp"

namespace ludo {

/// To halve the size, the weights of the first layer are rounded to 255 steps a row.
std::string net_bytes(const Net& net);
Result<std::shared_ptr<const Net>> parse_net(std::string_view bytes);

/// Errors name the file.
Result<std::shared_ptr<const Net>> read_net(const std::string& path);

/// A net plays under any rules and for any number of players, but only on its own board.
Result<> check_board(const Net& net, const Rules& rules);

/// The oldest format version that holds such a net, or its checkpoint.
int version_for(const TrainingInfo& training_info);

/// The training info is the start of a net's file, and of a checkpoint's.
void put_training_info(std::string& bytes, const TrainingInfo& training_info);
Result<TrainingInfo> take_training_info(ByteReader& reader, int version);

}  // namespace ludo
