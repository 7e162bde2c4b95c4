package dev.orrery.tiled.internal.read;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.syntax.Element;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tile ids of a layer or a chunk. */
final class CellData {
  private CellData() {}

  /**
   * Returns exactly as many ids as there are cells.
   *
   * @param format the element that names the encoding
   * @param content the element that has the ids
   */
  static int[] decode(Element format, Element content, int width, int height) {
    int[] ids = content.ids();
    if (ids == null) {
      ids =
          format.choice("encoding", "csv", "base64").equals("csv")
              ? csv(content, width * height)
              : base64(format, content, width * height);
    }
    if (ids.length != width * height) {
      throw content
          .position()
          .error(
              "A size of %d by %d needs %d tile ids, but there are %s. Save the map again in Tiled."
                  .formatted(
                      width,
                      height,
                      width * height,
                      ids.length > width * height ? "more" : ids.length));
    }
    return ids;
  }

  private static int[] csv(Element content, int count) {
    IntArrayList ids = new IntArrayList();
    int line = content.position().line();
    for (String row : Splitter.on('\n').split(content.content())) {
      for (String item : Splitter.on(',').trimResults().omitEmptyStrings().split(row)) {
        Long id = Longs.tryParse(item);
        if (id == null || id < 0 || id > 0xffffffffL) {
          throw new Position(content.position().file(), line, row.indexOf(item) + 1)
              .error(
                  "\"%s\" is no tile id. Write whole numbers from 0 to 4294967295, between commas."
                      .formatted(Ascii.truncate(item, 30, "...")));
        }
        ids.add(id.intValue());
        if (ids.size() > count) {
          return ids.toIntArray();
        }
      }
      line++;
    }
    return ids.toIntArray();
  }

  private static int[] base64(Element format, Element content, int count) {
    if (format.text("compression", "").strip().equalsIgnoreCase("zstd")) {
      throw format
          .position("compression")
          .error(
              "This layer is compressed with Zstandard, which is not read. In Tiled, open Map > Map"
                  + " Properties, set \"Tile Layer Format\" to \"Base64 (zlib compressed)\" or"
                  + " \"CSV\", and save.");
    }
    String compression = format.choice("compression", "none", "zlib", "gzip");
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(content.content()));
    } catch (IllegalArgumentException e) {
      throw content.position().error("The tiles are not valid base64: " + e.getMessage() + ".", e);
    }
    try (InputStream in = inflate(compression, new ByteArrayInputStream(bytes))) {
      // One id too many shows the fault, however much more the data would expand to.
      bytes = in.readNBytes(4 * (count + 1));
    } catch (IOException e) {
      throw content
          .position()
          .error("The tiles are not valid %s data: %s.".formatted(compression, e.getMessage()), e);
    }
    int[] ids = new int[bytes.length > 4 * count ? count + 1 : bytes.length / 4];
    if (ids.length <= count) {
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids);
    }
    return ids;
  }

  private static InputStream inflate(String compression, InputStream in) throws IOException {
    return switch (compression) {
      case "zlib" -> new InflaterInputStream(in);
      case "gzip" -> new GZIPInputStream(in);
      default -> in;
    };
  }
}
