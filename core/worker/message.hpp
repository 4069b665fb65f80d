#pragma once

#include <cereal/cereal.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "core/life/error.hpp"

/// What a program and its workers say to each other. A question is a struct, with cereal's
/// serialize() if it has fields and an `Answer` type if it wants one. It travels as its type's name
/// and its fields; what comes back is a Reply and then the answer's fields, or the words of a
/// failure.
namespace lifescope::worker {

enum class Reply : std::uint8_t { Answer, StillWorking, Failed, NoRoom };

/// The answer to a question that only has to be carried out.
struct Done {};

template <typename Question>
struct AnswerTo : std::type_identity<Done> {};
template <typename Question>
  requires requires { typename Question::Answer; }
struct AnswerTo<Question> : std::type_identity<typename Question::Answer> {};

class DamagedMessage : public Error {
 public:
  DamagedMessage() : Error("sent a damaged message") {}
};

class Writer : public cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision> {
 public:
  Writer() : OutputArchive(this) {}

  void put(const void* data, std::size_t size) {
    if (size != 0) bytes_.append(static_cast<const char*>(data), size);
  }
  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

/// Unlike cereal's own archives, it believes no length that the message is too short for.
class Reader : public cereal::InputArchive<Reader, cereal::AllowEmptyClassElision> {
 public:
  explicit Reader(std::string_view bytes) : InputArchive(this), left_(bytes) {}

  void require(std::uint64_t size) const {
    if (size > left_.size()) throw DamagedMessage();
  }
  void get(void* data, std::size_t size) {
    require(size);
    if (size != 0) std::memcpy(data, left_.data(), size);
    left_.remove_prefix(size);
  }
  template <typename Value>
  Value next() {
    Value value{};
    if constexpr (!std::is_empty_v<Value>) (*this)(value);
    return value;
  }

 private:
  std::string_view left_;
};

std::string encode(const auto&... values) {
  Writer writer;
  const auto put = [&]<typename Value>(const Value& value) {
    if constexpr (!std::is_empty_v<Value>) writer(value);
  };
  (put(values), ...);
  return writer.take();
}

/// A list that travels as its bytes, which is far quicker than field by field.
template <typename Item>
  requires std::has_unique_object_representations_v<Item>
struct PlainList {
  std::vector<Item> items;

  void save(Writer& writer) const {
    writer(cereal::make_size_tag(cereal::size_type{items.size() * sizeof(Item)}));
    writer.put(items.data(), items.size() * sizeof(Item));
  }
  void load(Reader& reader) {
    cereal::size_type bytes = 0;
    reader(cereal::make_size_tag(bytes));
    items.resize(bytes / sizeof(Item));
    reader.get(items.data(), items.size() * sizeof(Item));
  }
};

// What cereal asks of a pair of archives.

template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
void save(Writer& writer, const Number& number) {
  writer.put(&number, sizeof(number));
}

template <typename Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
void load(Reader& reader, Number& number) {
  std::conditional_t<std::is_same_v<Number, bool>, std::uint8_t, Number> value{};
  reader.get(&value, sizeof(value));
  number = static_cast<Number>(value);
}

template <typename Value>
void save(Writer& writer, const cereal::NameValuePair<Value>& named) {
  writer(named.value);
}

template <typename Value>
void load(Reader& reader, cereal::NameValuePair<Value>& named) {
  reader(named.value);
}

template <typename Size>
void save(Writer& writer, const cereal::SizeTag<Size>& tag) {
  writer(tag.size);
}

template <typename Size>
void load(Reader& reader, cereal::SizeTag<Size>& tag) {
  reader(tag.size);
  reader.require(tag.size);
}

template <typename Pointer>
void save(Writer& writer, const cereal::BinaryData<Pointer>& data) {
  writer.put(data.data, data.size);
}

template <typename Pointer>
void load(Reader& reader, cereal::BinaryData<Pointer>& data) {
  reader.get(data.data, data.size);
}

}  // namespace lifescope::worker

CEREAL_SETUP_ARCHIVE_TRAITS(lifescope::worker::Reader, lifescope::worker::Writer)
