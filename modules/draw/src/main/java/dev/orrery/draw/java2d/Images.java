package dev.orrery.draw.java2d;

import dev.orrery.draw.Region;
import dev.orrery.world.AssetPath;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;

/** Loads each image once, and cuts and tints parts of it. */
final class Images {
  private static final int MAGENTA = 0xffff00ff;
  private static final int UNTINTED = 0xffffff;

  private final Path folder;
  private final Map<AssetPath, BufferedImage> loaded = new HashMap<>();
  private final BufferedImage missing = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);

  Images(Path folder) {
    this.folder = folder;
    missing.setRGB(0, 0, MAGENTA);
  }

  BufferedImage part(AssetPath path, Region region, int tint) {
    BufferedImage whole = loaded.computeIfAbsent(path, this::load);
    if (!region.fits(whole.getWidth(), whole.getHeight())) {
      return missing;
    }
    BufferedImage part =
        whole.getSubimage(
            region.x(),
            region.y(),
            region.widthIn(whole.getWidth()),
            region.heightIn(whole.getHeight()));
    if (tint == UNTINTED) {
      return part;
    }
    float[] factors = {(tint >> 16) / 255f, (tint >> 8 & 0xff) / 255f, (tint & 0xff) / 255f, 1};
    return new RescaleOp(factors, new float[4], null).filter(part, null);
  }

  private BufferedImage load(AssetPath path) {
    try {
      BufferedImage read = ImageIO.read(locate(path));
      if (read == null) {
        throw new IOException("it is not a PNG, JPEG, GIF or BMP file");
      }
      // Tinting needs four channels, which palette and grey images lack.
      BufferedImage image =
          new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_INT_ARGB);
      Graphics2D graphics = image.createGraphics();
      graphics.drawImage(read, 0, 0, null);
      graphics.dispose();
      return image;
    } catch (IOException | InvalidPathException e) {
      System.getLogger(Java2dRenderer.class.getName())
          .log(
              Level.WARNING,
              "The image \"{0}\" is drawn in magenta: {1}",
              path.path(),
              e.getMessage());
      return missing;
    }
  }

  private URL locate(AssetPath path) throws IOException {
    Path file = folder.resolve(path.path());
    if (Files.isRegularFile(file)) {
      return file.toUri().toURL();
    }
    URL resource = Thread.currentThread().getContextClassLoader().getResource(path.path());
    if (resource == null) {
      throw new FileNotFoundException(
          "it is neither in " + folder.toAbsolutePath() + " nor on the class path");
    }
    return resource;
  }
}
