package dev.orrery.tiled.internal.model;

import dev.orrery.draw.Color;
import dev.orrery.draw.Region;
import dev.orrery.world.AssetPath;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of an image file.
 *
 * @param transparent the colour that is left out when it is drawn, or null
 */
public record ImagePart(AssetPath file, @Nullable Color transparent, Region region) {
  public int width() {
    return region.width();
  }

  public int height() {
    return region.height();
  }

  public ImagePart part(int x, int y, int width, int height) {
    return new ImagePart(file, transparent, new Region(x, y, width, height));
  }

  public Box box() {
    return new Box(0, 0, width(), height());
  }
}
