package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.spatial.Bounds;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Shows where objects are and what bounds they have, and finds them under the pointer. */
final class Markers {
  private static final int MOST_IN_DETAIL = 1500;
  private static final int MOST_NAMES = 12;
  private static final int ON_MARKER_PIXELS = 9;
  private static final int NEAR_MARKER_PIXELS = 28;
  private static final Color MARKER = new Color(0xaab4c8);
  private static final Color BOUNDS = Theme.faded(Theme.GREEN, 120);

  private final Document document;
  private final Matrix4f matrix = new Matrix4f();
  private final Vector3f vector = new Vector3f();
  private List<GameObject> objects = List.of();
  private Set<GameObject> chosen = Set.of();
  private boolean stale = true;
  private long tickSeen;

  Markers(Document document) {
    this.document = document;
    document.addListener(
        aspect -> {
          stale |= aspect == Document.Aspect.HIERARCHY;
          chosen = new HashSet<>(document.selection().objects());
        });
  }

  List<GameObject> objects() {
    World world = document.world();
    if (stale || objects.size() != world.objectCount() || tickSeen != world.clock().tick()) {
      stale = false;
      tickSeen = world.clock().tick();
      objects = Walk.all(document);
    }
    return objects;
  }

  /** Paints the chosen objects, and if asked all the others. */
  void paint(Graphics2D g, Camera camera, Sketch sketch, boolean all) {
    List<GameObject> seen = new ArrayList<>();
    for (GameObject object : all ? objects() : chosen) {
      if (object.isAlive()
          && (object.isActive() || chosen.contains(object))
          && isInSight(object, camera)) {
        seen.add(object);
      }
    }
    if (seen.size() > MOST_IN_DETAIL) {
      sketch.begin(camera.width(), camera.height());
      for (GameObject object : seen) {
        Point2D at = pixelOf(object, camera);
        sketch.dot(
            (float) at.getX(),
            (float) at.getY(),
            2,
            chosen.contains(object) ? Theme.CHOSEN.getRGB() : MARKER.getRGB() & 0xa0ffffff);
      }
      sketch.paintOnto(g);
      seen.removeIf(object -> chosen.size() > MOST_IN_DETAIL || !chosen.contains(object));
    }
    g.setFont(g.getFont().deriveFont(11f));
    seen.forEach(object -> paintOne(g, camera, object));
  }

  private void paintOne(Graphics2D g, Camera camera, GameObject object) {
    boolean isChosen = chosen.contains(object);
    g.setStroke(new BasicStroke(isChosen ? 1.5f : 1));
    g.setColor(isChosen ? Theme.CHOSEN : BOUNDS);
    for (Bounds bounds : object.components(Bounds.class)) {
      g.draw(outline(bounds, camera));
    }
    Point2D at = pixelOf(object, camera);
    double x = at.getX();
    double y = at.getY();
    g.setColor(isChosen ? Theme.CHOSEN : Theme.faded(MARKER, 170));
    g.draw(new Line2D.Double(x - 4, y, x + 4, y));
    g.draw(new Line2D.Double(x, y - 4, x, y + 4));
    if (isChosen && chosen.size() <= MOST_NAMES) {
      g.drawString(Widgets.nameOf(object), (float) x + 10, (float) y + 22);
    }
  }

  private boolean isInSight(GameObject object, Camera camera) {
    Point2D at = pixelOf(object, camera);
    if (at.getX() >= 0
        && at.getY() >= 0
        && at.getX() < camera.width()
        && at.getY() < camera.height()) {
      return true;
    }
    double reach = reachOf(object) * camera.scale();
    return Math.abs(at.getX() - camera.width() / 2.0) < camera.width() / 2.0 + reach
        && Math.abs(at.getY() - camera.height() / 2.0) < camera.height() / 2.0 + reach;
  }

