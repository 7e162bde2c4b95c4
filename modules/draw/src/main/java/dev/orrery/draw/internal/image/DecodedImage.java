package dev.orrery.draw.internal.image;

import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.AssetSource;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image in four channels, and the parts of it that were drawn last. */
public final class DecodedImage {
  public static final AssetLoader<DecodedImage> LOADER = DecodedImage::load;

  public static final int UNTINTED = 0xffffff;

  private static final long MAX_PIXELS = 16_384L * 16_384;

  /** What a part costs beside its pixels, counted in pixels. */
  private static final int PART_OVERHEAD = 64;

  private record Part(Region region, int colorKey, int tint) {}

  public final BufferedImage whole;

  private final Map<Part, BufferedImage> parts = new LinkedHashMap<>(16, 0.75f, true);
  private long keptPixels;

  public DecodedImage(BufferedImage whole) {
    this.whole = whole;
  }

  /** Returns a region as an image of its own, so that no filter can reach its neighbours. */
  public synchronized BufferedImage part(Region region, int colorKey, int tint) {
    if (region.equals(Region.WHOLE) && colorKey == Surface.NO_COLOR_KEY && tint == UNTINTED) {
      return whole;
    }
    Part key = new Part(region, colorKey, tint);
    BufferedImage part = parts.get(key);
    if (part == null) {
      long budget = 2 * cost(whole) + (1 << 18);
      for (Iterator<BufferedImage> oldest = parts.values().iterator(); keptPixels > budget; ) {
        keptPixels -= cost(oldest.next());
        oldest.remove();
      }
      part = cut(key);
      parts.put(key, part);
      keptPixels += cost(part);
    }
    return part;
  }

  private static long cost(BufferedImage image) {
    return (long) image.getWidth() * image.getHeight() + PART_OVERHEAD;
  }

  private BufferedImage cut(Part part) {
    int width = part.region.widthIn(whole.getWidth());
    int height = part.region.heightIn(whole.getHeight());
    int[] pixels = new int[width * height];
    whole.getRaster().getDataElements(part.region.x(), part.region.y(), width, height, pixels);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (pixels[i] & 0xffffff) == part.colorKey ? 0 : tinted(pixels[i], part.tint);
    }
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, width, height, pixels);
    return image;
  }

  private static int tinted(int argb, int tint) {
    int result = argb & 0xff000000;
    for (int shift = 0; shift < 24; shift += 8) {
      result |= (((argb >> shift & 0xff) * (tint >> shift & 0xff) + 127) / 255) << shift;
    }
    return result;
  }

  private static DecodedImage load(AssetPath path, AssetSource files) throws IOException {
    try (InputStream in = files.open(path);
        ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG, JPEG, GIF or BMP file");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(stream, true, true);
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if ((long) width * height > MAX_PIXELS) {
          throw new IOException(
              "the image is "
                  + width
                  + " by "
                  + height
                  + " pixels. It needs at least one, and at most as many as 16,384 by 16,384");
        }
        return new DecodedImage(toArgb(reader.read(0)));
      } catch (IIOException | RuntimeException e) { // ImageIO throws either for a damaged file.
        throw new IOException("the image is damaged. Save it again (" + e.getMessage() + ")", e);
      } finally {
        reader.dispose();
      }
    }
  }

  private static BufferedImage toArgb(BufferedImage read) {
    int width = read.getWidth();
    BufferedImage image = new BufferedImage(width, read.getHeight(), BufferedImage.TYPE_INT_ARGB);
    boolean grey = read.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
    int[] row = new int[width];
    for (int y = 0; y < read.getHeight(); y++) {
      if (grey) {
        readGreyRow(read, y, row);
      } else {
        read.getRGB(0, y, width, 1, row, 0, width);
      }
      image.getRaster().setDataElements(0, y, width, 1, row);
    }
    return image;
  }

  /** Takes the samples as they are. Java would take them for linear light, and brighten them. */
  private static void readGreyRow(BufferedImage read, int y, int[] row) {
    ColorModel model = read.getColorModel();
    Raster raster = read.getRaster();
    float toByte = 255f / ((1 << model.getComponentSize(0)) - 1);
    for (int x = 0; x < row.length; x++) {
      int alpha = model.hasAlpha() ? Math.round(raster.getSample(x, y, 1) * toByte) : 255;
      row[x] = alpha << 24 | Math.round(raster.getSample(x, y, 0) * toByte) * 0x010101;
    }
  }
}
