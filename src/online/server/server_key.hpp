#pragma once

#include <optional>
#include <string>

#include "io/tls_identity.hpp"

namespace ludo {

/// The key of a server, or of all tables that a user hosts. It lies beside their journals.
class ServerKey {
public:
  /// No key, for a server that never listens.
  ServerKey() = default;
  /// Makes the key if the folder has none. A file that merely can't be written shows in
  /// write_error().
  static Result<ServerKey> load(const std::string& folder);

  const TlsIdentity& identity() const { return identity_; }
  const std::string& fingerprint() const { return identity_.fingerprint; }
  const std::optional<std::string>& write_error() const { return write_error_; }
  /// Tries again to write a key that is not written.
  void flush();

private:
  void write();

  std::string path_;
  TlsIdentity identity_;
  std::optional<std::string> write_error_;
};

}  // namespace ludo
