package dev.orrery.draw.spi;

import dev.orrery.draw.internal.image.DecodedImage;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.Assets;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Gives the editor the same pixels that the Java2D renderer draws. */
public final class DecodedImages {
  private DecodedImages() {}

  /**
   * Returns an image, or null if it is missing or bad, which is reported as an asset problem. The
   * image is shared, so do not change it.
   */
  public static @Nullable BufferedImage find(Assets assets, AssetPath path) {
    DecodedImage image = assets.get(path, DecodedImage.LOADER);
    return image == null ? null : image.whole;
  }
}
