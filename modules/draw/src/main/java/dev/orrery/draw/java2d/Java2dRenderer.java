package dev.orrery.draw.java2d;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.world.GameObject;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a {@link DrawList} with Java2D. It needs no display, and the line font needs no installed
 * font.
 *
 * <pre>{@code
 * world.present(0, 1); // fills the list
 * new Java2dRenderer().writePng(world.resource(DrawList.class), 1280, 720, Path.of("frame.png"));
 * }</pre>
 *
 * <p>Images come from {@link DrawList#assets}. One that is missing or unreadable is a problem
 * there, and is drawn as a magenta patch. A renderer is not thread-safe.
 */
public final class Java2dRenderer {
  private final @Nullable ImageFolder folder;

  /** Creates a renderer that finds images where the list's world does. */
  public Java2dRenderer() {
    folder = null;
  }

  /**
   * Creates a renderer that looks for images in the given folder first. The world does not know
   * that folder, so prefer to make it the asset root.
   */
  public Java2dRenderer(Path assetFolder) {
    folder = new ImageFolder(assetFolder);
  }

  /**
   * Returns the objects whose drawing covers a pixel, topmost first. Transparent parts of an image
   * do not count. Only what was drawn while the list {@linkplain DrawList#setTrackingOwners tracked
   * owners} is found.
   *
   * @param tolerance how many pixels beside a drawing still count
   * @since 1.1.0
   */
  public List<GameObject> objectsAt(
      DrawList list, View view, int width, int height, float x, float y, float tolerance) {
    PickSurface surface = new PickSurface(new Images(list, folder), x, y, tolerance);
    list.render(surface, view, width, height);
    return surface.topmostFirst();
  }

  /**
   * Draws the list over what is already there, as seen through any view. The background is left to
   * the caller, and the settings of {@code graphics} stay as they were. Blend modes other than
   * {@code NORMAL} need the graphics of a {@link BufferedImage}.
   */
  public void render(DrawList list, View view, Graphics2D graphics, int width, int height) {
    Graphics2D copy = (Graphics2D) graphics.create();
    try {
      list.render(new GraphicsSurface(copy, new Images(list, folder)), view, width, height);
    } finally {
      copy.dispose();
    }
  }

  /**
   * Returns a picture of the list on its background, as seen through its own view.
   *
   * @throws IllegalArgumentException if a size is not positive
   */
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

  /**
   * Writes the picture of {@link #toImage} to a PNG file, replacing any that is there.
   *
   * @throws IllegalArgumentException if a size is not positive
   * @throws IOException if the file cannot be written
   */
  public void writePng(DrawList list, int width, int height, Path file) throws IOException {
    // Encoded in memory first: given a file, ImageIO deletes it and prints its errors.
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
      ImageIO.write(toImage(list, width, height), "png", stream);
    }
    Files.write(file, png.toByteArray());
  }
}
