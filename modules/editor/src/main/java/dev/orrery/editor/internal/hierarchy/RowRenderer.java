package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.world.GameObject;
import java.awt.Font;
import java.awt.Graphics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;

/** Paints one row: its prefab mark, arrow, icon, name and enabled switch. */
@SuppressWarnings("serial")
final class RowRenderer extends JLabel implements ListCellRenderer<GameObject> {
  static final int HEIGHT = 24;
  static final int ARROW_WIDTH = 18;
  static final int SWITCH_WIDTH = 30;

  private static final int INDENT = 14;
  private static final int MAX_INDENTS = 12;

  private final Icon closed = Glyph.CLOSED.icon(Theme.MUTED);
  private final Icon open = Glyph.OPEN.icon(Theme.MUTED);
  private final Icon shown = Glyph.SHOWN.icon(Theme.faded(Theme.MUTED, 150));
  private final Icon hidden = Glyph.HIDDEN.icon(Theme.TEXT);
  private final Icon empty = Glyph.EMPTY.icon(Theme.MUTED);
  private final Icon solid = Glyph.OBJECT.icon(Theme.TEXT);
  private final Icon prefab = Glyph.PREFAB.icon(Theme.ACCENT);
  private final Icon missing = Glyph.WARNING.icon(Theme.RED);
  private final Document document;
  private final Rows rows;

  /** Finding a mark compares a whole instance with its prefab, which is too slow for each paint. */
  private final Map<GameObject, Mark> marks = new HashMap<>();

  private @Nullable Icon arrow;
  private Icon toggle = shown;
  private Mark mark = Mark.NONE;
  private int indent;

  RowRenderer(Document document, Rows rows) {
    this.document = document;
    this.rows = rows;
    Widgets.plain(this).setOpaque(true);
    setIconTextGap(6);
    document.addListener(aspect -> marks.clear());
  }

  private Mark markOf(GameObject object) {
    return document.play().isActive() || Internals.of(document).isSpawned(object)
        ? Mark.of(object, document)
        : marks.computeIfAbsent(object, unused -> Mark.of(object, document));
  }

  static int indentOf(int depth) {
    return 4 + INDENT * Math.min(depth, MAX_INDENTS);
  }

  @Override
  public JLabel getListCellRendererComponent(
      JList<? extends GameObject> list,
      GameObject object,
      int row,
      boolean selected,
      boolean focused) {
    // In play an object may die, and after an open its world may close, before the rows catch up.
    boolean alive = object.isAlive() && object.world() == document.world();
    mark = alive ? markOf(object) : Mark.NONE;
    indent = indentOf(rows.depth(row));
    arrow = !rows.canExpand(row) ? null : rows.showsChildren(row) ? open : closed;
    toggle = alive && !object.isEnabled() ? hidden : shown;
    List<Object> components = alive ? document.components(object) : List.of();
    RowGroup group = rows.groupAt(row);
    setText(
        group != null
            ? group.members().size() + " × " + group.key().label()
            : alive ? RowGroup.labelOf(object, document) : Widgets.nameOf(object));
    setText(mark.prefix + getText());
    boolean instance = alive && document.prefabOf(object) != null;
    setIcon(
        mark == Mark.MISSING ? missing : instance ? prefab : components.isEmpty() ? empty : solid);
    int style = object.hasTag(Scenes.UNSAVED) ? Font.ITALIC : Font.PLAIN;
    setFont(list.getFont().deriveFont(mark == Mark.OVERRIDDEN ? Font.BOLD : style));
    setForeground(!object.isActive() ? Theme.MUTED : selected ? Theme.TEXT : mark.color);
    setBackground(selected ? list.getSelectionBackground() : list.getBackground());
    setBorder(BorderFactory.createEmptyBorder(0, indent + ARROW_WIDTH, 0, SWITCH_WIDTH));
    return this;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    int top = (getHeight() - 16) / 2;
    if (mark == Mark.OVERRIDDEN || mark == Mark.ADDED) {
      graphics.setColor(mark.color);
      graphics.fillRect(0, 2, 2, getHeight() - 4);
    }
    if (arrow != null) {
      arrow.paintIcon(this, graphics, indent, top);
    }
    toggle.paintIcon(this, graphics, getWidth() - SWITCH_WIDTH + 6, top);
  }
}
