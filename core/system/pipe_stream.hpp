#pragma once

#include <boost/asio/io_context.hpp>
#ifdef _WIN32
#include <boost/asio/windows/stream_handle.hpp>
#else
#include <boost/asio/local/stream_protocol.hpp>
#endif

#include "core/system/invitation.hpp"

namespace lifescope::system {

/// Hands the end of a pipe over to Asio.
inline auto streamOf(boost::asio::io_context& context, PipeEnd end) {
#ifdef _WIN32
  return boost::asio::windows::stream_handle(context, end.release());
#else
  return boost::asio::local::stream_protocol::socket(context, boost::asio::local::stream_protocol(),
                                                     end.release());
#endif
}

using PipeStream = decltype(streamOf(std::declval<boost::asio::io_context&>(), PipeEnd(kNoHandle)));

}  // namespace lifescope::system
