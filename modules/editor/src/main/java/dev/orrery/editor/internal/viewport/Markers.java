package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows where objects are, and names the selected ones. */
final class Markers {
  private static final int MAX_IN_DETAIL = 1500;
  private static final int MAX_NAMES = 12;
  private static final Color MARKER = new Color(0xaab4c8);

  private final Document document;
  private List<GameObject> objects = List.of();
  private Set<GameObject> selected = Set.of();
  private long lastTick;

  Markers(Document document) {
    this.document = document;
    document.addListener(
        aspect -> {
          if (aspect == Document.Aspect.HIERARCHY) {
            objects = List.of();
          }
          selected = new HashSet<>(document.selection().objects());
        });
  }

  /** Returns false for what game code made for itself, such as a map's colliders. */
  static boolean hasMarker(GameObject object) {
    for (GameObject at = object; at != null; at = at.parent()) {
      if (at.hasTag(Scenes.UNSAVED)) {
        return false;
      }
    }
    return true;
  }

  static Point2D pixelOf(GameObject object, Camera camera) {
    float x = object.transform().globalX();
    float y = object.transform().globalY();
    return new Point2D.Double(camera.pixelX(x, y), camera.pixelY(x, y));
  }

  /** Returns every object of the shown world. */
  List<GameObject> objects() {
    World world = document.world();
    if (objects.size() != world.objectCount() || lastTick != world.clock().tick()) {
      lastTick = world.clock().tick();
      objects = Walk.all(document);
    }
    return objects;
  }

  /** Paints the selected objects, and if asked all the others. */
  void paint(Graphics2D g, Camera camera, Sketch sketch, boolean all) {
    List<GameObject> seen = new ArrayList<>();
    for (GameObject object : all ? objects() : selected) {
      if (object.isAlive()
          && isInSight(object, camera)
          && (selected.contains(object) || (object.isActive() && hasMarker(object)))) {
        seen.add(object);
      }
    }
    if (seen.size() > MAX_IN_DETAIL) {
      sketch.begin(camera.width(), camera.height());
      for (GameObject object : seen) {
        Point2D at = pixelOf(object, camera);
        sketch.dot(
            (float) at.getX(),
            (float) at.getY(),
            2,
            selected.contains(object) ? Theme.SELECTED.getRGB() : MARKER.getRGB() & 0xa0ffffff);
      }
      sketch.paintOnto(g);
      seen.removeIf(object -> selected.size() > MAX_IN_DETAIL || !selected.contains(object));
    }
    g.setFont(g.getFont().deriveFont(11f));
    seen.forEach(object -> paintOne(g, camera, object));
  }

  private void paintOne(Graphics2D g, Camera camera, GameObject object) {
    boolean isSelected = selected.contains(object);

    Point2D at = pixelOf(object, camera);
    double x = at.getX();
    double y = at.getY();
    Path2D cross = new Path2D.Double(new Line2D.Double(x - 4, y, x + 4, y));
    cross.append(new Line2D.Double(x, y - 4, x, y + 4), false);
    Lines.draw(
        g, cross, isSelected ? Theme.SELECTED : Theme.faded(MARKER, 200), isSelected ? 1.5f : 1);
    if (isSelected && selected.size() <= MAX_NAMES) {
      Captions.tag(g, Widgets.nameOf(object), Theme.SELECTED, x + 10, y + 12);
    }
  }

  private static boolean isInSight(GameObject object, Camera camera) {
    Point2D at = pixelOf(object, camera);
    return at.getX() >= 0
        && at.getY() >= 0
        && at.getX() < camera.width()
        && at.getY() < camera.height();
  }
}
