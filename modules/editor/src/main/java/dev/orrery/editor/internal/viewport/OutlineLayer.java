package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.gizmo.Outline;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.GameObject;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Paints the outlines of gizmos, the box around what is selected, and the game's frame. */
final class OutlineLayer {
  private static final int MAX_PAINTED = 1500;

  /** After running the gizmos, wait this many times as long as that took. */
  private static final int IDLE_FACTOR = 20;

  private static final float THIN = 1;
  private static final float THICK = 1.5f;
  private static final Color FRAME = new Color(0xc9a6ff);

  private record CachedOutline(long objectId, Outline outline, Rectangle2D box) {}

  private final Document document;
  private final Gizmos gizmos;
  private final Supplier<List<GameObject>> objects;
  private final List<CachedOutline> cached = new ArrayList<>();
  private long describeAgainAt = System.nanoTime();

  OutlineLayer(Document document, Gizmos gizmos, Supplier<List<GameObject>> objects) {
    this.document = document;
    this.gizmos = gizmos;
    this.objects = objects;
    document.addListener(
        aspect -> {
          if (aspect == Document.Aspect.HIERARCHY) {
            describeAgainAt = System.nanoTime();
          }
        });
  }

  /** Paints the outlines of the objects that are not selected, unless too many are in sight. */
  void paintUnselected(Graphics2D g, Camera camera) {
    describeIfDue();
    Set<Long> selected = new HashSet<>();
    document.selection().objects().forEach(object -> selected.add(object.id()));
    List<CachedOutline> seen =
        cached.stream()
            .filter(one -> camera.sees(one.box) && !selected.contains(one.objectId))
            .limit(MAX_PAINTED + 1)
            .toList();
    for (CachedOutline one : seen.size() > MAX_PAINTED ? List.<CachedOutline>of() : seen) {
      Lines.draw(g, camera.toPixels(one.outline.shape()), one.outline.color(), THIN);
    }
  }

  void paintSelected(Graphics2D g, Camera camera) {
    List<GameObject> selected = document.selection().objects();
    if (selected.isEmpty() || selected.size() > MAX_PAINTED) {
      return;
    }
    Extents extents = new Extents(document.world(), object -> List.of());
    for (GameObject object : selected) {
      Rectangle2D picture = extents.drawnWithin(object);
      if (picture != null) {
        Lines.draw(g, camera.toPixels(picture), Theme.faded(Theme.SELECTED, 150), THIN);
      }
      for (Outline outline : gizmos.outlines(object, true)) {
        Lines.draw(g, camera.toPixels(outline.shape()), Theme.SELECTED, THICK);
      }
    }
  }

  /** Paints what the game's window would show, if the game aims its view. */
  void paintGameFrame(Graphics2D g, Camera camera) {
    View game = document.world().resource(DrawList.class).view();
    if (game.isPositioned()) {
      Shape frame = camera.toPixels(Camera.frameOf(game));
      Lines.draw(g, frame, FRAME, THIN);
      g.setFont(g.getFont().deriveFont(11f));
      Rectangle2D box = frame.getBounds2D();
      if (box.intersects(0, 0, camera.width(), camera.height())) {
        Captions.tag(g, "Game view", FRAME, Math.max(0, box.getX()) + 3, box.getY() + 3);
      }
    }
  }

  private void describeIfDue() {
    long start = System.nanoTime();
    if (start - describeAgainAt < 0) {
      return;
    }
    cached.clear();
    for (GameObject object : objects.get()) {
      if (object.isAlive() && object.isActive()) {
        for (Outline outline : gizmos.outlines(object, false)) {
          if (outline.color().getAlpha() > 0) {
            cached.add(new CachedOutline(object.id(), outline, outline.shape().getBounds2D()));
          }
        }
      }
    }
    describeAgainAt = start + IDLE_FACTOR * (System.nanoTime() - start);
  }
}