  /** Returns how far an object's bounds can extend from it, in world units. */
  double reachOf(GameObject object) {
    if (object.get(Bounds.class) == null) {
      return 0;
    }
    double reach = 0;
    for (Bounds bounds : object.components(Bounds.class)) {
      double own =
          bounds.shape() == Bounds.Shape.BOX ? bounds.size(vector).length() / 2 : bounds.radius();
      reach = Math.max(reach, own + bounds.center(vector).length());
    }
    return reach * largestScale(object);
  }

  private double largestScale(GameObject object) {
    object.transform().globalMatrix(matrix).getScale(vector);
    return Math.max(vector.x, Math.max(vector.y, vector.z));
  }

  private Shape outline(Bounds bounds, Camera camera) {
    double radius = bounds.radius() * largestScale(bounds.owner()) * camera.scale();
    bounds.owner().transform().globalMatrix(matrix).translate(bounds.center(vector));
    if (bounds.shape() != Bounds.Shape.BOX) {
      Point2D at = camera.toPixels(new Point2D.Float(matrix.m30(), matrix.m31()));
      return new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
    }
    matrix.scale(bounds.size(vector));
    Path2D box = new Path2D.Double();
    for (int corner = 0; corner < 4; corner++) {
      matrix.transformPosition(
          corner < 2 ? -0.5f : 0.5f, corner % 3 == 0 ? -0.5f : 0.5f, 0, vector);
      if (corner == 0) {
        box.moveTo(camera.pixelX(vector.x, vector.y), camera.pixelY(vector.x, vector.y));
      } else {
        box.lineTo(camera.pixelX(vector.x, vector.y), camera.pixelY(vector.x, vector.y));
      }
    }
    box.closePath();
    return box;
  }

  /**
   * Returns the object under a pixel: one whose marker is there, else the smallest whose bounds
   * hold it, else one whose marker is near. A prefab instance is taken whole until it is chosen.
   */
  @Nullable GameObject pick(Point2D pixel, Camera camera) {
    GameObject nearest = null;
    GameObject smallest = null;
    double leastDistance = NEAR_MARKER_PIXELS;
    double leastReach = Double.POSITIVE_INFINITY;
    for (GameObject object : objects()) {
      if (!object.isActive() && !chosen.contains(object)) {
        continue;
      }
      // Of several on one spot, the chosen one wins, so that it can be dragged.
      double distance =
          pixelOf(object, camera).distance(pixel) - (chosen.contains(object) ? 0.5 : 0);
      if (distance < leastDistance) {
        leastDistance = distance;
        nearest = object;
      }
      double reach = reachOf(object) * camera.scale();
      if (distance < reach
          && reach < leastReach
          && object.components(Bounds.class).stream()
              .anyMatch(bounds -> outline(bounds, camera).contains(pixel))) {
        leastReach = reach;
        smallest = object;
      }
    }
    GameObject hit = leastDistance <= ON_MARKER_PIXELS || smallest == null ? nearest : smallest;
    return hit == null || chosen.contains(hit) ? hit : wholeOf(hit);
  }

  List<GameObject> within(Rectangle2D pixels, Camera camera) {
    return objects().stream()
        .filter(object -> object.isActive() && pixels.contains(pixelOf(object, camera)))
        .map(this::wholeOf)
        .distinct()
        .toList();
  }

  /** Returns the instance that a part belongs to, or the saved object that made an unsaved one. */
  private GameObject wholeOf(GameObject part) {
    GameObject whole = part;
    for (GameObject at = part, above = at.parent();
        above != null;
        at = above, above = at.parent()) {
      if (at.hasTag(Scenes.UNSAVED) || document.prefabOf(above) != null) {
        whole = above;
      }
    }
    return whole;
  }

  static Point2D pixelOf(GameObject object, Camera camera) {
    float x = object.transform().globalX();
    float y = object.transform().globalY();
    return new Point2D.Double(camera.pixelX(x, y), camera.pixelY(x, y));
  }
}
