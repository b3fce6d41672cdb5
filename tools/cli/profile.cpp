#include "profiles/profile.h"

#include <fmt/format.h>

#include "platform/passphrase.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct ProfileFlags {
  ProfileDetails details;
  std::string folder;
  std::string file;
  bool passphrase = false;
  bool key_only = false;
  bool json = false;
};

Exit print_card(const Result<ProfileCard>& card, const ProfileFlags& flags) {
  if (!card) return stop(card.error());
  const ProfileDetails& details = card->details;
  if (flags.json) {
    print_json({{"name", details.name},
                {"email", details.email},
                {"colour", details.colour},
                {"key", to_hex(card->key)},
                {"passphrase", card->locked},
                {"current", card->folder == current_profile_folder()},
                {"folder", shown(card->folder)}});
  } else if (flags.key_only) {
    fmt::print("{}\n", to_hex(card->key));
  } else {
    fmt::print("name        {}\nemail       {}\ncolour      {}\npublic key  {}\npassphrase  {}\nfolder      {}\n",
               details.name, details.email.empty() ? "none" : details.email, details.colour, to_hex(card->key),
               card->locked ? "yes" : "none", shown(card->folder));
  }
  return Exit::done;
}

Exit switch_to(const std::filesystem::path& folder, const ProfileFlags& flags) {
  if (flags.folder.empty()) {
    if (const Result<void> chosen = make_current(folder); !chosen) return stop(chosen.error(), Exit::failed);
    tell(i18n("commands now use this profile. To change, see ludostep profile use --help"));
  }
  return print_card(read_card(folder), flags);
}

Result<std::string> new_passphrase() {
  Result<std::string> first = ask_passphrase(i18n("New passphrase:"));
  LUDO_TRY(first);
  if (first->empty()) return Error("the passphrase is empty: to have none, leave out --passphrase");
  const Result<std::string> second = ask_passphrase(i18n("The same again:"));
  LUDO_TRY(second);
  if (*first != *second) return Error("the two passphrases differ");
  return first;
}

Exit run_profile_create(const ProfileFlags& flags) {
  if (const Result<void> sound = check_details(flags.details); !sound) return stop(sound.error());
  const bool locked = flags.passphrase || passphrase_from_environment();
  const Result<std::string> passphrase = locked ? new_passphrase() : std::string();
  if (!passphrase) return stop(passphrase.error());
  const Result<Profile> profile = create_profile(flags.details, *passphrase, flags.folder);
  return profile ? switch_to(profile->folder, flags) : stop(profile.error());
}

Exit run_profile_list(const ProfileFlags& flags) {
  const ProfileList list = list_profiles();
  for (const ProfileCard& card : list.cards) {
    if (flags.json) {
      print_card(card, flags);
    } else {
      fmt::print("{} {:<20} {}…  {:<10}  {}\n", card.folder == current_profile_folder() ? '*' : ' ', card.details.name,
                 to_hex(card.key).substr(0, 12), card.locked ? "passphrase" : "", shown(card.folder));
    }
  }
  for (const Error& error : list.unreadable) tell(error.text());
  if (!list.unreadable.empty()) return Exit::failed;
  if (list.cards.empty()) tell(i18n("there is no profile yet: see ludostep profile create --help"));
  return Exit::done;
}

Exit run_profile_use(const ProfileFlags& flags) {
  const std::string& wanted = flags.details.name;
  std::vector<ProfileCard> cards = list_profiles().cards;
  std::erase_if(
      cards, [&](const ProfileCard& card) { return card.folder != wanted && !same_word(card.details.name, wanted); });
  if (cards.size() == 1) return switch_to(cards.front().folder, flags);
  const std::string name = plain_line(wanted, kNameBytesMax);
  return stop(cards.empty() ? Error("no profile is called %1: see ludostep profile list", name)
                            : Error("several profiles are called %1: give the folder of one instead", name));
}

Exit run_profile_export(const ProfileFlags& flags) {
  const Result<ProfileCard> card = read_card(flags.folder.empty() ? current_profile_folder().string() : flags.folder);
  if (!card) return stop(card.error());
  if (const Result<void> written = export_profile(card->folder, flags.file); !written) return stop(written.error());
  tell(card->locked ? i18n("%1 is written. Its key is locked with the profile's passphrase", shown(flags.file))
                    : i18n("%1 is written. Keep it private: whoever has it can play as you", shown(flags.file)));
  return flags.json ? print_card(card, flags) : Exit::done;
}

Exit run_profile_import(const ProfileFlags& flags) {
  const Result<ProfileCard> card = import_profile(flags.file, flags.folder);
  return card ? switch_to(card->folder, flags) : stop(card.error());
}

}  // namespace

void add_profile(Command& root) {
  const auto flags = std::make_shared<ProfileFlags>();
  Command profile =
      root.subcommand("profile", "Create, list, show, export and import players' keys", "ludostep profile show");
  profile.json_flag(flags->json);
  const auto add = [&](const char* name, const char* summary, const char* example, Exit (*run)(const ProfileFlags&),
                       const char* folder_help) {
    Command command = profile.subcommand(name, summary, example);
    if (folder_help != nullptr) command.option("--profile", flags->folder, folder_help).value_name("DIR");
    command.json_flag(flags->json);
    command.action([flags, run] { return run(*flags); });
    return command;
  };
  const char* const old_folder = "The profile's folder, if not the current profile";
  const char* const new_folder = "Put it in this folder, and leave the current profile as it is";

  Command create = add("create", "Make a profile with a new key, and use it from now on",
                       "ludostep profile create Zoë --email zoe@example.org", run_profile_create, new_folder);
  create.option("NAME", flags->details.name, "The name that other players see").required();
  create.option("--email", flags->details.email, "An address, for a teacher's roster").value_name("ADDRESS");
  create.option("--colour,--color", flags->details.colour, "Such as '#56b4f0'").value_name("COLOUR");
  create.flag("--passphrase", flags->passphrase, "Ask for a passphrase that locks the key; or set LUDOSTEP_PASSPHRASE");

  add("list", "List this user's profiles, with a star by the current one", "ludostep profile list", run_profile_list,
      nullptr);
  add("use", "Choose the profile that commands use when given no --profile", "ludostep profile use Zoë",
      run_profile_use, nullptr)
      .option("NAME", flags->details.name, "A name or a folder from ludostep profile list")
      .required();
  add(
      "show", "Print a profile, with the public key that a teacher's roster needs", "ludostep profile show --key",
      [](const ProfileFlags& given) { return print_card(open_card(given.folder), given); }, old_folder)
      .flag("--key", flags->key_only, "Print the public key alone");
  add("export", "Write a profile to one file, for another computer or a backup",
      "ludostep profile export zoe.ludoprofile", run_profile_export, old_folder)
      .option("FILE", flags->file, "A new file")
      .required();
  add("import", "Add an exported profile, and use it from now on", "ludostep profile import zoe.ludoprofile",
      run_profile_import, new_folder)
      .option("FILE", flags->file, "A file from ludostep profile export")
      .required();
}

}  // namespace ludo
