#include "base/files/syncer.hpp"

#include <chrono>

#include <unistd.h>

namespace ludo {

Syncer::Syncer(const File& file, File folder)
    : descriptor_(file.descriptor()), folder_(std::move(folder)), thread_([this] { run(); }) {}

Syncer::~Syncer() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Syncer::request() {
  const std::scoped_lock lock(mutex_);
  if (!std::exchange(requested_, true)) changed_.notify_one();
}

int Syncer::take_error() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(error_, 0);
}

void Syncer::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return requested_ || stopping_; });
    if (!std::exchange(requested_, false)) return;

    lock.unlock();
    const int error = sync_to_disk(descriptor_);
    // A new file can be found after a power cut only if its folder was synced too.
    if (const File folder = std::move(folder_); folder.is_open()) fsync(folder.descriptor());
    lock.lock();

    if (error != 0) error_ = error;
    changed_.wait_for(lock, std::chrono::seconds(1), [this] { return stopping_; });
  }
}

}  // namespace ludo
