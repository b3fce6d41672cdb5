#include "net/lobby/admission.h"
#include "net/lobby/cpace.h"
#include "tests/support/support.h"

namespace ludo {
namespace {

// The vectors for ristretto255 in the CFRG's draft-irtf-cfrg-cpace, by Abdalla, Haase and Hesse.
TEST(CPace, GivesThePublishedVectors) {
  const ByteView channel =
      "oc\x0b"
      "B_responder\x0b"
      "A_initiator";
  const ByteView session = "\x7e\x4b\x47\x91\xd6\xa8\xef\x01\x9b\x93\x6c\x79\xfb\x7f\x2c\x57";
  const CPace a("Password", channel, session,
                *parse_key("da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"));
  const CPace b("Password", channel, session,
                *parse_key("d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d"));
  EXPECT_EQ(to_hex(a.share()), "d40fb265a7abeaee7939d91a585fe59f7053f982c296ec413c624c669308f87a");
  EXPECT_EQ(to_hex(b.share()), "08bcf6e9777a9c313a3db6daa510f2d398403319c2341bd506a92e672eb7e307");
  const Bytes key = a.key(b.share(), true, "ADa", "ADb").value();
  EXPECT_EQ(to_hex({raw_bytes(key), key.size()}),
            "4c5469a16b2364c4b944ebc1a79e51d1674ad47db26e8718154f59faebfaa52d"
            "8346f30aa58377117eb20d527f2cbc5c76381f7fd372e89df8239f87f2e02ed1");
  EXPECT_EQ(b.key(a.share(), false, "ADa", "ADb"), key);
  EXPECT_EQ(a.key(Digest(), true), std::nullopt) << "the neutral point";
}

TEST(Password, AProofIsOfNoUseToAnotherKeyAndAGuesserSlowsOnlyItsOwnAddress) {
  const LobbyMember host{Identity::generate(), "Host", "sésame", random_digest()};
  const LobbyMember guest{Identity::generate(), "Guest", "sésame", random_digest()};
  const Game& game = *all_games().front();
  Admission admission({.game = game.name, .rules_version = game.rules_version}, host);
  const Endpoint from{guest.identity.key(), {1, 1}};
  JoinRequest request{.name = "Guest", .rules = known_rules()};
  request.proof = prove_password(guest, host.identity.key(), admission.check(0, from, request)->password_share);

  const Endpoint thief{Identity::generate().key(), {2, 1}};
  JoinRequest stolen = request;
  stolen.proof->host_share = admission.check(0, thief, request)->password_share;
  EXPECT_EQ(admission.check(0, thief, stolen)->kind, Refusal::Kind::wrong_password);
  EXPECT_FALSE(admission.is_answering(1, thief, stolen));
  EXPECT_TRUE(admission.is_answering(1, from, request));
  EXPECT_FALSE(admission.check(1, from, request));
}

}  // namespace
}  // namespace ludo
