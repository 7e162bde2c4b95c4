package dev.orrery.editor.internal.form;

import java.awt.Dimension;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Puts fields side by side, as many in a line as there is room to show whole. */
@SuppressWarnings("serial")
public final class FieldGrid extends JPanel implements HeightForWidth {
  private static final int GAP = 3;

  private final List<? extends JComponent> fields;
  private final int maxColumns;

  public FieldGrid(List<? extends JComponent> fields, int maxColumns) {
    super(null);
    this.fields = fields;
    this.maxColumns = maxColumns;
    setOpaque(false);
    fields.forEach(this::add);
  }

  /** The width at which it needs no more lines than it must have. */
  @Override
  public Dimension getMinimumSize() {
    return new Dimension(total(needs(maxColumns)), lineHeight());
  }

  @Override
  public int heightAt(int width) {
    int columns = columnsAt(width);
    return (fields.size() + columns - 1) / columns * (lineHeight() + GAP) - GAP;
  }

  @Override
  public void doLayout() {
    int columns = columnsAt(getWidth());
    int[] widths = needs(columns);
    // The narrowest grows first, so that the columns are equal wherever there is room for that.
    for (int spare = getWidth() - total(widths); spare > 0; spare--) {
      int narrowest = 0;
      for (int column = 1; column < columns; column++) {
        narrowest = widths[column] < widths[narrowest] ? column : narrowest;
      }
      widths[narrowest]++;
    }
    int height = lineHeight();
    for (int i = 0, x = 0; i < fields.size(); i++) {
      x = i % columns == 0 ? 0 : x;
      int width = Math.min(getWidth(), widths[i % columns]);
      fields.get(i).setBounds(x, i / columns * (height + GAP), width, height);
      x += width + GAP;
    }
  }

  private int columnsAt(int width) {
    int columns = maxColumns;
    while (columns > 1 && (fields.size() % columns != 0 || total(needs(columns)) > width)) {
      columns--;
    }
    return columns;
  }

  private int[] needs(int columns) {
    int[] needs = new int[columns];
    for (int i = 0; i < fields.size(); i++) {
      needs[i % columns] = Math.max(needs[i % columns], fields.get(i).getMinimumSize().width);
    }
    return needs;
  }

  private static int total(int[] widths) {
    return IntStream.of(widths).sum() + GAP * (widths.length - 1);
  }

  private int lineHeight() {
    return fields.get(0).getPreferredSize().height;
  }
}
