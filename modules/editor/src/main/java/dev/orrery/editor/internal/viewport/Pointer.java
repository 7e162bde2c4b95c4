package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.ShapeHandles.ScreenHandle;
import dev.orrery.editor.internal.viewport.gizmo.Handle;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.GameObject;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The mouse as an editing tool: it selects, drags handles and objects, pans and zooms. */
final class Pointer {
  private static final int DRAG_PIXELS = 4;
  private static final double ZOOM_PER_NOTCH = 1.15;

  private final Document document;
  private final Attempts attempts;
  private final ViewOptions options;
  private final Gizmos gizmos;
  private final Picking picking;
  private final Clicks clicks;
  private final Supplier<Camera> camera;

  private @Nullable Point hovered;
  private @Nullable Point pressed;
  private @Nullable Point2D panned;
  private @Nullable Drag drag;
  private @Nullable Rectangle marquee;
  private String hint = "";

  Pointer(
      Document document,
      Attempts attempts,
      ViewOptions options,
      Gizmos gizmos,
      Picking picking,
      Supplier<Camera> camera) {
    this.document = document;
    this.attempts = attempts;
    this.options = options;
    this.gizmos = gizmos;
    this.picking = picking;
    this.clicks = new Clicks(document, picking);
    this.camera = camera;
  }

  void paint(Graphics2D g) {
    ShapeHandles shapeHandles = shapeHandles();
    ScreenHandle highlighted = hovered == null ? null : shapeHandles.at(hovered);
    Handles handles = handles(options.tool);
    if (handles != null) {
      Handles.Grip under = hovered == null || highlighted != null ? null : handles.gripAt(hovered);
      handles.paint(g, drag instanceof TransformDrag moving ? moving.grip : under);
    }
    shapeHandles.paint(g, camera.get(), highlighted);
    hint = highlighted == null || drag != null ? "" : ShapeDrag.hintFor(document, highlighted);
    if (marquee != null) {
      g.setStroke(new BasicStroke(1));
      g.setColor(Theme.faded(Theme.ACCENT, 40));
      g.fill(marquee);
      g.setColor(Theme.ACCENT);
      g.draw(marquee);
    }
  }

  /** Returns what to tell the user about the selection or the handle under the pointer, or "". */
  String hint() {
    String refusal = drag instanceof ShapeDrag shaping ? shaping.refusal() : null;
    if (refusal != null) {
      return refusal;
    }
    return isSelectionReadOnly()
        ? "Made by a map or by game code, so it cannot be moved here"
        : hint;
  }

  /** Takes back the drag that is under way, or with none clears the selection. */
  void escape() {
    if (pressed == null) {
      document.selection().set(List.of());
    }
    cancel();
  }

  /** Takes back the drag that is under way. */
  void cancel() {
    Drag cancelled = drag;
    drag = null;
    pressed = null;
    marquee = null;
    if (cancelled != null) {
      cancelled.cancel();
    }
  }

  /** Removes the point of a path that is under the pointer. Returns false if there is none. */
  boolean removeHoveredPoint() {
    ScreenHandle placed = hovered == null || drag != null ? null : shapeHandles().at(hovered);
    Runnable removal = placed == null ? null : placed.handle().remove();
    if (placed == null || removal == null) {
      return false;
    }
    attempts.attempt(() -> ShapeDrag.remove(document, placed, removal));
    return true;
  }

  private ShapeHandles shapeHandles() {
    return new ShapeHandles(document, gizmos, camera.get(), options.tool);
  }

  private @Nullable Handles handles(Tool tool) {
    List<GameObject> objects = document.selection().outermost();
    return objects.isEmpty() || tool == Tool.SHAPE || isSelectionReadOnly()
        ? null
        : new Handles(tool, objects, camera.get());
  }

  /** What a map or game code made is not saved, so it can be moved only in play. */
  private boolean isSelectionReadOnly() {
    return !document.play().isActive()
        && !document.selection().objects().stream().allMatch(Markers::hasMarker);
  }

  private Handles.@Nullable Grip gripAt(Point pixel, MouseEvent event) {
    Handles handles = handles(options.tool);
    return handles == null || event.isShiftDown() ? null : handles.gripAt(pixel);
  }

  void handle(MouseEvent event) {
    hovered = event.getID() == MouseEvent.MOUSE_EXITED ? null : event.getPoint();
    switch (event.getID()) {
      case MouseEvent.MOUSE_PRESSED -> mousePressed(event);
      case MouseEvent.MOUSE_DRAGGED -> mouseDragged(event);
      case MouseEvent.MOUSE_RELEASED -> mouseReleased(event);
      case MouseEvent.MOUSE_WHEEL -> mouseWheelMoved((MouseWheelEvent) event);
      default -> {}
    }
  }

  private void mousePressed(MouseEvent event) {
    if (SwingUtilities.isLeftMouseButton(event) && !event.isAltDown() && pressed == null) {
      pressed = event.getPoint();
    } else if (pressed != null
        || !SwingUtilities.isRightMouseButton(event)
        || !removeHoveredPoint()) {
      cancel();
      panned = camera.get().toWorld(event.getPoint());
    }
  }

  private void mouseDragged(MouseEvent event) {
    Point from = pressed;
    if (panned != null) {
      camera.get().pin(panned, event.getPoint());
    } else if (from != null) {
      if (drag == null && marquee == null && from.distance(event.getPoint()) >= DRAG_PIXELS) {
        beginDrag(from, event);
      }
      if (marquee != null) {
        marquee.setFrameFromDiagonal(from, event.getPoint());
      }
      follow(event);
    }
  }

  private void beginDrag(Point from, MouseEvent event) {
    ScreenHandle placed = shapeHandles().at(from);
    if (placed != null) {
      drag = new ShapeDrag(document, camera.get(), placed, from);
      return;
    }
    Handles.Grip grip = gripAt(from, event);
    if (grip == null && (event.isShiftDown() || !clicks.selectForDrag(from, camera.get()))) {
      marquee = new Rectangle(from);
      return;
    }
    Handles handles = handles(grip == null ? Tool.MOVE : options.tool);
    if (handles != null) {
      drag =
          new TransformDrag(
              document, camera.get(), handles, grip == null ? Handles.Grip.BOTH : grip, from);
    }
  }

  private void follow(MouseEvent event) {
    Drag moving = drag;
    boolean snap = options.snap != (event.isControlDown() || event.isMetaDown());
    if (moving != null
        && !attempts.attempt(() -> moving.moveTo(event.getPoint(), snap, event.isShiftDown()))) {
      cancel();
    }
  }

  private void mouseReleased(MouseEvent event) {
    panned = null;
    if (marquee != null) {
      clicks.select(picking.within(marquee, camera.get()), event, false);
    } else if (drag == null && pressed != null) {
      click(pressed, event);
    }
    if (drag != null) {
      drag.finish();
    }
    cancel();
  }

  private void click(Point pixel, MouseEvent event) {
    ScreenHandle placed = shapeHandles().at(pixel);
    if (placed != null) {
      if (placed.handle().kind() == Handle.Kind.NEW_PATH_POINT) {
        drag = new ShapeDrag(document, camera.get(), placed, pixel);
        follow(event);
      }
    } else if (gripAt(pixel, event) == null || !picking.at(pixel, camera.get()).isEmpty()) {
      clicks.click(event, camera.get());
    }
  }

  private void mouseWheelMoved(MouseWheelEvent event) {
    if (pressed == null) {
      camera
          .get()
          .zoom(Math.pow(ZOOM_PER_NOTCH, -event.getPreciseWheelRotation()), event.getPoint());
    }
  }
}
