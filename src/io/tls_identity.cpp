#include "io/tls_identity.hpp"

#include <array>
#include <memory>
#include <stdexcept>

#include <fmt/ranges.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/sha.h>

#include "base/text/translate.hpp"
#include "io/connection_state.hpp"

namespace ludo {
namespace {

using BioPointer = std::unique_ptr<BIO, decltype(&BIO_free)>;
using KeyPointer = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using CertificatePointer = std::unique_ptr<X509, decltype(&X509_free)>;

BioPointer reader_of(const std::string& text) {
  return {BIO_new_mem_buf(text.data(), static_cast<int>(text.size())), BIO_free};
}

/// Clients go by the fingerprint alone, so the certificate is valid whatever their clocks say.
bool sign_for_itself(X509* certificate, EVP_PKEY* key) {
  const std::unique_ptr<X509_NAME, decltype(&X509_NAME_free)> name(X509_NAME_new(), X509_NAME_free);
  return name &&
         X509_NAME_add_entry_by_txt(name.get(), "CN", MBSTRING_ASC,
                                    reinterpret_cast<const unsigned char*>("ludo"), -1, -1,
                                    0) == 1 &&
         X509_set_subject_name(certificate, name.get()) == 1 &&
         X509_set_issuer_name(certificate, name.get()) == 1 &&
         X509_set_version(certificate, X509_VERSION_3) == 1 &&
         ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
         ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "19700101000000Z") == 1 &&
         ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") == 1 &&
         X509_set_pubkey(certificate, key) == 1 && X509_sign(certificate, key, EVP_sha256()) > 0;
}

}  // namespace

std::string fingerprint_of(const X509* certificate) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> hash{};
  if (certificate == nullptr || X509_digest(certificate, EVP_sha256(), hash.data(), nullptr) != 1)
    throw std::runtime_error("a certificate has no fingerprint");
  return fmt::format("{:02x}", fmt::join(hash, ""));
}

TlsIdentity make_tls_identity() {
  // Every TLS 1.3 library must know P-256, so a bot may be written with any.
  const KeyPointer key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const CertificatePointer certificate(X509_new(), X509_free);
  const BioPointer pem(BIO_new(BIO_s_mem()), BIO_free);
  if (!key || !certificate || !pem || !sign_for_itself(certificate.get(), key.get()) ||
      PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) != 1 ||
      PEM_write_bio_X509(pem.get(), certificate.get()) != 1) {
    throw std::runtime_error("OpenSSL can't make a key");
  }
  char* bytes = nullptr;
  const auto size = static_cast<std::size_t>(BIO_get_mem_data(pem.get(), &bytes));
  return {std::string(bytes, size), fingerprint_of(certificate.get())};
}

Result<TlsIdentity> read_tls_identity(std::string pem) {
  // Given no password, OpenSSL would ask for one at the terminal.
  std::string password;
  const KeyPointer key(
      PEM_read_bio_PrivateKey(reader_of(pem).get(), nullptr, nullptr, password.data()),
      EVP_PKEY_free);
  const CertificatePointer certificate(
      PEM_read_bio_X509(reader_of(pem).get(), nullptr, nullptr, password.data()), X509_free);
  const bool fits = key && certificate && X509_check_private_key(certificate.get(), key.get()) == 1;
  // A connection needs the thread's queue of errors to be empty.
  ERR_clear_error();
  if (!fits) return failure(tr("this is not a private key with its certificate"));
  return TlsIdentity{std::move(pem), fingerprint_of(certificate.get())};
}

}  // namespace ludo
