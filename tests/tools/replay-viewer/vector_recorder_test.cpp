#include "ui/vector/vector_recorder.h"

#include <gmock/gmock.h>

#include <QSvgRenderer>

namespace ludo {
namespace {

TEST(VectorRecorder, StoresLittleMoreThanWhatIsNewInAPicture) {
  MarkupStore store;
  VectorRecorder recorder(store);
  const auto record_without = [&](int missing) {
    return recorder.record({400, 400}, [&](QPainter& painter) {
      for (int tile = 0; tile < 400; ++tile) {
        if (tile != missing) painter.fillRect(tile % 20 * 20, tile / 20 * 20, 18, 18, Qt::red);
      }
    });
  };
  const MarkupStore::Part whole = record_without(-1);
  const std::size_t parts = store.parts().size();
  EXPECT_EQ(record_without(-1), whole);
  EXPECT_EQ(QString::fromStdString(store.markup(record_without(123))).count("<path"), 399);
  EXPECT_LT(store.parts().size(), parts + 10);
}

// No board of ours draws one, but a new game's may.
TEST(VectorRecorder, KeepsABitmapAndAnyTextInAValidSvg) {
  QImage dot(2, 2, QImage::Format_RGB32);
  dot.fill(Qt::green);
  const QByteArray drawing = QByteArray::fromStdString(svg_document({40, 40}, "<&\x01", [&](QPainter& painter) {
    painter.drawImage(QRect(20, 20, 20, 20), dot);
    painter.drawText(0, 12, "</text>&");
  }));
  QSvgRenderer renderer(drawing);
  ASSERT_TRUE(renderer.isValid());
  EXPECT_TRUE(drawing.contains("&lt;/text&gt;&amp;"));
  QImage shown(40, 40, QImage::Format_RGB32);
  shown.fill(Qt::white);
  QPainter painter(&shown);
  renderer.render(&painter);
  EXPECT_EQ(shown.pixelColor(30, 30), QColor(Qt::green));
  EXPECT_EQ(shown.pixelColor(10, 30), QColor(Qt::white));
}

}  // namespace
}  // namespace ludo
