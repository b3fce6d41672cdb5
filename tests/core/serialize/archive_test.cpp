#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/math/dice.h"
#include "core/math/fixed.h"
#include "core/serialize/byte_archive.h"
#include "core/serialize/field_archive.h"
#include "core/serialize/hash_archive.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

enum class Tint : std::uint8_t { red, green, count };

struct Pawn {
  std::int16_t height = 0;
  Tint tint = Tint::red;

  bool operator==(const Pawn&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(height), CEREAL_NVP(tint));
  }
};

/// One of everything that a serialize() may hold.
struct Specimen {
  bool lit = true;
  std::string name = "ab";
  std::vector<Pawn> pawns{{-2, Tint::green}, {300, Tint::red}};
  std::vector<std::uint16_t> counts{0x0102};
  std::array<std::uint8_t, 2> pair{7, 8};
  std::optional<Fixed> speed = Fixed::ratio(3, 2);
  std::variant<std::uint8_t, std::string> choice = "c";
  Hash seal{0x1122334455667788};

  bool operator==(const Specimen&) const = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(lit), CEREAL_NVP(name), CEREAL_NVP(pawns), CEREAL_NVP(counts), CEREAL_NVP(pair), CEREAL_NVP(speed),
       CEREAL_NVP(choice), CEREAL_NVP(seal));
  }
};

template <class Integer>
void expect_limits_survive() {
  for (const Integer value : {std::numeric_limits<Integer>::min(), Integer{1}, std::numeric_limits<Integer>::max()}) {
    EXPECT_EQ(must(decode<Integer>(encode(value))), value);
  }
}

TEST(ByteArchive, WritesTheDocumentedBytes) {
  const Bytes expected =
      "\x01\x02"
      "ab"
      "\x02\x03\x01\xd8\x04\x00"
      "\x01\x82\x02"
      "\x07\x08"
      "\x00\x80\x80\x80\x80\x30"
      "\x02\x01"
      "c"
      "\x88\x77\x66\x55\x44\x33\x22\x11"s;
  EXPECT_EQ(encode(Specimen()), expected);
  Specimen other{false, "", {}, {}, {}, std::nullopt, std::uint8_t{1}, {}};
  must(decode_into(expected, other));
  EXPECT_EQ(other, Specimen());
}

TEST(ByteArchive, KeepsTheLimitsOfEachInteger) {
  expect_limits_survive<std::int8_t>();
  expect_limits_survive<std::int16_t>();
  expect_limits_survive<std::int32_t>();
  expect_limits_survive<std::int64_t>();
  expect_limits_survive<std::uint16_t>();
  expect_limits_survive<std::uint64_t>();
}

TEST(ByteArchive, RefusesALengthLargerThanTheData) {
  for (const Bytes& bytes : {"\x03\x01\x01"s, encode(std::uint64_t{1} << 60)}) {
    EXPECT_THAT(refusal(decode<std::string>(bytes)), HasSubstr("a length is larger"));
    EXPECT_THAT(refusal(decode<std::vector<std::uint8_t>>(bytes)), HasSubstr("a length is larger"));
    EXPECT_THAT(refusal(decode<std::vector<Pawn>>(bytes)), HasSubstr("a length is larger"));
  }
}

TEST(ByteArchive, RefusesValuesOutOfRange) {
  EXPECT_THAT(refusal(decode<bool>("\x02")), HasSubstr("neither 0 nor 1"));
  EXPECT_THAT(refusal(decode<std::optional<Tint>>("\x02")), HasSubstr("neither 0 nor 1"));
  EXPECT_THAT(refusal(decode<Pawn>("\x01\x02")), HasSubstr("out of range"));
  EXPECT_THAT(refusal(decode<std::vector<Tint>>("\x02\x01\xff")), HasSubstr("out of range"));
  EXPECT_THAT(refusal(decode<std::uint16_t>("\x80\x80\x04")), HasSubstr("too large"));
  EXPECT_THAT(refusal(decode<std::int16_t>("\x80\x80\x04")), HasSubstr("too large"));
  EXPECT_THAT(refusal(decode<std::uint64_t>(Bytes(9, '\xff') + '\x02')), HasSubstr("too large"));
  EXPECT_THAT(refusal(decode<std::uint64_t>(Bytes(100, '\x80'))), HasSubstr("too large"));
  for (const std::int32_t index : {-1, 2}) EXPECT_FALSE(decode<decltype(Specimen::choice)>(encode(index) + '\0'));
}

