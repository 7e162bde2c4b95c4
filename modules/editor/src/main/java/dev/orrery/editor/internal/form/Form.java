package dev.orrery.editor.internal.form;

import dev.orrery.editor.internal.check.Fault;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;

/**
 * Rows of labelled controls that show live values. When the structure of those values changes, such
 * as the components or the length of a list, the owner must build a new form.
 */
@SuppressWarnings("serial")
public final class Form extends JPanel implements Scrollable {
  static final int LEFT = 10;
  static final int RIGHT = 8;

  /** In a panel that is narrower, the form scrolls sideways. */
  private static final int MIN_WIDTH = 170;

  private static final int MIN_LABEL_COLUMN = 80;
  private static final double MAX_LABEL_SHARE = 0.42;
  private static final int MAX_PROBLEMS_PER_ROW = 3;

  private static final int MARK_LEFT = 2;
  private static final int MARK_WIDTH = 3;

  private record Item(JComponent content, Insets margin) {}

  private final List<Item> items = new ArrayList<>();
  private final List<Row> rows = new ArrayList<>();
  private final List<BooleanSupplier> upToDateChecks = new ArrayList<>();
  private final List<Runnable> refreshers = new ArrayList<>();
  private final Map<String, JTextArea> problemTexts = new HashMap<>();
  private int widestLabel;

  public Form() {
    super(null);
  }

  /** Makes {@link #refresh} return false once a value changes. Earlier values are checked first. */
  public void rebuildOnChange(Supplier<@Nullable Object> shape) {
    rebuildOnChange(shape, () -> false);
  }

  /**
   * Like {@link #rebuildOnChange(Supplier)}, but ignores the change while {@code waiting} is true.
   */
  public void rebuildOnChange(Supplier<@Nullable Object> shape, BooleanSupplier waiting) {
    Object built = shape.get();
    upToDateChecks.add(() -> waiting.getAsBoolean() || Objects.equals(built, shape.get()));
  }

  /** Runs an action now, and at each refresh. */
  public void onRefresh(Runnable refresher) {
    refresher.run();
    refreshers.add(refresher);
  }

  /** Shows the present values, or returns false if they no longer fit the form. */
  public boolean refresh() {
    if (!upToDateChecks.stream().allMatch(BooleanSupplier::getAsBoolean)) {
      return false;
    }
    refreshers.forEach(Runnable::run);
    return true;
  }

  public void addWide(JComponent content, Insets margin) {
    items.add(new Item(content, margin));
    add(content);
  }

  /** Adds text that wraps, with the margins of a row. */
  public JTextArea addText(String text, java.awt.Color color) {
    JTextArea area = Widgets.paragraph(text, color);
    addWide(area, new Insets(4, LEFT, 4, RIGHT));
    return area;
  }

  public Row row(String label, int depth) {
    Row row = new Row(this, label, depth);
    rows.add(row);
    return row;
  }

  /** Adds a place for the problems at a path, and those inside it that have no row. */
  public void addProblemsOf(String path) {
    addProblemsOf(path, new Insets(4, LEFT, 4, RIGHT));
  }

  /** Shows each fault at the row of its path, or else at the nearest row that holds that value. */
  public void showProblems(List<Fault> faults) {
    Map<JTextArea, List<Fault>> byText = new HashMap<>();
    for (Fault fault : faults) {
      String path = fault.path();
      while (!problemTexts.containsKey(path) && path.contains(".")) {
        path = path.substring(0, path.lastIndexOf('.'));
      }
      byText.computeIfAbsent(problemTexts.get(path), text -> new ArrayList<>()).add(fault);
    }
    for (JTextArea text : problemTexts.values()) {
      List<Fault> own = byText.getOrDefault(text, List.of());
      String shown =
          own.stream()
                  .limit(MAX_PROBLEMS_PER_ROW)
                  .map(Fault::message)
                  .collect(Collectors.joining("\n"))
              + (own.size() > MAX_PROBLEMS_PER_ROW
                  ? "\nAnd " + (own.size() - MAX_PROBLEMS_PER_ROW) + " more."
                  : "");
      if (!shown.equals(text.getText())) {
        text.setText(shown);
        text.setForeground(own.stream().anyMatch(Fault::error) ? Theme.RED : Theme.YELLOW);
        text.setVisible(!own.isEmpty());
        revalidate();
      }
    }
  }

  /** Makes every row show its value only. */
  public void setReadOnly() {
    rows.forEach(Row::setReadOnly);
  }

  /** Gives the keyboard to the control with a name, if there is one. */
  public void focus(String name) {
    for (Row row : rows) {
      row.forEachControl(
          control -> {
            if (name.equals(control.getName())) {
              control.requestFocusInWindow();
            }
          });
    }
  }

  void addProblemsOf(String path, Insets margin) {
    JTextArea text = Widgets.paragraph("", Theme.RED);
    text.setName(path + " problem");
    text.setVisible(false);
    addWide(text, margin);
    problemTexts.put(path, text);
  }

  int labelColumn(int rowWidth) {
    return Math.min(Math.max(MIN_LABEL_COLUMN, widestLabel), (int) (rowWidth * MAX_LABEL_SHARE));
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    g.setColor(Theme.ACCENT);
    for (Row row : rows) {
      if (row.isMarked()) {
        g.fillRect(MARK_LEFT, row.line.getY(), MARK_WIDTH, row.line.getHeight());
      }
    }
  }

  @Override
  public void doLayout() {
    stack(getWidth(), JComponent::setBounds);
    // A line's own size may stay the same while the column of labels changes.
    rows.forEach(row -> row.line.doLayout());
  }

  @Override
  public Dimension getPreferredSize() {
    int width = Math.max(MIN_WIDTH, getParent() == null ? 0 : getParent().getWidth());
    return new Dimension(width, stack(width, (content, place) -> {}));
  }

  /** Works out the place of each item from the top down, and returns the height of all. */
  private int stack(int width, BiConsumer<JComponent, Rectangle> placer) {
    widestLabel = rows.stream().mapToInt(Row::alignedLabelWidth).max().orElse(0);
    int y = 0;
    for (Item item : items) {
      if (item.content().isVisible()) {
        Insets margin = item.margin();
        int inner = width - margin.left - margin.right;
        int height = HeightForWidth.heightOf(item.content(), inner);
        placer.accept(item.content(), new Rectangle(margin.left, y + margin.top, inner, height));
        y += margin.top + height + margin.bottom;
      }
    }
    return y;
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return 20;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getParent() == null || getParent().getWidth() >= MIN_WIDTH;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
