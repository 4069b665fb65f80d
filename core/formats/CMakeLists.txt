find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIFESCOPE_ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(LIFESCOPE_STB REQUIRED IMPORTED_TARGET stb)

lifescope_core_library(formats
  apgcode_reader.cpp
  archive_reader.cpp
  encoding.cpp
  file_rule.cpp
  files.cpp
  gzip.cpp
  image_reader.cpp
  life106.cpp
  line_reader.cpp
  listing.cpp
  losses.cpp
  macrocell_reader.cpp
  macrocell_writer.cpp
  mcell.cpp
  pattern_file.cpp
  picture_reader.cpp
  picture_rows.cpp
  plaintext_writer.cpp
  reading.cpp
  recognition.cpp
  recovery.cpp
  rle_reader.cpp
  rle_writer.cpp
  rule_folders.cpp
  run_decoder.cpp
  run_encoder.cpp
  streams.cpp
  text_file.cpp
  viewer_commands.cpp
  writing.cpp
  xlife_blocks.cpp
  zip_archive.cpp)
target_link_libraries(lifescope_formats
  PUBLIC lifescope::board lifescope::system
  PRIVATE lifescope::log ICU::i18n ICU::uc PkgConfig::LIFESCOPE_ZIP ZLIB::ZLIB PkgConfig::LIFESCOPE_STB)
