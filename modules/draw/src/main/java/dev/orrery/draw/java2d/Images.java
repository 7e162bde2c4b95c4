package dev.orrery.draw.java2d;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.draw.internal.image.DecodedImage;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.Assets;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** Finds the images of one rendering, with a magenta patch for those that cannot be had. */
final class Images {
  private static final int MAGENTA = 0xffff00ff;

  private final DrawList list;
  private final @Nullable ImageFolder folder;
  private final DecodedImage missing =
      new DecodedImage(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB));

  Images(DrawList list, @Nullable ImageFolder folder) {
    this.list = list;
    this.folder = folder;
    missing.whole.setRGB(0, 0, MAGENTA);
  }

  BufferedImage part(AssetPath path, Region region, int colorKey, int tint) {
    Assets assets = folder != null && folder.has(path) ? folder.assets : list.assets();
    DecodedImage image = assets.get(path, DecodedImage.LOADER);
    if (image == null) {
      return missing.part(Region.WHOLE, Surface.NO_COLOR_KEY, tint);
    }
    int width = image.whole.getWidth();
    int height = image.whole.getHeight();
    if (!region.fits(width, height)) {
      assets.report(
          path,
          "A region lies outside the image, which is " + width + " by " + height + " pixels.");
      return missing.part(Region.WHOLE, Surface.NO_COLOR_KEY, tint);
    }
    return image.part(region, colorKey, tint);
  }

  /** Returns the mapping from an image's pixels to the corners that a surface is given. */
  static AffineTransform placement(float[] corners, BufferedImage image) {
    double left = corners[6];
    double top = corners[7];
    return new AffineTransform(
        (corners[4] - left) / image.getWidth(),
        (corners[5] - top) / image.getWidth(),
        (corners[0] - left) / image.getHeight(),
        (corners[1] - top) / image.getHeight(),
        left,
        top);
  }

  static AffineTransform toAwt(Matrix3x2fc m) {
    return new AffineTransform(m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
  }
}
