package dev.orrery.editor.internal.panel;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Lists the prefabs that can be placed: by a double click, or by a drag to where it should go. */
public final class PrefabsPanel {
  private final Document document;
  private final JList<AssetPath> list;
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JTextArea hint = Widgets.paragraph("", Theme.MUTED);

  /** {@code place} is given the pixel of {@code target} at which a drag ended, or null. */
  public PrefabsPanel(
      Document document, JComponent target, BiConsumer<AssetPath, @Nullable Point> place) {
    this.document = document;
    list =
        new JList<>() {
          /** A drag carries the row that was pressed, and does not choose the ones it crosses. */
          @Override
          protected void processMouseMotionEvent(MouseEvent event) {
            boolean carrying = event.getID() == MouseEvent.MOUSE_DRAGGED && !isSelectionEmpty();
            setCursor(
                Cursor.getPredefinedCursor(
                    carrying ? Cursor.CROSSHAIR_CURSOR : Cursor.DEFAULT_CURSOR));
          }
        };
    Icon icon = Glyph.PREFAB.icon(Theme.ACCENT);
    list.setName("prefabs");
    list.setFixedCellHeight(24);
    list.setFixedCellWidth(100);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(
        Widgets.renderer(
            (label, prefab) -> {
              label.setIcon(icon);
              label.setText(prefab.path().replaceFirst("\\.prefab\\.json$", ""));
            }));
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            AssetPath prefab = list.getSelectedValue();
            Point at = SwingUtilities.convertPoint(list, event.getPoint(), target);
            if (prefab != null && (target.contains(at) || event.getClickCount() == 2)) {
              place.accept(prefab, target.contains(at) ? at : null);
            }
          }
        });
    panel.add(Widgets.scrolling(list));
    panel.add(Widgets.padded(hint, 6, 10), BorderLayout.SOUTH);
    reload();
  }

  public JComponent component() {
    return panel;
  }

  public void reload() {
    List<AssetPath> prefabs = document.prefabs();
    AssetPath selected = list.getSelectedValue();
    list.setListData(prefabs.toArray(AssetPath[]::new));
    list.setSelectedIndex(selected == null ? -1 : prefabs.indexOf(selected));
    hint.setText(
        prefabs.isEmpty()
            ? "None yet. Select objects, then Object > Make Prefab."
            : "Drag one into the scene.");
  }
}
