package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The list of rows, with the mouse handling of a tree: open, switch, and drag to reparent. */
@SuppressWarnings("serial")
final class ObjectTree extends JList<GameObject> {
  private enum Side {
    ABOVE,
    INTO,
    BELOW
  }

  /** A row of -1 is the space under the last. */
  private record Drop(int row, Side side) {}

  private static final int DRAG_PIXELS = 6;

  private final Document document;
  private final Rows rows;
  private final Attempts attempts;
  private final Runnable rebuild;

  private @Nullable Point pressed;
  private @Nullable Drop drop;
  private boolean selectsOnRelease;

  ObjectTree(Document document, Rows rows, Attempts attempts, Runnable rebuild) {
    super(rows);
    this.document = document;
    this.rows = rows;
    this.attempts = attempts;
    this.rebuild = rebuild;
    setName("hierarchy");
    // With both fixed, the list never measures a row that is out of sight.
    setFixedCellHeight(RowRenderer.HEIGHT);
    setFixedCellWidth(100);
    setCellRenderer(new RowRenderer(document, rows));
    Widgets.onKey(this, "RIGHT", () -> expandLead(true));
    Widgets.onKey(this, "LEFT", () -> expandLead(false));
    Widgets.onKey(this, "ESCAPE", this::endDrag);
    // The list's own clipboard keys would hide the editor's.
    for (String name : List.of("cut", "copy", "paste")) {
      getActionMap().put(name, new Declined());
    }
  }

  /** Letters are the editor's shortcuts here, and do not jump to a row. */
  @Override
  public int getNextMatch(String prefix, int from, javax.swing.text.Position.Bias bias) {
    return -1;
  }

  private void expandLead(boolean wanted) {
    GameObject lead = document.selection().lead();
    int row = lead == null ? -1 : rows.rowOf(lead);
    if (lead == null || row < 0) {
      return;
    }
    GameObject parent = lead.parent();
    if (!wanted && !rows.showsChildren(row) && parent != null) {
      document.selection().set(List.of(parent));
    } else {
      rows.setExpanded(row, wanted);
      rebuild.run();
    }
  }

  private int rowAt(Point point) {
    int row = Math.max(0, point.y) / RowRenderer.HEIGHT;
    return row < rows.getSize() && rows.getElementAt(row).isAlive() ? row : -1;
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED && press(event)) {
      return;
    }
    if (event.getID() == MouseEvent.MOUSE_RELEASED) {
      release(event);
    }
    super.processMouseEvent(event);
  }

  /** Returns whether the press is dealt with, so that the list must not select by it. */
  private boolean press(MouseEvent event) {
    TextInput.commitFocused();
    requestFocusInWindow();
    int row = rowAt(event.getPoint());
    if (row < 0) {
      clearSelection();
      return true;
    }
    GameObject object = rows.getElementAt(row);
    int fromArrow = event.getX() - RowRenderer.indentOf(rows.depth(row));
    if (!SwingUtilities.isLeftMouseButton(event)) {
      return true;
    } else if (fromArrow >= 0 && fromArrow < RowRenderer.ARROW_WIDTH && rows.canExpand(row)) {
      rows.setExpanded(row, !rows.showsChildren(row));
      rebuild.run();
      return true;
    } else if (event.getX() >= getWidth() - RowRenderer.SWITCH_WIDTH) {
      boolean enable = !object.isEnabled();
      attempts.attempt(
          () ->
              document
                  .commands()
                  .edit(enable ? "Enable" : "Disable", List.of(object), o -> o.setEnabled(enable)));
      return true;
    }
    pressed = event.getPoint();
    // A press on one of several selected rows may be the start of dragging them all.
    selectsOnRelease =
        isSelectedIndex(row) && event.getModifiersEx() == InputEvent.BUTTON1_DOWN_MASK;
    return selectsOnRelease;
  }

  /** Has a context menu act on the row under the pointer. */
  void selectForMenu(Point point) {
    int row = rowAt(point);
    if (row < 0) {
      clearSelection();
    } else if (!isSelectedIndex(row)) {
      setSelectedIndex(row);
    }
  }

  private void release(MouseEvent event) {
    Drop target = drop;
    if (target != null) {
      attempts.attempt(() -> dropAt(target));
    } else if (selectsOnRelease && rowAt(event.getPoint()) >= 0) {
      setSelectedIndex(rowAt(event.getPoint()));
    }
    endDrag();
  }

  private void endDrag() {
    pressed = null;
    drop = null;
    selectsOnRelease = false;
    repaint();
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    if (event.getID() != MouseEvent.MOUSE_DRAGGED) {
      super.processMouseMotionEvent(event);
    } else if (pressed != null
        && (drop != null || pressed.distance(event.getPoint()) > DRAG_PIXELS)) {
      selectsOnRelease = false;
      int quarter = 4 * Math.floorMod(event.getY(), RowRenderer.HEIGHT) / RowRenderer.HEIGHT;
      boolean beside = event.getX() < 0 || event.getX() > getWidth();
      drop =
          beside
              ? null
              : new Drop(
                  rowAt(event.getPoint()),
                  quarter == 0 ? Side.ABOVE : quarter == 3 ? Side.BELOW : Side.INTO);
      scrollRectToVisible(new Rectangle(0, event.getY() - 8, 1, 16));
      repaint();
    }
  }

  private void dropAt(Drop target) {
    List<GameObject> dragged = document.selection().objects();
    if (target.row() < 0 || target.row() >= rows.getSize()) {
      document.commands().reparent(dragged, null, Integer.MAX_VALUE);
      return;
    }
    GameObject under = rows.getElementAt(target.row());
    GameObject parent = under.parent();
    if (dragged.contains(under)) {
      return;
    }
    if (target.side() == Side.INTO) {
      document.commands().reparent(dragged, under, Integer.MAX_VALUE);
    } else if (target.side() == Side.BELOW && rows.showsChildren(target.row())) {
      document.commands().reparent(dragged, under, 0);
    } else {
      int index = (parent == null ? document.roots() : parent.children()).indexOf(under);
      document
          .commands()
          .reparent(dragged, parent, target.side() == Side.BELOW ? index + 1 : index);
    }
    GameObject lead = document.selection().lead();
    if (lead != null && rows.reveal(lead)) {
      rebuild.run();
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D g = Theme.smooth(graphics);
    if (rows.getSize() == 0) {
      g.setColor(Theme.MUTED);
      g.drawString(
          rows.isSearching() ? "Nothing matches." : "No objects yet. Add one with +.", 12, 20);
    }
    g.setColor(Theme.ACCENT);
    if (drop != null && drop.row() < rows.getSize()) {
      int top = (drop.row() < 0 ? rows.getSize() : drop.row()) * RowRenderer.HEIGHT;
      int left =
          drop.row() < 0
              ? 4
              : RowRenderer.indentOf(rows.depth(drop.row())) + RowRenderer.ARROW_WIDTH;
      if (drop.row() >= 0 && drop.side() == Side.INTO) {
        g.drawRoundRect(1, top, getWidth() - 3, RowRenderer.HEIGHT - 1, 6, 6);
      } else {
        boolean below = drop.row() >= 0 && drop.side() == Side.BELOW;
        g.fillRect(
            left,
            Math.max(0, top + (below ? RowRenderer.HEIGHT : 0) - 1),
            getWidth() - left - 4,
            2);
      }
    }
    g.dispose();
  }

  /** Lets a key go on to the window. */
  private static final class Declined extends AbstractAction {
    Declined() {
      setEnabled(false);
    }

    @Override
    public void actionPerformed(ActionEvent event) {}
  }
}
