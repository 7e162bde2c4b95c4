package dev.orrery.editor.internal.panel;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.ProblemList.Entry;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;

/** Lists the problems. Choosing one shows its stack trace; a double click selects its object. */
public final class ProblemsPanel {
  private final Document document;
  private final JList<Entry> list =
      new JList<>() {
        @Override
        public boolean getScrollableTracksViewportWidth() {
          return true;
        }
      };
  private final JTextArea detail = Widgets.paragraph("", Theme.TEXT);
  private final JComponent detailPane = Widgets.scrolling(Widgets.padded(detail, 4, 8));
  private final JPanel halves = new JPanel(new GridLayout(1, 0, 4, 0));
  private final JLabel empty = Widgets.padded(Widgets.label("No problems.", Theme.MUTED), 8, 10);
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JPanel tools = Widgets.padded(new JPanel(new BorderLayout()), 2, 4);
  private List<Entry> shown = List.of();

  public ProblemsPanel(Document document) {
    this.document = document;
    list.setName("problems");
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new ProblemRenderer());
    list.addListSelectionListener(event -> showDetail());
    list.addComponentListener(
        new ComponentAdapter() {
          private int width;

          @Override
          public void componentResized(ComponentEvent event) {
            if (width != list.getWidth()) {
              width = list.getWidth();
              // A list measures its rows again only when one of these properties changes.
              list.setFixedCellHeight(1);
              list.setFixedCellHeight(-1);
            }
          }
        });
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2 && list.getSelectedValue() != null) {
              select(list.getSelectedValue().finding());
            }
          }
        });
    detail.setName("problem detail");
    detail.setFocusable(true);
    detail.setTabSize(2);

    tools.add(
        Widgets.button(Glyph.REMOVE, "Clear past problems", document.notices()::clear),
        BorderLayout.NORTH);
    halves.add(Widgets.scrolling(list));
    panel.add(empty, BorderLayout.NORTH);
    panel.add(halves);
    panel.add(tools, BorderLayout.EAST);
    tools.setVisible(false);
  }

  public JComponent component() {
    return panel;
  }

  public int count() {
    return shown.size();
  }

  /** Selects the object that a problem is about, if it has one. */
  public void select(Finding finding) {
    GameObject object = document.find(finding.objectId());
    if (object != null) {
      document.selection().set(List.of(object));
    }
  }

  /** Catches up, and says whether there is a new problem. */
  public boolean refresh() {
    List<Entry> now = Internals.of(document).problems().entries();
    if (now.equals(shown)) {
      return false;
    }
    List<String> lines = now.stream().map(Entry::line).toList();
    Set<String> known = shown.stream().map(Entry::line).collect(Collectors.toSet());
    int newest = lines.size() - 1;
    while (newest >= 0 && known.contains(lines.get(newest))) {
      newest--;
    }
    Entry selected = list.getSelectedValue();
    shown = now;
    empty.setVisible(now.isEmpty());
    tools.setVisible(!now.isEmpty());
    list.setValueIsAdjusting(true);
    list.setListData(now.toArray(Entry[]::new));
    list.setSelectedIndex(selected == null ? -1 : lines.indexOf(selected.line()));
    list.setValueIsAdjusting(false);
    list.ensureIndexIsVisible(newest);
    showDetail();
    return newest >= 0;
  }

  private void showDetail() {
    Entry entry = list.getSelectedValue();
    String text = entry == null ? "" : entry.finding().detail();
    if (entry != null && text.isEmpty() && entry.line().length() > ProblemRenderer.MAX_CHARACTERS) {
      text = entry.line();
    }
    if (!list.getValueIsAdjusting() && !text.equals(detail.getText())) {
      detail.setText(text);
      detail.setCaretPosition(0);
      if (text.isEmpty()) {
        halves.remove(detailPane);
      } else {
        halves.add(detailPane);
      }
      halves.revalidate();
    }
  }
}
