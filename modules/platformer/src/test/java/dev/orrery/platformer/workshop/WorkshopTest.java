package dev.orrery.platformer.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With -Dredraw=true this writes the game's art and sounds anew before it compares them. */
class WorkshopTest {
  private static final Path RESOURCES = Path.of("src/main/resources");

  @Test
  void theGamesArtAndSoundsAreWhatTheSketchesGive(@TempDir Path made) throws IOException {
    if (Boolean.getBoolean("redraw")) {
      Workshop.make(RESOURCES);
    }
    Workshop.make(made);

    try (Stream<Path> files = Files.walk(made)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertSame(file, RESOURCES.resolve(made.relativize(file))));
    }
  }

  private static void assertSame(Path made, Path kept) throws IOException {
    if (made.toString().endsWith(".png")) {
      // JDKs compress the same picture in different ways.
      assertThat(pixels(kept)).withFailMessage("%s is out of date", kept).isEqualTo(pixels(made));
    } else {
      assertThat(kept).hasSameBinaryContentAs(made);
    }
  }

  private static int[] pixels(Path file) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
