#include "core/search/digests.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <memory>

#include "core/life/error.hpp"

namespace lifescope::search {
namespace {

using Algorithm = std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)>;

void digest(const Algorithm& algorithm, std::string_view text, std::uint8_t* result) {
  if (EVP_Digest(text.data(), text.size(), result, nullptr, algorithm.get(), nullptr) != 1)
    throw Error("OpenSSL is set up without SHA-256 or MD5, which soups and their codes need");
}

}  // namespace

Sha256 sha256(std::string_view text) {
  // Threads that shared one would queue for its count of users.
  thread_local const Algorithm kAlgorithm(EVP_MD_fetch(nullptr, "SHA256", nullptr), EVP_MD_free);
  Sha256 result{};
  digest(kAlgorithm, text, result.data());
  return result;
}

std::string md5(std::string_view text) {
  std::array<std::uint8_t, 16> result{};
  digest({EVP_MD_fetch(nullptr, "MD5", "-fips"), EVP_MD_free}, text, result.data());
  return fmt::format("{:02x}", fmt::join(result, ""));
}

}  // namespace lifescope::search
