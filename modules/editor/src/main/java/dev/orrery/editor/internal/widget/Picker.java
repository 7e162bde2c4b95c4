package dev.orrery.editor.internal.widget;

import java.awt.BorderLayout;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A pop-up list that narrows as the user types. */
public final class Picker {
  private static final int MIN_WIDTH = 240;
  private static final int ICON_AND_MARGINS = 80;

  /** One thing to pick. */
  public record Choice(String text, @Nullable Icon icon, Runnable action) {}

  // A layer of the window, since a pop-up window is not sure to get the keyboard.
  private final JPanel backdrop = new JPanel(null);
  private final JComponent below;
  private final JList<Choice> list = new JList<>();
  private final List<Choice> choices;

  private Picker(JComponent below, List<Choice> choices) {
    this.below = below;
    this.choices = choices;
  }

  public static void show(JComponent below, List<Choice> choices) {
    new Picker(below, choices).open();
  }

  private void open() {
    JTextField search = Widgets.searchField("Search", this::narrow);
    search.setName("picker search");
    search.addActionListener(event -> pick());
    Widgets.onKey(search, "DOWN", () -> select(list.getSelectedIndex() + 1));
    Widgets.onKey(search, "UP", () -> select(list.getSelectedIndex() - 1));
    list.setName("picker");
    list.setFocusable(false);
    list.setFixedCellHeight(24);
    list.setFixedCellWidth(100);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(
        Widgets.renderer(
            (label, choice) -> {
              label.setText(choice.text());
              label.setIcon(choice.icon());
            }));
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            pick();
          }
        });
    narrow("");
    JPanel content = new JPanel(new BorderLayout(0, 6));
    content.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createLineBorder(Theme.MUTED.darker()),
            BorderFactory.createEmptyBorder(6, 6, 6, 6)));
    content.add(search, BorderLayout.NORTH);
    content.add(Widgets.scrolling(list));
    content.setSize(width(), 46 + 24 * Math.min(10, Math.max(2, choices.size())));
    Widgets.onKey(search, "ESCAPE", this::close);
    search.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            close();
          }
        });
    overlay(content);
    search.requestFocusInWindow();
  }

  /** Returns a width that shows the longest choice whole, if the window has the room. */
  private int width() {
    String longest =
        choices.stream().map(Choice::text).max(Comparator.comparingInt(String::length)).orElse("");
    int needed = list.getFontMetrics(list.getFont()).stringWidth(longest) + ICON_AND_MARGINS;
    int wanted = Math.max(needed, Math.max(MIN_WIDTH, below.getWidth()));
    return Math.min(wanted, below.getRootPane().getWidth());
  }

  private void overlay(JComponent content) {
    JLayeredPane layers = below.getRootPane().getLayeredPane();
    Rectangle anchor =
        SwingUtilities.convertRectangle(below.getParent(), below.getBounds(), layers);
    boolean fits = anchor.y + anchor.height + content.getHeight() <= layers.getHeight();
    content.setLocation(
        Math.max(0, anchor.x + anchor.width - content.getWidth()),
        fits ? anchor.y + anchor.height : Math.max(0, anchor.y - content.getHeight()));
    backdrop.setOpaque(false);
    backdrop.setSize(layers.getSize());
    backdrop.add(content);
    backdrop.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            close();
          }
        });
    layers.add(backdrop, JLayeredPane.POPUP_LAYER);
    backdrop.validate();
    backdrop.repaint();
  }

  private void close() {
    Container layers = backdrop.getParent();
    if (layers != null) {
      if (backdrop.isAncestorOf(
          KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner())) {
        // Or the focus would go to the next text field, which would then swallow shortcuts.
        (below.isFocusable() ? below : backdrop.getRootPane()).requestFocusInWindow();
      }
      layers.remove(backdrop);
      layers.repaint();
    }
  }

  private void narrow(String typed) {
    String wanted = typed.strip().toLowerCase(Locale.ROOT);
    list.setListData(
        choices.stream()
            .filter(choice -> choice.text().toLowerCase(Locale.ROOT).contains(wanted))
            .sorted(
                Comparator.comparing(
                    choice -> !choice.text().regionMatches(true, 0, wanted, 0, wanted.length())))
            .toArray(Choice[]::new));
    select(0);
  }

  private void select(int index) {
    if (index >= 0 && index < list.getModel().getSize()) {
      list.setSelectedIndex(index);
      list.ensureIndexIsVisible(index);
    }
  }

  private void pick() {
    Choice choice = list.getSelectedValue();
    if (choice != null) {
      close();
      choice.action().run();
    }
  }
}
