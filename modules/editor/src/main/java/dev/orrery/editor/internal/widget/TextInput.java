package dev.orrery.editor.internal.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/**
 * A field that shows a live value, and writes what was typed on Enter or when the focus leaves.
 * Text that is refused stays, outlined in red, until it is mended or Escape is pressed.
 */
@SuppressWarnings("serial")
public final class TextInput extends JTextField {
  /** Stands for a value that differs between the selected objects. */
  public static final String MIXED = "Mixed";

  private static final int MIN_TEXT_WIDTH = 16;
  private static final int CARET_WIDTH = 3;

  private final Supplier<@Nullable String> read;
  private final Predicate<String> write;
  private final Runnable onReverted;
  private @Nullable String shown = "";
  private String hint = "";
  private boolean typed;

  // It never shrinks, so that a number that keeps changing does not shake the layout.
  private int textWidth = MIN_TEXT_WIDTH;

  /**
   * Makes a field that shows the present value.
   *
   * @param read gives the text, or null for a value that is {@link #MIXED}
   * @param write says whether it accepted the text
   */
  public TextInput(Supplier<@Nullable String> read, Predicate<String> write, Runnable onReverted) {
    super(1);
    this.read = read;
    this.write = write;
    this.onReverted = onReverted;
    // Or editing a text of several lines would join them.
    getDocument().putProperty("filterNewlines", false);
    getDocument().addUndoableEditListener(event -> typed = true);
    revert();
    addActionListener(event -> commit(typed && shown == null));
    Widgets.onKey(this, "ESCAPE", this::revert);
    addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            boolean byTab = event.getCause().name().startsWith("TRAVERSAL_");
            if (byTab && getParent() instanceof JComponent parent) {
              parent.scrollRectToVisible(getBounds());
            }
          }

          @Override
          public void focusLost(FocusEvent event) {
            if (!event.isTemporary() && isShowing()) {
              commit(false);
            }
          }
        });
  }

  /**
   * Commits the text that is being typed. Focus events come too late for a shortcut or a change of
   * selection.
   */
  public static void commitFocused() {
    if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner()
            instanceof TextInput input
        && input.isShowing()) {
      input.commit(false);
    }
  }

  /** Sets what is shown faintly while the value is empty. */
  public TextInput withHint(String text) {
    hint = text;
    revert();
    return this;
  }

  /** Shows the value as it is now, unless the user has typed over it. */
  public void refresh() {
    if (isUnchanged() && !Objects.equals(read.get(), shown)) {
      revert();
    }
  }

  /** The size at which the whole value can be read. */
  @Override
  public Dimension getMinimumSize() {
    Insets insets = getInsets();
    int width = insets.left + textWidth + CARET_WIDTH + insets.right;
    for (java.awt.Component besideText : getComponents()) {
      width += besideText.isVisible() ? besideText.getPreferredSize().width : 0;
    }
    return new Dimension(width, getPreferredSize().height);
  }

  private boolean isUnchanged() {
    return getText().equals(Objects.toString(shown, ""));
  }

  /** A mixed value looks empty, so only Enter after some typing can make it empty. */
  private void commit(boolean evenIfUnchanged) {
    if ((isUnchanged() && !evenIfUnchanged) || write.test(getText())) {
      revert();
    } else {
      putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
    }
  }

  private void revert() {
    shown = read.get();
    setText(Objects.toString(shown, ""));
    typed = false;
    putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, shown == null ? MIXED : hint);
    setCaretPosition(0);
    if (isFocusOwner()) {
      selectAll();
    }
    if (getClientProperty(FlatClientProperties.OUTLINE) != null) {
      putClientProperty(FlatClientProperties.OUTLINE, null);
      onReverted.run();
    }
    makeRoomFor(shown == null ? MIXED : shown.isEmpty() ? hint : shown);
  }

  private void makeRoomFor(String text) {
    int width = getFontMetrics(getFont()).stringWidth(text);
    if (width > textWidth) {
      textWidth = width;
      if (getParent() instanceof JComponent parent) {
        parent.revalidate();
      }
    }
  }
}
