package dev.orrery.editor.internal.panel;

import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.ProblemList;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.Problem;
import java.awt.BorderLayout;
import java.awt.Component;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListCellRenderer;
import javax.swing.SwingConstants;

/** Paints a problem as its message and, below that, its place. Both wrap to the list's width. */
final class ProblemRenderer implements ListCellRenderer<ProblemList.Entry> {
  private static final int PADDING = 8;
  private static final int ICON_AND_GAP = 20;

  /** The detail beside the list has all of a longer text. */
  static final int MAX_CHARACTERS = 1000;

  private final Icon error = Glyph.ERROR.icon(Theme.RED);
  private final Icon warning = Glyph.WARNING.icon(Theme.YELLOW);
  private final JLabel icon = new JLabel();
  private final JTextArea message = Widgets.paragraph("", Theme.TEXT);
  private final JTextArea where = Widgets.paragraph("", Theme.MUTED);
  private final JPanel row;

  ProblemRenderer() {
    JPanel texts = Widgets.line(null, message, null);
    texts.add(where, BorderLayout.SOUTH);
    icon.setVerticalAlignment(SwingConstants.TOP);
    row = Widgets.padded(Widgets.line(icon, texts, null), 4, PADDING);
    row.setOpaque(true);
  }

  @Override
  public Component getListCellRendererComponent(
      JList<? extends ProblemList.Entry> list,
      ProblemList.Entry entry,
      int index,
      boolean selected,
      boolean focused) {
    Finding finding = entry.finding();
    int width = Math.max(100, list.getWidth() - 2 * PADDING - ICON_AND_GAP);
    icon.setIcon(finding.severity() == Problem.Severity.ERROR ? error : warning);
    fill(message, finding.message(), width);
    fill(where, ((entry.count() > 1 ? entry.count() + " times. " : "") + finding.where()), width);
    row.setBackground(selected ? Theme.RAISED : list.getBackground());
    return row;
  }

  private static void fill(JTextArea area, String text, int width) {
    area.setText(text.length() > MAX_CHARACTERS ? text.substring(0, MAX_CHARACTERS) + "…" : text);
    area.setVisible(!text.isEmpty());
    // A text area knows its height only once it has a width.
    area.setSize(width, Short.MAX_VALUE);
  }
}
