package dev.orrery.editor.internal.panel;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Notice;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.Problem;
import dev.orrery.world.GameObject;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;

/**
 * Lists the document's notices. Choosing one shows all of it; a double click selects its object.
 */
public final class ProblemsPanel {
  private final Document document;
  private final JList<Notice> list = new JList<>();
  private final JTextArea detail = Widgets.paragraph("", Theme.TEXT);

  private final JLabel empty = Widgets.padded(Widgets.label("No problems.", Theme.MUTED), 8, 10);
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JPanel tools = Widgets.padded(new JPanel(new BorderLayout()), 2, 4);
  private List<Notice> shown = List.of();

  public ProblemsPanel(Document document) {
    this.document = document;
    Icon error = Glyph.ERROR.icon(Theme.RED);
    Icon warning = Glyph.WARNING.icon(Theme.YELLOW);
    list.setName("problems");
    list.setFixedCellHeight(22);
    list.setFixedCellWidth(100);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(
        Widgets.renderer(
            (label, notice) -> {
              label.setIcon(notice.severity() == Problem.Severity.ERROR ? error : warning);
              label.setText((notice.count() > 1 ? notice.count() + " × " : "") + notice.message());
            }));
    list.addListSelectionListener(event -> showDetail());
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            Notice notice = list.getSelectedValue();
            GameObject object = notice == null ? null : document.find(notice.objectId());
            if (event.getClickCount() == 2 && object != null) {
              document.selection().set(List.of(object));
            }
          }
        });
    detail.setFocusable(true);
    detail.setTabSize(2);

    tools.add(
        Widgets.button(Glyph.REMOVE, "Clear the problems", document.notices()::clear),
        BorderLayout.NORTH);
    JPanel halves = new JPanel(new GridLayout(1, 2, 4, 0));
    halves.add(Widgets.scrolling(list));
    halves.add(Widgets.scrolling(Widgets.padded(detail, 4, 8)));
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

  /** Catches up, and says whether there is a new notice. */
  public boolean refresh() {
    List<Notice> now = document.notices().list();
    if (now.equals(shown)) {
      return false;
    }
    boolean news =
        !now.isEmpty() && (shown.isEmpty() || !last(now).message().equals(last(shown).message()));
    int selected = news ? now.size() - 1 : Math.min(list.getSelectedIndex(), now.size() - 1);
    shown = now;
    empty.setVisible(now.isEmpty());
    tools.setVisible(!now.isEmpty());
    list.setValueIsAdjusting(true);
    list.setListData(now.toArray(Notice[]::new));
    list.setSelectedIndex(selected);
    list.setValueIsAdjusting(false);
    if (news) {
      list.ensureIndexIsVisible(selected);
    }
    showDetail();
    return news;
  }

  private static Notice last(List<Notice> notices) {
    return notices.get(notices.size() - 1);
  }

  private void showDetail() {
    Notice notice = list.getSelectedValue();
    String text = notice == null ? "" : (notice.message() + "\n\n" + notice.detail()).strip();
    if (!list.getValueIsAdjusting() && !text.equals(detail.getText())) {
      detail.setText(text);
      detail.setCaretPosition(0);
    }
  }
}
