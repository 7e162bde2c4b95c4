package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.GameObject;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The mouse as an editing tool: it selects, drags handles and objects, pans and zooms. */
final class Pointer extends MouseAdapter {
  private static final int DRAG_PIXELS = 4;
  private static final double ZOOM_A_NOTCH = 1.15;

  private final Document document;
  private final Attempts attempts;
  private final ViewOptions options;
  private final Markers markers;
  private final Supplier<Camera> camera;

  private @Nullable Point pressed;
  private @Nullable Point2D panned;
  private @Nullable HandleDrag drag;
  private @Nullable Rectangle marquee;
  private Handles.@Nullable Grip lit;
  private @Nullable GameObject hit;
  private @Nullable Handles shown;

  Pointer(
      Document document,
      Attempts attempts,
      ViewOptions options,
      Markers markers,
      Supplier<Camera> camera) {
    this.document = document;
    this.attempts = attempts;
    this.options = options;
    this.markers = markers;
    this.camera = camera;
  }

  void paint(Graphics2D g) {
    Handles handles = handles(options.tool);
    shown = handles;
    if (handles != null) {
      handles.paint(g, drag == null ? lit : drag.grip);
    }
    if (marquee != null) {
      g.setStroke(new BasicStroke(1));
      g.setColor(Theme.faded(Theme.ACCENT, 40));
      g.fill(marquee);
      g.setColor(Theme.ACCENT);
      g.draw(marquee);
    }
  }

  /** Takes back the drag that is under way. */
  void cancel() {
    if (drag != null) {
      drag.cancel();
    }
    drag = null;
    lit = null;
    pressed = null;
    marquee = null;
  }

  private @Nullable Handles handles(Tool tool) {
    List<GameObject> objects = document.selection().outermost();
    return objects.isEmpty() ? null : new Handles(tool, objects, camera.get());
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    lit = shown == null ? null : shown.gripAt(event.getPoint());
  }

  @Override
  public void mousePressed(MouseEvent event) {
    if (!SwingUtilities.isLeftMouseButton(event) || event.isAltDown() || pressed != null) {
      cancel();
      panned = camera.get().toWorld(event.getPoint());
      return;
    }
    pressed = event.getPoint();
    Handles handles = handles(options.tool);
    lit = handles == null || event.isShiftDown() ? null : handles.gripAt(event.getPoint());
    hit = markers.pick(event.getPoint(), camera.get());
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    Point from = pressed;
    if (panned != null) {
      camera.get().pin(panned, event.getPoint());
    } else if (from != null) {
      if (drag == null && marquee == null && from.distance(event.getPoint()) >= DRAG_PIXELS) {
        beginDrag(from, event);
      }
      HandleDrag moving = drag;
      if (marquee != null) {
        marquee.setFrameFromDiagonal(from, event.getPoint());
      } else if (moving != null
          && !attempts.attempt(
              () -> moving.moveTo(event.getPoint(), options.snap != event.isControlDown()))) {
        cancel();
      }
    }
  }

  private void beginDrag(Point from, MouseEvent event) {
    Handles.Grip grip = lit;
    GameObject body = hit;
    if (grip == null && (body == null || !body.isAlive() || event.isShiftDown())) {
      marquee = new Rectangle(from);
      return;
    }
    if (grip == null && body != null && !document.selection().objects().contains(body)) {
      document.selection().set(List.of(body));
    }
    Handles handles = handles(grip == null ? Tool.MOVE : options.tool);
    if (handles != null) {
      drag =
          new HandleDrag(
              document, camera.get(), handles, grip == null ? Handles.Grip.BOTH : grip, from);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    panned = null;
    boolean adds = event.isShiftDown() || event.isControlDown() || event.isMetaDown();
    if (drag != null) {
      drag.finish();
    } else if (marquee != null) {
      select(markers.within(marquee, camera.get()), adds, false);
    } else if (pressed != null && (lit == null || hit != null)) {
      select(hit != null && hit.isAlive() ? List.of(hit) : List.of(), adds, true);
    }
    cancel();
  }

  private void select(List<GameObject> objects, boolean adds, boolean toggles) {
    Set<GameObject> chosen = new LinkedHashSet<>(adds ? document.selection().objects() : List.of());
    for (GameObject object : objects) {
      if (!chosen.add(object) && toggles) {
        chosen.remove(object);
      }
    }
    document.selection().set(List.copyOf(chosen));
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    if (pressed == null) {
      camera.get().zoom(Math.pow(ZOOM_A_NOTCH, -event.getPreciseWheelRotation()), event.getPoint());
    }
  }
}
