package dev.orrery.editor.internal.assets;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import java.awt.Component;
import java.awt.Point;
import java.awt.datatransfer.StringSelection;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** What the mouse and keys do to a row of the browser: drag it, place it, or open it. */
final class AssetGestures extends MouseAdapter {
  private static final int DRAG_PIXELS = 5;
  private static final int DRAGGED_PICTURE = 32;

  private final Document document;
  private final Viewport viewport;
  private final Attempts attempts;
  private final JList<AssetPath> list;
  private final Thumbnails thumbnails;
  private final Consumer<AssetPath> open;

  private @Nullable Point pressed;
  private @Nullable AssetDrag drag;

  AssetGestures(
      Document document,
      Viewport viewport,
      Attempts attempts,
      JList<AssetPath> list,
      Thumbnails thumbnails,
      Consumer<AssetPath> open) {
    this.document = document;
    this.viewport = viewport;
    this.attempts = attempts;
    this.list = list;
    this.thumbnails = thumbnails;
    this.open = open;
  }

  /**
   * Opens the selected file if it is a scene, and otherwise places it in the middle of the view.
   */
  void activate() {
    AssetPath asset = list.getSelectedValue();
    if (asset != null && AssetNames.isScene(asset)) {
      attempts.attempt(() -> open.accept(asset));
    } else if (asset != null) {
      place(asset, viewport.center());
    }
  }

  void cancel() {
    if (drag != null) {
      drag.end();
    }
    drag = null;
    pressed = null;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    cancel();
    int row = list.locationToIndex(event.getPoint());
    if (row < 0 || !list.getCellBounds(row, row).contains(event.getPoint())) {
      return;
    }
    list.setSelectedIndex(row);
    if (event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event)) {
      menuFor(list.getSelectedValue()).show(list, event.getX(), event.getY());
    } else if (SwingUtilities.isLeftMouseButton(event)) {
      pressed = event.getPoint();
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    AssetPath asset = list.getSelectedValue();
    if (drag == null
        && asset != null
        && pressed != null
        && pressed.distance(event.getPoint()) >= DRAG_PIXELS) {
      drag = new AssetDrag(list, asset, thumbnails.icon(asset, DRAGGED_PICTURE));
    }
    if (drag != null) {
      drag.moveTo(event.getPoint(), dropTargetFor(drag.asset, drag.controlAt(event.getPoint())));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    AssetDrag ended = drag;
    boolean doubleClick = pressed != null && event.getClickCount() == 2;
    cancel();
    if (ended != null) {
      drop(ended.asset, ended.controlAt(event.getPoint()), event.getPoint());
    } else if (doubleClick) {
      activate();
    }
  }

  private @Nullable JComponent dropTargetFor(AssetPath asset, @Nullable Component control) {
    if (control instanceof Viewport) {
      return AssetPlacing.canPlace(document.world(), asset) ? viewport : null;
    }
    AssetDrop field = AssetDrop.of(control);
    return field != null && field.takes(asset) ? field.target : null;
  }

  private void drop(AssetPath asset, @Nullable Component control, Point point) {
    AssetDrop field = AssetDrop.of(control);
    if (control instanceof Viewport) {
      place(asset, viewport.placeAt(SwingUtilities.convertPoint(list, point, viewport)));
    } else if (field != null) {
      attempts.attempt(() -> field.drop(asset));
    }
  }

  private void place(AssetPath asset, Point2D at) {
    if (attempts.attempt(() -> AssetPlacing.place(document, asset, at))) {
      viewport.requestFocusInWindow();
    }
  }

  private JPopupMenu menuFor(AssetPath asset) {
    JPopupMenu menu = new JPopupMenu();
    if (AssetPlacing.canPlace(document.world(), asset)) {
      menu.add(item("Place", () -> place(asset, viewport.center())));
    }
    if (AssetNames.isScene(asset) || AssetNames.isPrefab(asset)) {
      menu.add(item("Open", () -> attempts.attempt(() -> open.accept(asset))));
    }
    menu.add(
        item(
            "Copy Path",
            () ->
                list.getToolkit()
                    .getSystemClipboard()
                    .setContents(new StringSelection(asset.path()), null)));
    return menu;
  }

  private static JMenuItem item(String text, Runnable action) {
    JMenuItem item = Widgets.plain(new JMenuItem());
    item.setText(text);
    item.addActionListener(event -> action.run());
    return item;
  }
}
