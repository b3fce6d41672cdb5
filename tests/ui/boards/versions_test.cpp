#include "tests/ui/boards/support/board_rig.h"

namespace ludo::two_versions {

struct First {
  using View = int;
  using Event = int;
  using Order = int;
};

struct OtherView : First {
  using View = bool;
};

struct OtherOrder : First {
  using Order = bool;
};

template <class G>
struct BlankBoard : BoardOf<G> {
  explicit BlankBoard(QWidget* parent) : BoardOf<G>(parent) {}
  void paint_thumbnail(QPainter& /*painter*/, const QRectF& /*area*/) const override {}
  int animation_ms() const override { return 0; }
};

template <class Second, class... Boards>
constexpr bool kCompiles = requires(Game game) { new_board<Boards...>(VersionList<First, Second>(), game, nullptr); };

static_assert(kCompiles<First, BlankBoard<First>, BlankBoard<First>>);
static_assert(!kCompiles<First, BlankBoard<First>>);
static_assert(!kCompiles<OtherView, BlankBoard<First>, BlankBoard<First>>);
static_assert(!kCompiles<OtherOrder, BlankBoard<First>, BlankBoard<First>>);

TEST(NewBoard, EachVersionOfTheRulesGetsItsOwn) {
  for (const std::uint16_t version : {1, 2}) {
    const std::unique_ptr<Board> board(new_board<BlankBoard<First>, BlankBoard<OtherView>>(
        VersionList<First, OtherView>(), {.rules_version = version}, nullptr));
    EXPECT_EQ(dynamic_cast<BlankBoard<First>*>(board.get()) != nullptr, version == 1);
    EXPECT_EQ(dynamic_cast<BlankBoard<OtherView>*>(board.get()) != nullptr, version == 2);
  }
}

}  // namespace ludo::two_versions
