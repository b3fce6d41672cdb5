// Names in place of numbers, for bots and desync reports.

#include "core/games/galax/state.h"
#include "core/serialize/field_archive.h"

namespace ludo::galax {
namespace {

template <class Record>
Field with_star_names(Record record, std::initializer_list<std::pair<std::string_view, StarId>> stars) {
  FieldArchive archive;
  record.serialize(archive);
  for (Field& field : archive.record.children) {
    for (const auto& [key, star] : stars) {
      if (field.name != key) continue;
      field.kind = Field::Kind::text;
      field.value = star_name(star);
    }
  }
  return std::move(archive.record);
}

}  // namespace

Field field_of(Empire empire) {
  if (is_human(empire)) return text_field("seat" + std::to_string(index_of(empire)));
  return text_field(empire == Empire::gubru ? "gubru" : empire == Empire::czin ? "czin" : "independent");
}

Field field_of(const Fleet& fleet) {
  return with_star_names(fleet, {{"from", fleet.from}, {"to", fleet.to}});
}

Field field_of(const Battle& battle) {
  return with_star_names(battle, {{"star", battle.star}});
}

}  // namespace ludo::galax
