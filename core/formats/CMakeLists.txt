find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

lifescope_core_library(formats
  apgcode_reader.cpp
  encoding.cpp
  files.cpp
  gzip.cpp
  life106.cpp
  line_reader.cpp
  listing.cpp
  macrocell_reader.cpp
  macrocell_writer.cpp
  mcell.cpp
  pattern_file.cpp
  picture_reader.cpp
  plaintext_writer.cpp
  reading.cpp
  recognition.cpp
  recovery.cpp
  rle_reader.cpp
  rle_writer.cpp
  run_decoder.cpp
  run_encoder.cpp
  streams.cpp
  text_file.cpp
  viewer_commands.cpp
  writing.cpp)
target_link_libraries(lifescope_formats PUBLIC lifescope::board lifescope::system PRIVATE lifescope::log ZLIB::ZLIB ICU::i18n ICU::uc)
