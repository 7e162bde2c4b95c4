package dev.orrery.editor.internal.assets;

import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.AssetPath;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A file that is being dragged from the browser. It covers the window, shows the file's picture at
 * the pointer, and marks the control that would take it.
 */
@SuppressWarnings("serial")
final class AssetDrag extends JComponent {
  final AssetPath asset;

  private final JComponent source;
  private final Icon picture;
  private Point at = new Point();
  private @Nullable Rectangle marked;

  AssetDrag(JComponent source, AssetPath asset, Icon picture) {
    this.source = source;
    this.asset = asset;
    this.picture = picture;
    JLayeredPane layers = source.getRootPane().getLayeredPane();
    setSize(layers.getSize());
    layers.add(this, JLayeredPane.DRAG_LAYER);
  }

  /** Returns the control under a point of the source, or null outside the window. */
  @Nullable Component controlAt(Point point) {
    Container content = source.getRootPane().getContentPane();
    Point inside = SwingUtilities.convertPoint(source, point, content);
    return SwingUtilities.getDeepestComponentAt(content, inside.x, inside.y);
  }

  /** Moves the picture to a point of the source, and marks a control or none. */
  void moveTo(Point point, @Nullable JComponent target) {
    at = SwingUtilities.convertPoint(source, point, this);
    marked =
        target == null
            ? null
            : SwingUtilities.convertRectangle(target, target.getVisibleRect(), this);
    repaint();
  }

  void end() {
    Container layers = getParent();
    layers.remove(this);
    layers.repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Theme.smooth(graphics);
    if (marked != null) {
      g.setColor(Theme.ACCENT);
      g.setStroke(new BasicStroke(2));
      g.drawRoundRect(marked.x + 1, marked.y + 1, marked.width - 2, marked.height - 2, 6, 6);
    }
    picture.paintIcon(this, g, at.x + 12, at.y + 12);
    g.dispose();
  }
}
