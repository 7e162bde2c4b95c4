package dev.orrery.editor.internal.panel;

import dev.orrery.editor.document.Play;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Dimension;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextArea;

/** The slider that scrubs through the recent steps of play. It shows only during play. */
public final class TimelineBar {
  private final Play play;
  private final JSlider slider = new JSlider(0, 0);
  private final JLabel position = Widgets.label("", Theme.TEXT);
  private final JTextArea refusal = Widgets.paragraph("", Theme.YELLOW);
  private final JPanel panel;
  private boolean syncing;

  public TimelineBar(Play play, Attempts attempts) {
    this.play = play;
    slider.setName("timeline");
    slider.setToolTipText("Drag to go back in time");
    slider.addChangeListener(
        event -> {
          if (!syncing && play.isActive() && play.whyNotRestorable() == null) {
            long step = Math.max(play.firstStep(), Math.min(play.lastStep(), slider.getValue()));
            attempts.attempt(() -> play.seek(step));
          }
        });
    position.setPreferredSize(new Dimension(90, 22));
    JPanel middle = new JPanel();
    middle.setLayout(new BoxLayout(middle, BoxLayout.X_AXIS));
    middle.add(slider);
    middle.add(refusal);
    panel = Widgets.padded(Widgets.line(position, middle, null), 3, 10);
    panel.setOpaque(true);
    panel.setVisible(false);
  }

  public JComponent component() {
    return panel;
  }

  public void refresh() {
    String reason = play.whyNotRestorable();
    panel.setVisible(play.isActive());
    position.setText("Step " + play.currentStep());
    slider.setVisible(reason == null);
    refusal.setVisible(reason != null);
    String text = reason == null ? "" : "No timeline. " + reason;
    if (!text.equals(refusal.getText())) {
      refusal.setText(text);
    }
    syncing = true;
    slider
        .getModel()
        .setRangeProperties(
            (int) play.currentStep(),
            0,
            (int) play.firstStep(),
            (int) play.lastStep(),
            slider.getValueIsAdjusting());
    syncing = false;
  }
}
