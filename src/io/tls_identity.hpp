// A server's private key, and the certificate that it signed for itself.
#pragma once

#include <string>

#include "base/error.hpp"

namespace ludo {

struct TlsIdentity {
  std::string pem;          ///< the key, and then the certificate
  std::string fingerprint;  ///< SHA-256 of the certificate, in lower-case hexadecimal
};

TlsIdentity make_tls_identity();
Result<TlsIdentity> read_tls_identity(std::string pem);

}  // namespace ludo
