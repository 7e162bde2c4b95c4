package dev.orrery.editor.internal.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JTextField;

/**
 * A field that shows a live value, and writes what was typed on Enter or when the focus leaves.
 * Text that is refused stays, outlined in red, until it is mended or Escape is pressed.
 */
@SuppressWarnings("serial")
public final class TextInput extends JTextField {
  private final Supplier<String> read;
  private final Predicate<String> write;
  private final Runnable onReverted;
  private String shown = "";

  /** {@code write} says whether it accepted the text. */
  public TextInput(Supplier<String> read, Predicate<String> write, Runnable onReverted) {
    super(1);
    this.read = read;
    this.write = write;
    this.onReverted = onReverted;
    // Or editing a text of several lines would join them.
    getDocument().putProperty("filterNewlines", false);
    revert();
    addActionListener(event -> commit());
    Widgets.onKey(this, "ESCAPE", this::revert);
    addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            if (!event.isTemporary() && isShowing()) {
              commit();
            }
          }
        });
  }

  /**
   * Writes what is half typed. Focus events come too late for a shortcut or a change of selection.
   */
  public static void commitFocused() {
    if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner()
            instanceof TextInput input
        && input.isShowing()) {
      input.commit();
    }
  }

  /** Shows the value as it is now, unless the user has typed over it. */
  public void refresh() {
    if (getText().equals(shown) && !read.get().equals(shown)) {
      revert();
    }
  }

  private void commit() {
    if (getText().equals(shown) || write.test(getText())) {
      revert();
    } else {
      putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
    }
  }

  private void revert() {
    shown = read.get();
    setText(shown);
    setCaretPosition(0);
    if (isFocusOwner()) {
      selectAll();
    }
    if (getClientProperty(FlatClientProperties.OUTLINE) != null) {
      putClientProperty(FlatClientProperties.OUTLINE, null);
      onReverted.run();
    }
  }
}
