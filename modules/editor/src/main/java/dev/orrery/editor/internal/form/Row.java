package dev.orrery.editor.internal.form;

import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Insets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/**
 * A label and its control. Under them it shows why an input was refused, and what is wrong with the
 * value.
 */
public final class Row {
  private static final int INDENT = 10;
  private static final int MAX_INDENTS = 4;

  public final JTextArea label;
  public final int depth;

  final RowPanel line;

  private final Form form;
  private final Insets margin;
  private final JTextArea error = Widgets.paragraph("", Theme.RED);
  private final List<JComponent> controls = new ArrayList<>();
  private boolean aligned = true;
  private boolean marked;

  Row(Form form, String text, int depth) {
    this.form = form;
    this.depth = depth;
    int indent = INDENT * Math.min(depth, MAX_INDENTS);
    margin = new Insets(2, Form.LEFT + indent, 2, Form.RIGHT);
    label = Widgets.paragraph(text, Theme.MUTED);
    line =
        new RowPanel(
            label, width -> aligned ? form.labelColumn(width + indent) - indent : ownWidth());
    error.setName("input error");
    error.setVisible(false);
    form.addWide(line, margin);
    form.addWide(error, margin);
  }

  public void put(JComponent control) {
    controls.add(control);
    line.setControl(control);
  }

  public void putRight(JComponent button) {
    controls.add(button);
    line.addButton(button);
  }

  /** Adds a control in a line of its own. Call it before the next row is added. */
  public void putBelow(JComponent control) {
    controls.add(control);
    form.addWide(control, margin);
  }

  /** Marks the row, while a condition holds, as differing from its prefab. */
  public void markWhile(BooleanSupplier overridden, JComponent button) {
    line.addButton(button);
    button.setVisible(false);
    form.onRefresh(
        () -> {
          if (marked != overridden.getAsBoolean()) {
            marked = !marked;
            button.setVisible(marked);
            label.setForeground(marked ? Theme.ACCENT : Theme.MUTED);
            form.repaint();
          }
        });
  }

  boolean isMarked() {
    return marked;
  }

  /** Gives the label only the width of its own text, as suits an index. */
  public Row compact() {
    aligned = false;
    return this;
  }

  /**
   * Adds a place for the problems of the value at a path, and of those inside it that have no row.
   * Call it after the rows of the value's parts, so that a message never moves those.
   */
  public Row addProblemsOf(String path) {
    form.addProblemsOf(path, margin);
    return this;
  }

  /** Sets the tooltip of the label, and of each control that has none. */
  public void setHelp(String help) {
    String tip = help.isEmpty() ? null : Widgets.tooltip(help);
    label.setToolTipText(tip);
    forEachControl(
        control -> {
          boolean takesInput = control instanceof JTextField || control instanceof AbstractButton;
          if (takesInput && control.getToolTipText() == null) {
            control.setToolTipText(tip);
          }
        });
  }

  /** Makes the controls show their value only. Text can still be copied. */
  public void setReadOnly() {
    forEachControl(
        control -> {
          if (control instanceof JTextComponent text) {
            text.setEditable(false);
            text.setForeground(Theme.MUTED);
          } else {
            control.setEnabled(false);
          }
        });
  }

  /** Runs an edit, and shows here why it was refused, if it was. */
  public boolean attempt(Runnable edit) {
    try {
      edit.run();
      clearError();
      return true;
    } catch (RuntimeException refused) {
      showError(Widgets.messageOf(refused));
      return false;
    }
  }

  public void showError(String message) {
    error.setText(message);
    error.setVisible(true);
    form.revalidate();
  }

  /** Returns a button's action, which first commits the text that is being typed. */
  public Runnable editAction(Runnable edit) {
    return () -> {
      TextInput.commitFocused();
      attempt(edit);
    };
  }

  /** Returns a text field. {@code read} gives null while the selected objects differ. */
  public TextInput text(String name, Supplier<@Nullable String> read, Consumer<String> write) {
    TextInput input =
        new TextInput(read, typed -> attempt(() -> write.accept(typed)), this::clearError);
    input.setName(name);
    form.onRefresh(input::refresh);
    return input;
  }

  /** Returns a check box. {@code read} gives null while the selected objects differ. */
  public JCheckBox check(String name, Supplier<@Nullable Boolean> read, Consumer<Boolean> write) {
    JCheckBox box = new JCheckBox();
    box.setName(name);
    box.setOpaque(false);
    box.addActionListener(event -> attempt(() -> write.accept(box.isSelected())));
    form.onRefresh(() -> Widgets.showState(box, read.get()));
    return box;
  }

  int alignedLabelWidth() {
    return aligned ? line.labelWidth() + margin.left - Form.LEFT : 0;
  }

  private int ownWidth() {
    return line.labelWidth();
  }

  private void clearError() {
    error.setVisible(false);
  }

  void forEachControl(Consumer<JComponent> action) {
    Deque<JComponent> waiting = new ArrayDeque<>(controls);
    while (!waiting.isEmpty()) {
      JComponent control = waiting.remove();
      action.accept(control);
      for (java.awt.Component child : control.getComponents()) {
        if (child instanceof JComponent inner) {
          waiting.add(inner);
        }
      }
    }
  }
}
