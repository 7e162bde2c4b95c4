package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.world.GameObject;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides what a click or a rectangle selects. */
final class Clicks {
  private static final int SAME_SPOT_PIXELS = 3;

  private final Document document;
  private final Picking picking;
  private @Nullable Point last;

  /** Which of the objects at the spot the last single click moved on from, or -1. */
  private int movedOnFrom = -1;

  Clicks(Document document, Picking picking) {
    this.document = document;
    this.picking = picking;
  }

  /**
   * A click selects the top object, or its whole prefab instance. A double click selects the part,
   * and another click on the same spot selects the next object underneath.
   */
  void click(MouseEvent event, Camera camera) {
    List<GameObject> parts = picking.at(event.getPoint(), camera);
    List<GameObject> roots = parts.stream().map(picking::selectionRootOf).distinct().toList();
    boolean again = last != null && last.distance(event.getPoint()) <= SAME_SPOT_PIXELS;
    last = event.getPoint();
    GameObject lead = document.selection().lead();
    int current = lead == null ? -1 : roots.indexOf(picking.selectionRootOf(lead));
    if (parts.isEmpty() || adds(event)) {
      select(roots.stream().limit(1).toList(), event, true);
    } else if (event.getClickCount() >= 2) {
      // The first click of the two may have moved on from the object that the user means.
      int meant = movedOnFrom >= 0 && movedOnFrom < roots.size() ? movedOnFrom : current;
      GameObject whole = roots.get(Math.max(0, meant));
      select(
          parts.stream()
              .filter(part -> picking.selectionRootOf(part) == whole)
              .sorted(Comparator.comparing(part -> part == whole))
              .limit(1)
              .toList(),
          event,
          false);
    } else {
      movedOnFrom = again ? current : -1;
      select(List.of(roots.get(again ? (current + 1) % roots.size() : 0)), event, false);
    }
  }

  /** Selects objects, or with Shift, Ctrl or Command adds them to the selection. */
  void select(List<GameObject> objects, MouseEvent event, boolean toggles) {
    Set<GameObject> selected =
        new LinkedHashSet<>(adds(event) ? document.selection().objects() : List.of());
    for (GameObject object : objects) {
      if (!selected.add(object) && toggles) {
        selected.remove(object);
      }
    }
    document.selection().set(List.copyOf(selected));
  }

  /** Selects what a drag that starts at a pixel should move. Returns false if that is nothing. */
  boolean selectForDrag(Point pixel, Camera camera) {
    List<GameObject> parts = picking.at(pixel, camera);
    List<GameObject> selected = document.selection().objects();
    for (GameObject part : parts) {
      for (GameObject at = part; at != null; at = at.parent()) {
        if (selected.contains(at) && !picking.isScenery(at, camera)) {
          return true;
        }
      }
    }
    if (parts.isEmpty() || picking.isScenery(picking.selectionRootOf(parts.get(0)), camera)) {
      return false;
    }
    document.selection().set(List.of(picking.selectionRootOf(parts.get(0))));
    return true;
  }

  private static boolean adds(MouseEvent event) {
    return event.isShiftDown() || event.isControlDown() || event.isMetaDown();
  }
}
