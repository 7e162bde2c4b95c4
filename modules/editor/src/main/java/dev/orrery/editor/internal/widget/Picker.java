package dev.orrery.editor.internal.widget;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A pop-up list that narrows as the user types. */
public final class Picker {
  /** One thing to pick. */
  public record Choice(String text, @Nullable Icon icon, Runnable action) {}

  private final JPopupMenu popup = new JPopupMenu();
  private final JList<Choice> list = new JList<>();
  private final List<Choice> choices;

  private Picker(List<Choice> choices) {
    this.choices = choices;
  }

  public static void show(JComponent below, List<Choice> choices) {
    new Picker(choices).open(below);
  }

  private void open(JComponent below) {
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
    JPanel content = Widgets.padded(new JPanel(new BorderLayout(0, 6)), 0, 6);
    content.add(search, BorderLayout.NORTH);
    content.add(Widgets.scrolling(list));
    content.setPreferredSize(
        new Dimension(
            Math.max(240, below.getWidth()) - 2,
            36 + 24 * Math.min(10, Math.max(2, choices.size()))));
    popup.add(content);
    int height = popup.getPreferredSize().height;
    Window window = SwingUtilities.getWindowAncestor(below);
    boolean fits =
        SwingUtilities.convertPoint(below, 0, below.getHeight() + height, window).y
            <= window.getHeight();
    popup.show(below, Math.min(0, below.getWidth() - 240), fits ? below.getHeight() : -height);
    // The pop-up may be a window of its own.
    search.requestFocus();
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
      popup.setVisible(false);
      choice.action().run();
    }
  }
}
