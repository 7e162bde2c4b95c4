package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.viewport.gizmo.Outline;
import dev.orrery.scene.Scenes;
import dev.orrery.world.GameObject;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the objects that are seen at a pixel or in a rectangle. */
final class Picking {
  private static final int ON_MARKER_PIXELS = 6;
  private static final int NEAR_MARKER_PIXELS = 20;
  private static final int TOLERANCE_PIXELS = 3;

  // Scenery spans most of the viewport one way, and is more than a thin strip the other way.
  private static final double SCENERY_LENGTH = 0.8;
  private static final double SCENERY_BREADTH = 0.1;

  /** An object that was hit. A lower rank comes first. */
  private record Hit(GameObject object, double rank) {}

  private final Document document;
  private final BooleanSupplier outlinesShown;
  private final Gizmos gizmos;
  private final Picture picture;

  Picking(Document document, BooleanSupplier outlinesShown, Gizmos gizmos, Picture picture) {
    this.document = document;
    this.outlinesShown = outlinesShown;
    this.gizmos = gizmos;
    this.picture = picture;
  }

  /**
   * Returns the objects at a pixel, the likeliest first: those whose marker is there, then outlines
   * that are smaller than the top picture, pictures from the top down, and the other outlines. With
   * none of those it gives the objects whose marker is near.
   */
  List<GameObject> at(Point2D pixel, Camera camera) {
    Set<GameObject> selected = new HashSet<>(document.selection().objects());
    Point2D point = camera.toWorld(pixel);
    List<Hit> markers = new ArrayList<>();
    List<Hit> outlines = new ArrayList<>();
    for (GameObject object : Walk.all(document)) {
      boolean isSelected = selected.contains(object);
      if (!isSelected && !(outlinesShown.getAsBoolean() && object.isActive())) {
        continue;
      }
      double distance = Markers.pixelOf(object, camera).distance(pixel);
      if (distance <= NEAR_MARKER_PIXELS && (isSelected || Markers.hasMarker(object))) {
        // Of several on one spot, the selected one wins, so that it can be dragged.
        markers.add(new Hit(object, distance - (isSelected ? 0.5 : 0)));
      }
      for (Outline outline : gizmos.outlines(object, isSelected)) {
        if (outline.isHit(point, TOLERANCE_PIXELS / camera.scale())) {
          outlines.add(new Hit(object, rankOf(outline, object)));
        }
      }
    }
    markers.sort(Comparator.comparingDouble(Hit::rank));
    outlines.sort(Comparator.comparingDouble(Hit::rank));
    List<GameObject> pictures =
        picture.objectsAt(document.world(), camera, pixel, TOLERANCE_PIXELS);
    Rectangle2D top = pictures.isEmpty() ? null : extents().drawnBy(pictures.get(0));

    List<GameObject> found = new ArrayList<>(below(markers, ON_MARKER_PIXELS));
    found.addAll(below(outlines, top == null ? 0 : sizeOf(top)));
    found.addAll(pictures);
    outlines.forEach(hit -> found.add(hit.object));
    return (found.isEmpty() ? below(markers, Double.POSITIVE_INFINITY) : found)
        .stream().filter(GameObject::isAlive).distinct().toList();
  }

  /**
   * Returns the objects whose origin or whole picture lies in a rectangle. Scenery must lie in it
   * whole, so a level is not caught by its camera.
   */
  List<GameObject> within(Rectangle2D pixels, Camera camera) {
    Extents extents = extents();
    List<GameObject> found = new ArrayList<>();
    Map<GameObject, Boolean> mayBeCaughtByAPart = new HashMap<>();
    Function<GameObject, Boolean> isSmallOrInside =
        root -> {
          Rectangle2D box = extents.of(root);
          return box == null
              || !fillsTheView(box, camera)
              || contains(pixels, camera.toPixels(box).getBounds2D());
        };
    for (GameObject object : Walk.all(document)) {
      Rectangle2D box = object.isActive() ? extents.own(object, true) : null;
      boolean wholly = box != null && contains(pixels, camera.toPixels(box).getBounds2D());
      boolean byOrigin =
          object.isActive()
              && pixels.contains(Markers.pixelOf(object, camera))
              && !fillsTheView(box, camera);
      if ((wholly || byOrigin) && Markers.hasMarker(object)) {
        GameObject root = selectionRootOf(object);
        if (root == object || mayBeCaughtByAPart.computeIfAbsent(root, isSmallOrInside)) {
          found.add(root);
        }
      }
    }
    return found.stream().distinct().toList();
  }

  /**
   * Returns whether an object is so large, like a tile map, that a drag that starts on it is meant
   * for what stands in front of it.
   */
  boolean isScenery(GameObject object, Camera camera) {
    return fillsTheView(extents().of(object), camera);
  }

  /** Returns the instance that a part belongs to, or the saved object that made an unsaved one. */
  GameObject selectionRootOf(GameObject part) {
    GameObject whole = savedOwnerOf(part);
    for (GameObject above = whole.parent(); above != null; above = above.parent()) {
      if (document.prefabOf(above) != null) {
        whole = above;
      }
    }
    return whole;
  }

  /** Returns an object itself, or if game code made it, its nearest saved ancestor. */
  private static GameObject savedOwnerOf(GameObject object) {
    GameObject saved = object;
    for (GameObject at = object, above = at.parent();
        above != null;
        at = above, above = at.parent()) {
      if (at.hasTag(Scenes.UNSAVED)) {
        saved = above;
      }
    }
    return saved;
  }

  private Extents extents() {
    return new Extents(document.world(), object -> gizmos.outlines(object, false));
  }

  /** Lines rank first, since a click on one is deliberate. A map's colliders rank last. */
  private static double rankOf(Outline outline, GameObject object) {
    if (!Markers.hasMarker(object)) {
      return Double.POSITIVE_INFINITY;
    }
    return outline.closed() ? sizeOf(outline.shape().getBounds2D()) : 0;
  }

  private static boolean fillsTheView(@Nullable Rectangle2D box, Camera camera) {
    return box != null
        && (box.getWidth() * camera.scale() > SCENERY_LENGTH * camera.width()
            || box.getHeight() * camera.scale() > SCENERY_LENGTH * camera.height())
        && Math.min(box.getWidth(), box.getHeight()) * camera.scale()
            > SCENERY_BREADTH * camera.height();
  }

  /** Unlike {@link Rectangle2D#contains}, this is true for a flat line too. */
  private static boolean contains(Rectangle2D outer, Rectangle2D inner) {
    return outer.contains(inner.getMinX(), inner.getMinY())
        && outer.contains(inner.getMaxX(), inner.getMaxY());
  }

  private static double sizeOf(Rectangle2D box) {
    return box.getWidth() * box.getHeight();
  }

  private static List<GameObject> below(List<Hit> hits, double rank) {
    return hits.stream().filter(hit -> hit.rank < rank).map(Hit::object).toList();
  }
}
