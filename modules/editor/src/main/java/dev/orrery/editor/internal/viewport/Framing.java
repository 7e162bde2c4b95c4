package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.world.GameObject;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Moves and zooms the viewport's camera so that objects fit into it. */
final class Framing {
  private static final double SCENE_MARGIN = 1.06;
  private static final double SELECTION_MARGIN = 1.4;

  /** The room that an object with no picture or outline gets when a whole scene is framed. */
  private static final double DEFAULT_RADIUS = 2;

  private final Document document;
  private final Gizmos gizmos;

  Framing(Document document, Gizmos gizmos) {
    this.document = document;
    this.gizmos = gizmos;
  }

  /** Fits the selection, or with none the whole scene. */
  void frameSelection(Camera camera) {
    List<GameObject> selected = document.selection().outermost();
    if (selected.isEmpty()) {
      frameScene(camera);
      return;
    }
    Extents extents = freshExtents();
    List<Rectangle2D> boxes = new ArrayList<>();
    for (GameObject root : selected) {
      Rectangle2D box = extents.of(root);
      if (box != null) {
        boxes.add(box);
      } else {
        Walk.over(List.of(root), (object, depth) -> boxes.add(around(object, 0)));
      }
    }
    fit(camera, boxes, SELECTION_MARGIN);
  }

  /** Fits all objects, and all that the game's camera sees if it has one. */
  void frameScene(Camera camera) {
    Extents extents = freshExtents();
    List<Rectangle2D> boxes = new ArrayList<>();
    View game = document.world().resource(DrawList.class).view();
    if (game.isPositioned()) {
      boxes.add(Camera.frameOf(game).getBounds2D());
    }
    for (GameObject object : Walk.all(document)) {
      Rectangle2D box = extents.own(object, true);
      boxes.add(box != null ? box : around(object, game.isPositioned() ? 0 : DEFAULT_RADIUS));
    }
    fit(camera, boxes, SCENE_MARGIN);
  }

  /** What was opened or edited since the last frame has not been drawn yet. */
  private Extents freshExtents() {
    document.advance(0);
    return new Extents(document.world(), object -> gizmos.outlines(object, false));
  }

  private static void fit(Camera camera, List<Rectangle2D> boxes, double margin) {
    Rectangle2D box =
        boxes.stream()
            .filter(Extents::isFinite)
            .reduce(Rectangle2D::createUnion)
            .orElse(new Rectangle2D.Double(-32, -18, 64, 36));
    // A lone point has no size to fit, so the zoom stays.
    View size =
        box.getWidth() + box.getHeight() == 0
            ? camera.view()
            : new View().setSize(side(box.getWidth() * margin), side(box.getHeight() * margin));
    camera.show(size.setCenter((float) box.getCenterX(), (float) box.getCenterY()));
  }

  private static float side(double length) {
    return (float) Math.max(1e-3, Math.min(1e30, length));
  }

  private static Rectangle2D around(GameObject object, double radius) {
    return new Rectangle2D.Double(
        object.transform().globalX() - radius,
        object.transform().globalY() - radius,
        2 * radius,
        2 * radius);
  }
}