TEST(ByteArchive, RefusesPaddingLeftoversAndEveryCut) {
  EXPECT_THAT(refusal(decode<std::uint32_t>("\x81\x00"s)), HasSubstr("padded"));
  const Bytes bytes = encode(Specimen());
  EXPECT_THAT(refusal(decode<Specimen>(bytes + '\0')), HasSubstr("left over"));
  for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decode<Specimen>(bytes.substr(0, size))) << size;
}

TEST(ByteArchive, DamagedBytesAreRefusedOrAreTheOneEncodingOfAValue) {
  Dice dice(1);
  int accepted = 0;
  const int tries = test_effort(20'000);
  for (int i = 0; i < tries; ++i) {
    Bytes bytes = encode(Specimen());
    for (int wounds = 1 + dice.draw(3); wounds > 0; --wounds) {
      const int place = dice.draw(bytes.size());
      const int removed = dice.draw(2);
      const int added = dice.draw(2);
      bytes.replace(place, removed, added, static_cast<char>(dice.draw(i % 2 == 0 ? 256 : 3)));
    }
    if (const Result<Specimen> read = decode<Specimen>(bytes)) {
      ASSERT_EQ(encode(*read), bytes);
      ++accepted;
    }
  }
  EXPECT_GT(accepted, tries / 20);
  EXPECT_LT(accepted, tries / 2);
}

TEST(HashArchive, IsXxh3OfTheDocumentedBytes) {
  const Bytes bytes =
      "\x01"
      "\x02\0\0\0"
      "ab"
      "\x02\0\0\0\xfe\xff\x01\x2c\x01\0"
      "\x01\0\0\0\x02\x01"
      "\x07\x08"
      "\0\0\0\0\x80\x01\0\0\0"
      "\x01\0\0\0\x01\0\0\0"
      "c"
      "\x88\x77\x66\x55\x44\x33\x22\x11"s;
  EXPECT_EQ(hash_of(Specimen()).value, XXH3_64bits(bytes.data(), bytes.size()));
  EXPECT_EQ(to_string(hash_bytes("")), "2d06800538d394c2");
}

TEST(HashArchive, TakesLongValuesAndTellsWhereTheyEnd) {
  const Bytes bytes = "\x09\xa0\x86\x01\0"s + Bytes(100'000, 'x');
  EXPECT_EQ(hash_of(std::uint8_t{9}, Bytes(100'000, 'x')).value, XXH3_64bits(bytes.data(), bytes.size()));
  EXPECT_NE(hash_of("ab"s, "c"s), hash_of("a"s, "bc"s));
}

TEST(FieldArchive, ListsEveryLeafByItsPath) {
  std::vector<std::string> lines;
  for (const FieldValue& leaf : list_fields(field_tree(Specimen()))) lines.push_back(leaf.path + "=" + leaf.value);
  EXPECT_EQ(join(lines, " "),
            "lit=true name=ab pawns.size=2 pawns[0].height=-2 pawns[0].tint=1 pawns[1].height=300 pawns[1].tint=0 "
            "counts.size=1 counts[0]=258 pair.size=2 pair[0]=7 pair[1]=8 speed=1.5 choice.index=1 choice.data=c "
            "seal=1122334455667788");
}

TEST(FieldArchive, ComparisonNamesWhatDiffersAndWhatIsAbsent) {
  const Listing usual = list_fields(field_tree(Specimen()));
  const Listing odd = list_fields(field_tree(Specimen{.counts = {0x0102, 5}, .speed = std::nullopt}));
  EXPECT_THAT(
      compare_listings({usual, odd, usual}),
      ElementsAre(FieldDifference{"counts.size", {"1", "2", "1"}}, FieldDifference{"speed", {"1.5", "none", "1.5"}},
                  FieldDifference{"counts[1]", {"(absent)", "5", "(absent)"}}));
  EXPECT_TRUE(compare_listings({usual, usual}).empty());
}

}  // namespace
}  // namespace ludo
