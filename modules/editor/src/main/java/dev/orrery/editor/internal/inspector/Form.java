package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.Box;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;

/**
 * Rows of labelled controls that follow live values. It stands only as long as the shape of those
 * values does: the components, the lengths of lists, and so on.
 */
@SuppressWarnings("serial")
final class Form extends JPanel implements Scrollable {
  private static final int LABEL_WIDTH = 92;
  private static final int INDENT = 10;

  private final List<BooleanSupplier> shapes = new ArrayList<>();
  private final List<Runnable> refreshers = new ArrayList<>();
  private int rows;

  Form() {
    super(new GridBagLayout());
  }

  /** Has the form rebuilt when this changes. What was watched earlier is checked first. */
  void watch(Supplier<@Nullable Object> shape) {
    Object built = shape.get();
    shapes.add(() -> Objects.equals(built, shape.get()));
  }

  /** Runs an action now, and at each refresh. */
  void follow(Runnable refresher) {
    refresher.run();
    refreshers.add(refresher);
  }

  /** Shows the present values, or returns false if they no longer fit the form. */
  boolean refresh() {
    if (!shapes.stream().allMatch(BooleanSupplier::getAsBoolean)) {
      return false;
    }
    refreshers.forEach(Runnable::run);
    return true;
  }

  void addWide(JComponent content, Insets margin) {
    GridBagConstraints place = new GridBagConstraints();
    place.gridy = rows++;
    place.weightx = 1;
    place.fill = GridBagConstraints.HORIZONTAL;
    place.insets = margin;
    add(content, place);
  }

  Row row(String label, int depth) {
    return new Row(label, depth);
  }

  /** Pushes the rows to the top. */
  void finish() {
    GridBagConstraints rest = new GridBagConstraints();
    rest.gridy = rows;
    rest.weighty = 1;
    add(Box.createGlue(), rest);
  }

  /** A label and its control, and under them the reason why an input was refused. */
  final class Row {
    final JLabel label;
    final int depth;

    private final JPanel line;
    private final JTextArea complaint = Widgets.paragraph("", Theme.RED);

    private Row(String text, int depth) {
      this.depth = depth;
      int indent = INDENT * Math.min(depth, 4);
      label = Widgets.label(text, Theme.MUTED);
      label.setToolTipText(text.isEmpty() ? null : Widgets.defused(text));
      label.setPreferredSize(new Dimension(LABEL_WIDTH - indent, 22));
      line = Widgets.line(label, null, null);
      complaint.setName("complaint");
      complaint.setVisible(false);
      addWide(line, new Insets(2, 10 + indent, 2, 8));
      addWide(complaint, new Insets(0, 10 + indent, 4, 8));
    }

    void put(JComponent control) {
      line.add(control, BorderLayout.CENTER);
    }

    void putLeft(JComponent control) {
      line.remove(label);
      line.add(control, BorderLayout.WEST);
    }

    void putRight(JComponent control) {
      line.add(control, BorderLayout.EAST);
    }

    /** Runs an edit, and shows here why it was refused, if it was. */
    boolean attempt(Runnable edit) {
      try {
        edit.run();
        forgive();
        return true;
      } catch (RuntimeException refused) {
        complaint.setSize(line.getWidth(), 1);
        complaint.setText(Widgets.messageOf(refused));
        complaint.setVisible(true);
        return false;
      }
    }

    /** Returns a button's action, which first takes in what is half typed. */
    Runnable clicked(Runnable edit) {
      return () -> {
        TextInput.commitFocused();
        attempt(edit);
      };
    }

    TextInput text(String name, Supplier<String> read, Consumer<String> write) {
      TextInput input =
          new TextInput(read, typed -> attempt(() -> write.accept(typed)), this::forgive);
      input.setName(name);
      follow(input::refresh);
      return input;
    }

    JCheckBox check(String name, BooleanSupplier read, Consumer<Boolean> write) {
      JCheckBox box = new JCheckBox();
      box.setName(name);
      box.setOpaque(false);
      box.addActionListener(event -> attempt(() -> write.accept(box.isSelected())));
      follow(() -> box.setSelected(read.getAsBoolean()));
      return box;
    }

    private void forgive() {
      complaint.setVisible(false);
    }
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
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
