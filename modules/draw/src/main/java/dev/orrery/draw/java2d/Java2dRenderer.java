package dev.orrery.draw.java2d;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Draws a {@link DrawList} with Java2D. It needs neither a display nor any installed font.
 *
 * <pre>{@code
 * world.present(0, 1); // fills the list
 * new Java2dRenderer().writePng(world.resource(DrawList.class), 1280, 720, Path.of("frame.png"));
 * }</pre>
 *
 * <p>Images are looked for in the asset folder and then on the class path, once each. One that is
 * missing or unreadable is logged and drawn as a magenta patch. A renderer is not thread-safe.
 */
public final class Java2dRenderer {
  private final Images images;

  /** Creates a renderer whose asset folder is the working directory. */
  public Java2dRenderer() {
    this(Path.of(""));
  }

  /** Creates a renderer that looks for images in the given folder. */
  public Java2dRenderer(Path assetFolder) {
    images = new Images(assetFolder);
  }

  /**
   * Draws the list over what is already there, as seen through any view. The background is left to
   * the caller, and the settings of {@code graphics} stay as they were.
   */
  public void render(DrawList list, View view, Graphics2D graphics, int width, int height) {
    Graphics2D copy = (Graphics2D) graphics.create();
    try {
      list.render(new GraphicsSurface(copy, images), view, width, height);
    } finally {
      copy.dispose();
    }
  }

  /** Returns a picture of the list on its background, as seen through its own view. */
  public BufferedImage toImage(DrawList list, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    try {
      graphics.setColor(new java.awt.Color(list.background().argb()));
      graphics.fillRect(0, 0, width, height);
      render(list, list.view(), graphics, width, height);
    } finally {
      graphics.dispose();
    }
    return image;
  }

  /** Writes the picture of {@link #toImage} to a PNG file, replacing any that is there. */
  public void writePng(DrawList list, int width, int height, Path file) throws IOException {
    // Encoded in memory first: given a file, ImageIO deletes it and prints its errors.
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(toImage(list, width, height), "png", stream);
    }
    Files.write(file, png.toByteArray());
  }
}
