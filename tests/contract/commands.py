"""The JSON and exit codes of the commands that need neither a network nor a class."""

from user import ANY_GAME, User, json_lines

TABLES = "frozen/tables/format-1"
UNSOUND = "frozen/unsound/format-1"


def observe_play(user: User) -> None:
    user.run_json("games", "games")
    play = f"play {ANY_GAME} --seed 1 --seat bot:best"
    user.run_json("play", f"{play} --seat bot:random --name A --name B --set turn_seconds=5 --record one.replay")
    seats = user.run_json("play with a program that fails", f"{play} --seat cmd:false")[0]["seats"]
    user.facts.exactly("play with a program that fails: outcomes", [seat["outcome"] for seat in seats])
    matches = user.run_json("play --matches", f"{play} --seat bot:random --matches 2 --record many")
    user.facts.exactly("play --matches: seeds", [match["seed"] for match in matches])
    user.facts.exactly("play --matches: replays", len(list(user.folder.glob("many/*.replay"))))
    user.run("play over an existing file", f"{play} --seat bot:random --record one.replay")
    user.run("play with a full disk", f"{play} --seat bot:random --record /dev/full")
    user.run("play with too few seats", play)
    user.run("play with an unknown option", f"{play} --seat bot:random --set no_such_option=1")
    user.run("an unknown game", "games no-such-game")
    user.run("an unknown flag", "games --no-such-flag")
    user.run("no command", "")
    user.run("--version", "--version")


def observe_replays(user: User) -> None:
    user.run_json("verify", f"verify {TABLES}")
    for name in ("cut", "damaged", "diverged", "forged", "too-new", "not-a-replay"):
        user.run_json(f"verify {name}", f"verify {UNSOUND}/{name}.replay")
        user.run(f"inspect {name}", f"inspect {UNSOUND}/{name}.replay")
    user.run("verify a missing file", "verify missing.replay")

    for name in ("comings-and-goings", "branch"):
        header, *entries = json_lines(user.run("inspect", f"inspect {TABLES}/{name}.replay --json"))
        user.facts.shape(f"inspect {name}: the first line", [header])
        user.facts.shape("inspect: a step", [entry for entry in entries if "step" in entry])
        user.facts.shape("inspect: another entry", [entry for entry in entries if "step" not in entry])
    user.run("inspect past the end", f"inspect {TABLES}/branch.replay --at 9999")

    user.run_json("diff of equals", f"diff {TABLES}/fork.replay {TABLES}/fork.replay")
    user.run_json("diff of set-ups", f"diff {TABLES}/fork.replay one.replay")
    user.run_json("diff of orders", f"diff {TABLES}/branch.replay {TABLES}/comings-and-goings.replay")
    user.run_json("diff of lengths", f"diff {UNSOUND}/cut.replay {UNSOUND}/forged.replay")
    user.run("diff of something else", f"diff one.replay {UNSOUND}/not-a-replay.replay")


def observe_profiles(user: User) -> None:
    key = user.run_json("profile create", "profile create A --email a@example.org --colour '#56b4f0'")[0]["key"]
    shown = user.run("profile show", "profile show --key")
    user.facts.exactly("profile show --key: the key alone", shown == f"{key}\n")
    user.run_json("profile show", "profile show")
    user.run_json("profile export", "profile export a.ludoprofile")
    user.run_json("profile import", "profile import a.ludoprofile --profile copy")
    user.run_json("profile list", "profile list")
    user.run_json("profile use", "profile use A")
    user.run("profile use of nobody", "profile use B")
    user.environment["LUDOSTEP_PASSPHRASE"] = "an example"
    locked = user.run_json("profile create", "profile create B")[0]["passphrase"]
    user.facts.exactly("LUDOSTEP_PASSPHRASE locks a new profile", locked)
    user.run("LUDOSTEP_PASSPHRASE unlocks it", f"play {ANY_GAME} --seat bot:best --seat bot:best --record b.replay")


def observe(user: User) -> None:
    observe_play(user)
    observe_replays(user)
    observe_profiles(user)
