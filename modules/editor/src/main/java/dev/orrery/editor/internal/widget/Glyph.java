package dev.orrery.editor.internal.widget;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;

/**
 * The editor's icons, drawn on a grid of 16. A drawing is a list of figures: {@code L} a line
 * through points, {@code P} a polygon, {@code F} a filled one, {@code O} a circle, {@code D} a
 * disc, and {@code A} an arc with its start and extent in degrees.
 */
public enum Glyph {
  PLAY("F 4.5 2.8 13 8 4.5 13.2"),
  PAUSE("F 4 3 6 3 6 13 4 13; F 10 3 12 3 12 13 10 13"),
  STEP("F 3 3.5 9.5 8 3 12.5; F 12 3.5 13 3.5 13 12.5 12 12.5"),
  STOP("F 3.5 3.5 12.5 3.5 12.5 12.5 3.5 12.5"),
  KEEP("L 8 2 8 10; L 4.8 7 8 10.2 11.2 7; L 2.5 10.5 2.5 13.5 13.5 13.5 13.5 10.5"),
  MOVE(
      "L 8 1.5 8 14.5; L 1.5 8 14.5 8; L 6 3.5 8 1.5 10 3.5; L 6 12.5 8 14.5 10 12.5; L 3.5 6 1.5 8"
          + " 3.5 10; L 12.5 6 14.5 8 12.5 10"),
  ROTATE("A 8 8 5.5 35 300; L 13 1.8 13 5.3 9.5 5.3; D 8 8 1.2"),
  SCALE("P 2.5 8.5 7.5 8.5 7.5 13.5 2.5 13.5; L 7.5 8.5 13.5 2.5; L 9 2.5 13.5 2.5 13.5 7"),
  SNAP(
      "A 8 8.5 5 180 180; L 3 8.5 3 2.5 6 2.5 6 8.5; A 8 8.5 2 180 180; L 10 8.5 10 2.5 13 2.5 13"
          + " 8.5; L 3 5.5 6 5.5; L 10 5.5 13 5.5"),
  GRID("L 5.5 2 5.5 14; L 10.5 2 10.5 14; L 2 5.5 14 5.5; L 2 10.5 14 10.5"),
  MARKER("O 8 8 4; L 8 1.5 8 5.5; L 8 10.5 8 14.5; L 1.5 8 5.5 8; L 10.5 8 14.5 8"),
  CAMERA("P 1.5 4.5 10.5 4.5 10.5 11.5 1.5 11.5; L 10.5 7 14.5 4.5 14.5 11.5 10.5 9"),
  SHAPE("P 4 4 12 4 12 12 4 12; D 4 4 1.8; D 12 4 1.8; D 12 12 1.8; D 4 12 1.8"),
  COLLIDERS("P 2 7 10 7 10 14 2 14; O 10.5 5.5 3.8"),
  SOUND("P 2.5 6 5 6 8.5 3 8.5 13 5 10 2.5 10; A 8.5 8 3 -50 100; A 8.5 8 5.5 -50 100"),
  FRAME(
      "L 2.5 6 2.5 2.5 6 2.5; L 10 2.5 13.5 2.5 13.5 6; L 13.5 10 13.5 13.5 10 13.5; L 6 13.5 2.5"
          + " 13.5 2.5 10; D 8 8 1.6"),
  UNDO("L 5.5 3 2.5 6 5.5 9; L 2.5 6 10 6; A 10 9.5 3.5 90 -180; L 10 13 6 13"),
  REDO("L 10.5 3 13.5 6 10.5 9; L 13.5 6 6 6; A 6 9.5 3.5 90 180; L 6 13 10 13"),
  SAVE(
      "P 2.5 2.5 11 2.5 13.5 5 13.5 13.5 2.5 13.5; L 5 13.5 5 9 11 9 11 13.5; L 5.5 2.5 5.5 5.5 9.5"
          + " 5.5"),
  ADD("L 8 3 8 13; L 3 8 13 8"),
  REMOVE("L 4.5 4.5 11.5 11.5; L 11.5 4.5 4.5 11.5"),
  UP("L 8 12.5 8 3.5; L 4.5 7 8 3.5 11.5 7"),
  SEARCH("O 7 7 4.2; L 10.2 10.2 13.5 13.5"),
  CLOSED("L 6.5 4.5 10 8 6.5 11.5"),
  OPEN("L 4.5 6.5 8 10 11.5 6.5"),
  SHOWN("A 8 12 7.6 32 116; A 8 4 7.6 212 116; D 8 8 1.9"),
  HIDDEN("A 8 3.5 7.6 212 116; L 8 11 8 13; L 4 10 3 12; L 12 10 13 12"),
  EMPTY("O 8 8 4.5"),
  OBJECT(
      "P 8 1.8 13.5 4.9 13.5 11.1 8 14.2 2.5 11.1 2.5 4.9; L 2.5 4.9 8 8 13.5 4.9; L 8 8 8 14.2"),
  PREFAB(
      "F 8 1.8 12.6 4.4 8 7 3.4 4.4; P 2.5 6.4 6.8 8.9 6.8 13.6 2.5 11.1; P 13.5 6.4 9.2 8.9 9.2"
          + " 13.6 13.5 11.1"),
  COMPONENT("O 8 8 5.5; D 8 8 1.8; D 11.9 4.1 1.8"),
  DATA("P 2.5 3.5 13.5 3.5 13.5 12.5 2.5 12.5; L 2.5 6.5 13.5 6.5; L 6.5 3.5 6.5 12.5"),
  WARNING("P 8 2 14.5 13.5 1.5 13.5; L 8 6.3 8 9.2; D 8 11.4 0.8"),
  ERROR("O 8 8 6; L 5.8 5.8 10.2 10.2; L 10.2 5.8 5.8 10.2");

  private final String drawing;

  Glyph(String drawing) {
    this.drawing = drawing;
  }

  public Icon icon() {
    return icon(Theme.TEXT);
  }

  public Icon icon(Color color) {
    Path2D lines = new Path2D.Double();
    Path2D solids = new Path2D.Double();
    for (String figure : drawing.split("; ", -1)) {
      char kind = figure.charAt(0);
      Shape shape =
          shape(
              kind,
              Arrays.stream(figure.substring(2).split(" ", -1))
                  .mapToDouble(Double::parseDouble)
                  .toArray());
      if (kind != 'D') {
        lines.append(shape, false);
      }
      if (kind == 'D' || kind == 'F') {
        solids.append(shape, false);
      }
    }
    return new Drawn(lines, solids, color);
  }

  private static Shape shape(char kind, double[] n) {
    if (kind == 'O' || kind == 'D') {
      return new Ellipse2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2]);
    }
    if (kind == 'A') {
      return new Arc2D.Double(n[0] - n[2], n[1] - n[2], 2 * n[2], 2 * n[2], n[3], n[4], Arc2D.OPEN);
    }
    Path2D path = new Path2D.Double();
    path.moveTo(n[0], n[1]);
    for (int i = 2; i < n.length; i += 2) {
      path.lineTo(n[i], n[i + 1]);
    }
    if (kind != 'L') {
      path.closePath();
    }
    return path;
  }

  private record Drawn(Shape lines, Shape solids, Color color) implements Icon {
    @Override
    public void paintIcon(java.awt.@Nullable Component on, Graphics graphics, int x, int y) {
      Graphics2D g = Theme.smooth(graphics);
      g.translate(x, y);
      g.setColor(color);
      g.setStroke(new BasicStroke(1.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.fill(solids);
      g.draw(lines);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return 16;
    }

    @Override
    public int getIconHeight() {
      return 16;
    }
  }
}
