#pragma once

#include "core/worker/message.hpp"

namespace lifescope::test {

/// For the worker of these tests, which does as the word says and answers with its process id.
struct Do {
  using Answer = std::pair<int, std::string>;

  std::string word;
  std::string load{};  ///< It comes back.

  void serialize(auto& archive) { archive(word, load); }
};

}  // namespace lifescope::test
