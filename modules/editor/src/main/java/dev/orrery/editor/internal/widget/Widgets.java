package dev.orrery.editor.internal.widget;

import com.formdev.flatlaf.FlatClientProperties;
import dev.orrery.world.GameObject;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListCellRenderer;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/**
 * Makes the plain controls. None of them reads its text as HTML, since that text may be a user's.
 */
public final class Widgets {
  private Widgets() {}

  /** Call it before the text is set. */
  public static <C extends JComponent> C plain(C component) {
    component.putClientProperty("html.disable", true);
    return component;
  }

  /** Keeps Swing from reading a text as HTML, where {@link #plain} cannot, as in a tooltip. */
  public static String notHtml(String text) {
    return javax.swing.plaf.basic.BasicHTML.isHTMLString(text) ? " " + text : text;
  }

  public static JLabel label(String text, Color color) {
    JLabel label = plain(new JLabel());
    label.setText(text);
    label.setForeground(color);
    return label;
  }

  /** Returns text that wraps to the width it is given. */
  public static JTextArea paragraph(String text, Color color) {
    JTextArea area = new JTextArea();
    area.setCaret(
        new DefaultCaret() {
          @Override
          protected void adjustVisibility(Rectangle place) {
            // Or new text, or a drag across it, would scroll the panel that it is in.
          }
        });
    area.setHighlighter(null);
    area.setAutoscrolls(false);
    area.setEditable(false);
    area.setFocusable(false);
    area.setOpaque(false);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    area.setForeground(color);
    area.setBorder(BorderFactory.createEmptyBorder());
    area.setText(text);
    return area;
  }

  /** Breaks plain text into the lines of a tooltip. */
  public static String tooltip(String text) {
    return notHtml(text.replaceAll("(.{40,}?) (?=.{10})", "$1\n"));
  }

  /** Shows a switch as on or off, or with null as on for some objects and off for others. */
  public static void showState(JCheckBox box, @Nullable Boolean on) {
    box.setSelected(Boolean.TRUE.equals(on));
    box.putClientProperty(
        FlatClientProperties.SELECTED_STATE,
        on == null ? FlatClientProperties.SELECTED_STATE_INDETERMINATE : null);
  }

  public static JButton button(String text, Runnable action) {
    JButton button = plain(new JButton());
    button.setText(text);
    button.setName(text);
    button.addActionListener(event -> action.run());
    return button;
  }

  /** Returns a small borderless button that shows only an icon. */
  public static JButton button(Glyph glyph, String tip, Runnable action) {
    JButton button = new JButton(glyph.icon(Theme.MUTED));
    button.setRolloverIcon(glyph.icon());
    button.setName(tip);
    button.setToolTipText(notHtml(tip));
    button.addActionListener(event -> action.run());
    return flat(button);
  }

  /** Makes a button small and borderless. */
  public static JButton flat(JButton button) {
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
    button.setMargin(new Insets(2, 2, 2, 2));
    button.setFocusable(false);
    return button;
  }

  public static JTextField searchField(String hint, Consumer<String> onChange) {
    JTextField field = new JTextField();
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
    field.putClientProperty(
        FlatClientProperties.TEXT_FIELD_LEADING_ICON, Glyph.SEARCH.icon(Theme.MUTED));
    field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                onChange.accept(field.getText());
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                onChange.accept(field.getText());
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
    return field;
  }

  /** Returns a renderer of list items, which are shown as a label that the callback fills in. */
  public static <T> ListCellRenderer<T> renderer(BiConsumer<JLabel, T> fill) {
    DefaultListCellRenderer label = plain(new DefaultListCellRenderer());
    return (list, item, index, selected, focused) -> {
      label.getListCellRendererComponent(list, "", index, selected, false);
      if (item != null) {
        fill.accept(label, item);
      }
      return label;
    };
  }

  /** Lays out a part that stretches between two that do not. */
  public static JPanel line(
      @Nullable JComponent left, @Nullable JComponent middle, @Nullable JComponent right) {
    JPanel line = new JPanel(new BorderLayout(4, 0));
    line.setOpaque(false);
    if (left != null) {
      line.add(left, BorderLayout.WEST);
    }
    if (middle != null) {
      line.add(middle, BorderLayout.CENTER);
    }
    if (right != null) {
      line.add(right, BorderLayout.EAST);
    }
    return line;
  }

  public static <C extends JComponent> C padded(C component, int vertical, int horizontal) {
    component.setBorder(
        BorderFactory.createEmptyBorder(vertical, horizontal, vertical, horizontal));
    return component;
  }

  public static JScrollPane scrolling(JComponent content) {
    return padded(new JScrollPane(content), 0, 0);
  }

  /**
   * Binds a key, written as for {@link KeyStroke#getKeyStroke(String)}, while a control has the
   * focus.
   */
  public static void onKey(JComponent component, String key, Runnable action) {
    component.registerKeyboardAction(
        event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_FOCUSED);
  }

  public static String nameOf(GameObject object) {
    return object.name().isEmpty() ? "(unnamed)" : object.name();
  }

  /** Turns {@code maxSpeed} and {@code MAX_SPEED} into "Max Speed". */
  public static String title(String identifier) {
    return Arrays.stream(identifier.split("_|(?<=[a-z0-9])(?=[A-Z])", -1))
        .filter(word -> !word.isEmpty())
        .map(
            word ->
                word.substring(0, 1).toUpperCase(Locale.ROOT)
                    + word.substring(1).toLowerCase(Locale.ROOT))
        .collect(Collectors.joining(" "));
  }

  public static String messageOf(Throwable failure) {
    return failure.getMessage() == null ? failure.toString() : failure.getMessage();
  }
}
