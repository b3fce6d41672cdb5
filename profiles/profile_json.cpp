#include "profiles/profile_json.h"

#include <nlohmann/json.hpp>

#include "platform/files.h"

namespace ludo {
namespace {

constexpr int kProfileFormat = 1;
constexpr const char* kProfileFormatKey = "ludostep_profile";
constexpr std::size_t kProfileBytesMax = std::size_t{2} << 20;

/// Throws if a value is missing, or of the wrong type.
Result<ProfileDocument> profile_document(const nlohmann::json& json) {
  // Not get(), which would cast a number such as 1e20 to an integer that cannot hold it.
  const std::uint64_t format = json.at(kProfileFormatKey).get_ref<const std::uint64_t&>();
  if (format > kProfileFormat) return Error("it has format %1, which needs a later Ludostep", format);
  ProfileDocument document{{json.at("name").get<std::string>(), json.value("colour", ""), json.value("email", "")},
                           json.value("key", "")};
  LUDO_TRY(check_details(document.details));
  if (!json.contains("known")) return document;
  for (const nlohmann::json& player : json.at("known")) {
    const auto name = player.at("name").get<std::string>();
    const std::optional<PublicKey> key = parse_key(player.at("key").get<std::string>());
    if (!key || !check_name(name)) return Error("known player %1 is damaged", document.known.size() + 1);
    document.known.push_back({name, *key});
  }
  return document;
}

}  // namespace

std::string profile_json(const ProfileDocument& document) {
  const ProfileDetails& details = document.details;
  nlohmann::json json{{kProfileFormatKey, kProfileFormat},
                      {"name", details.name},
                      {"colour", details.colour},
                      {"email", details.email}};
  if (!document.stored_key.empty()) json["key"] = document.stored_key;
  for (const Machine& player : document.known) {
    json["known"].push_back({{"name", player.name}, {"key", to_hex(player.key)}});
  }
  return json.dump(2) + "\n";
}

Result<ProfileDocument> read_profile_json(const std::filesystem::path& file) {
  const Result<Bytes> text = read_file(file, kProfileBytesMax);
  LUDO_TRY(text);
  try {
    Result<ProfileDocument> document = profile_document(nlohmann::json::parse(*text));
    if (!document) return Error("%1 cannot be used: %2", file.string(), document.error().text());
    return document;
  } catch (const nlohmann::json::exception&) {
    return Error("%1 is not a Ludostep profile, or is damaged", file.string());
  }
}

}  // namespace ludo
