#include "lifescope/life/board.hpp"

namespace lifescope {

Laws Laws::parse(std::string_view text) {
  const std::size_t colon = text.find(':');
  return {Rule::parse(text.substr(0, colon)),
          colon == std::string_view::npos ? Grid() : Grid::parse(text.substr(colon + 1))};
}

}  // namespace lifescope
