package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.viewport.ShapeHandles.ScreenHandle;
import dev.orrery.editor.internal.viewport.gizmo.Handle;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.Component;
import dev.orrery.world.spi.UserClass;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Drags a handle of a gizmo. */
final class ShapeDrag implements Drag {
  private final Document document;
  private final Camera camera;
  private final ScreenHandle placed;
  private final Point2D from;
  private final History.Group group;
  private @Nullable String refusal;

  ShapeDrag(Document document, Camera camera, ScreenHandle placed, Point2D from) {
    this.document = document;
    this.camera = camera;
    this.placed = placed;
    this.from = from;
    boolean adds = placed.handle().kind() == Handle.Kind.NEW_PATH_POINT;
    group = document.history().group((adds ? "Add " : "Drag ") + nameOf(document, placed));
  }

  /** Removes a handle's point from its path, as one edit. */
  static void remove(Document document, ScreenHandle placed, Runnable removal) {
    edit(document, "Remove " + nameOf(document, placed), placed, removal);
  }

  /** Says what a handle is and what can be done with it. */
  static String hintFor(Document document, ScreenHandle placed) {
    return nameOf(document, placed)
        + switch (placed.handle().kind()) {
          case PATH_POINT -> ": drag to move, right-click to remove";
          case NEW_PATH_POINT -> ": click or drag to add";
          case SIZE, POINT -> "";
        };
  }

  /** Returns why the component refused the last move, or null if it did not. */
  @Nullable String refusal() {
    return refusal;
  }

  @Override
  public void moveTo(Point2D pixel, boolean snap, boolean symmetric) {
    Point2D start = camera.toPixels(placed.handle().at());
    Point2D to =
        camera.toWorld(
            new Point2D.Double(
                start.getX() + pixel.getX() - from.getX(),
                start.getY() + pixel.getY() - from.getY()));
    try {
      edit(
          document,
          "Drag",
          placed,
          () -> placed.handle().drag().to(to, camera.snap(snap), symmetric));
      refusal = null;
    } catch (IllegalArgumentException refused) {
      // A corner may cross an edge on its way to a good place, so the drag goes on.
      refusal = Widgets.messageOf(refused);
    }
  }

  @Override
  public void finish() {
    group.close();
  }

  @Override
  public void cancel() {
    group.cancel();
  }

  private static void edit(Document document, String label, ScreenHandle placed, Runnable change) {
    document
        .commands()
        .edit(
            label,
            List.of(placed.object()),
            object -> {
              change.run();
              if (placed.handle().component() instanceof Component component
                  && component.isAlive()) {
                component.markChanged();
              }
            });
  }

  private static String nameOf(Document document, ScreenHandle placed) {
    return ComponentNames.of(document, UserClass.of(placed.handle().component()))
        + " "
        + placed.handle().name();
  }
}
