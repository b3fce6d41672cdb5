#include "tools/replay-viewer/player/trust_banner.h"

#include "ui/widgets/drawing.h"
#include "ui/widgets/theme.h"

namespace ludo {

QColor verdict_color(Verdict verdict) {
  if (verdict == Verdict::valid) return theme().good;
  return verdict == Verdict::unfinished || verdict == Verdict::too_new ? theme().warning : theme().danger;
}

void draw_verdict(QPainter& painter, const QRectF& area, Verdict verdict) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(area.center());
  painter.scale(area.width() / 16, area.height() / 16);
  painter.setPen(Qt::NoPen);
  painter.setBrush(verdict_color(verdict));
  painter.drawEllipse(QPointF(), 8, 8);
  painter.setPen(QPen(theme().panel, 2, Qt::SolidLine, Qt::RoundCap));
  using Strokes = QList<QLineF>;
  if (verdict == Verdict::valid) {
    painter.drawLines(Strokes{{-3.5, 0.3, -1, 3}, {-1, 3, 3.7, -2.7}});
  } else if (verdict_color(verdict) == theme().warning) {
    painter.drawLines(Strokes{{-2, -3, -2, 3}, {2, -3, 2, 3}});
  } else {
    painter.drawLines(Strokes{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
  }
  painter.restore();
}

QString trust_summary(const Timeline& timeline) {
  const Verification& verification = timeline.verification();
  const Header& header = timeline.header();
  QStringList sentences;
  if (verification.verdict != Verdict::valid) sentences << sentence(verification.reason, header.seat_names());
  if (verification.verdict != Verdict::valid && verification.verdict != Verdict::unfinished) {
    sentences << TrustBanner::tr("It plays to step %1.").arg(timeline.steps());
  }
  if (timeline.visibility().keeps_secrets()) {
    sentences << TrustBanner::tr("It is face down: the others' secrets stay hidden until it ends.");
  }
  std::map<std::uint32_t, QStringList, std::greater<>> sealers;
  QStringList unsealed;
  for (std::size_t machine = 0; machine < header.machines.size(); ++machine) {
    const std::optional<std::uint32_t> step = verification.sealed_steps[machine];
    (step ? sealers[*step] : unsealed) << to_qt(header.machines[machine].name);
  }
  for (const auto& sealed : sealers) {
    sentences
        << TrustBanner::tr("Sealed up to step %1 by %2.").arg(QString::number(sealed.first), sealed.second.join(", "));
  }
  if (!unsealed.empty()) sentences << TrustBanner::tr("Not sealed by %1.").arg(unsealed.join(", "));
  if (header.parent) {
    sentences << TrustBanner::tr("It branches from %1 at step %2.")
                     .arg(to_qt(header.parent->file_name), QString::number(header.parent->steps));
  }
  if (verification.state->forks() > 0) sentences << TrustBanner::tr("It was carried on without a majority.");
  return sentences.join(' ');
}

TrustBanner::TrustBanner(const ViewerModel& viewer, bool of_second)
    : viewer_(viewer), of_second_(of_second), title_(plain_label()), summary_(wrapped_label()) {
  title_->setFont(font_of_size(13, true));
  summary_->setFont(font_of_size(12));
  setLayout(hbox({named(title_, "verdict"), {named(summary_, "trust"), 1}}, 10, {32, 6, 10, 6}));
  connect(&viewer, &ViewerModel::replay_changed, this, &TrustBanner::show_verdict);
  show_verdict();
}

void TrustBanner::show_verdict() {
  if (replay().is_preview) {
    title_->setText(tr("Checking…"));
    return summary_->setText(tr("You can watch the start while the rest of the file is read."));
  }
  const QString title = display(verdict_title(replay().timeline.verification().verdict));
  title_->setText(viewer_.second() == nullptr ? title : (of_second_ ? tr("B: %1") : tr("A: %1")).arg(title));
  summary_->setText(trust_summary(replay().timeline));
  update();
}

void TrustBanner::paintEvent(QPaintEvent* /*event*/) {
  const Verdict verdict = replay().timeline.verification().verdict;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(mix(theme().panel, verdict_color(verdict), 0.16));
  painter.drawRoundedRect(rect(), 8, 8);
  draw_verdict(painter, square_around({17, height() / 2.0}, 16), verdict);
}

}  // namespace ludo
