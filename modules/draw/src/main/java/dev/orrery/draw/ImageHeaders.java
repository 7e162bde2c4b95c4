package dev.orrery.draw;

import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.AssetSource;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;

/**
 * Reads an image's size from the start of its file. ImageIO would start AWT, which a server or a
 * libGDX game should not need for this.
 */
final class ImageHeaders {
  /** Gives nothing for another format, which a back end may still be able to read. */
  static final AssetLoader<Optional<ImageSize>> SIZE = ImageHeaders::load;

  private static final long MAX_PIXELS = 16_384L * 16_384;

  private ImageHeaders() {}

  private static Optional<ImageSize> load(AssetPath path, AssetSource files) throws IOException {
    try (DataInputStream in = new DataInputStream(new BufferedInputStream(files.open(path)))) {
      return switch (in.readUnsignedShort()) {
        case 0x8950 -> Optional.of(png(in));
        case 0xffd8 -> Optional.of(jpeg(in));
        case 0x4749 -> Optional.of(gif(in));
        case 0x424d -> Optional.of(bmp(in));
        default -> Optional.empty();
      };
    } catch (EOFException e) {
      throw new IOException("the image is empty or cut short. Save it again", e);
    }
  }

  private static ImageSize png(DataInputStream in) throws IOException {
    in.skipNBytes(12);
    if (in.readUnsignedShort() != 0x4452) { // The end of "IHDR".
      throw new IOException("the PNG file is damaged. Save it again");
    }
    return checked(in.readInt(), in.readInt());
  }

  private static ImageSize gif(DataInputStream in) throws IOException {
    in.skipNBytes(4);
    return checked(littleEndianShort(in), littleEndianShort(in));
  }

  private static ImageSize bmp(DataInputStream in) throws IOException {
    in.skipNBytes(12);
    boolean oldHeader = Integer.reverseBytes(in.readInt()) == 12;
    return oldHeader
        ? checked(littleEndianShort(in), littleEndianShort(in))
        : checked(Integer.reverseBytes(in.readInt()), Math.abs(Integer.reverseBytes(in.readInt())));
  }

  private static ImageSize jpeg(DataInputStream in) throws IOException {
    while (true) {
      int marker = in.readUnsignedByte();
      while (marker != 0xff) {
        marker = in.readUnsignedByte();
      }
      while (marker == 0xff) {
        marker = in.readUnsignedByte();
      }
      int length = in.readUnsignedShort();
      boolean startsFrame =
          marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
      if (startsFrame) {
        in.skipNBytes(1);
        int height = in.readUnsignedShort();
        return checked(in.readUnsignedShort(), height);
      }
      in.skipNBytes(length - 2L);
    }
  }

  private static int littleEndianShort(DataInputStream in) throws IOException {
    return Character.reverseBytes(in.readChar());
  }

  private static ImageSize checked(int width, int height) throws IOException {
    if (width <= 0 || height <= 0 || (long) width * height > MAX_PIXELS) {
      throw new IOException(
          "the image is "
              + width
              + " by "
              + height
              + " pixels. It needs at least one, and at most as many as 16,384 by 16,384");
    }
    return new ImageSize(width, height);
  }
}
