package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.draw.edit.EditSupport;
import dev.orrery.editor.internal.viewport.gizmo.Figures;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Takes a small picture of the objects of a world. */
public final class Preview {
  private static final double MARGIN = 1.15;

  /** Of something long, such as a level, only the left end is shown, so that it can be made out. */
  private static final double MAX_ASPECT = 3;

  private Preview() {}

  /** Runs one frame of a world, and returns a square picture, or null if nothing has a size. */
  public static @Nullable BufferedImage of(World world, int pixels) {
    DrawList list = world.resource(DrawList.class);
    list.setTrackingOwners(true);
    world.update(0);
    Rectangle2D box = presentedBox(world, false);
    if (box == null) {
      box = presentedBox(world, true);
    }
    float side =
        box == null
            ? 0
            : (float)
                Math.max(box.getHeight(), Math.min(box.getWidth(), MAX_ASPECT * box.getHeight()));
    if (box == null || !(side > 0)) {
      return null;
    }
    View view =
        new View()
            .setCenter(
                (float) Math.min(box.getCenterX(), box.getMinX() + side / 2),
                (float) box.getCenterY())
            .setSize((float) (side * MARGIN), (float) (side * MARGIN));
    BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    new Picture().paint(g, list, view, Theme.CANVAS, pixels, pixels);
    g.dispose();
    return image;
  }

  private static @Nullable Rectangle2D presentedBox(World world, boolean withOutlines) {
    EditSupport support = world.findResource(EditSupport.class);
    if (support != null) {
      support.setOutlinesShown(withOutlines);
    }
    world.present(0, 1);
    Extents extents =
        new Extents(world, object -> Figures.of(object, support, false, 0).outlines());
    Rectangle2D box = null;
    for (GameObject root : world.roots()) {
      box = Extents.union(box, withOutlines ? extents.of(root) : extents.drawnWithin(root));
    }
    return box;
  }
}
