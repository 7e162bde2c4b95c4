package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import com.google.inject.Guice;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorldScreenWindowTest {
  private final World world =
      Guice.createInjector(new GdxModule())
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final DrawList draw = world.resource(DrawList.class);

  @BeforeEach
  void needADisplay() {
    assumeTrue(GdxDesktop.hasDisplay(), "There is no display");
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void theWindowShowsWhatJava2dShows(@TempDir Path folder) throws IOException {
    drawOneOfEverything(folder);
    BufferedImage shown = new BufferedImage(640, 360, BufferedImage.TYPE_INT_RGB);

    open(
        () ->
            new WorldScreen(world) {
              @Override
              public void render(float delta) {
                super.render(0);
                copyWindow(shown);
                Gdx.app.exit();
              }
            });

    BufferedImage expected = new Java2dRenderer().toImage(draw, 640, 360);
    assertThat(unlikePixels(expected, new BufferedImage(640, 360, 1))).isGreaterThan(20_000);
    assertThat(unlikePixels(expected, shown)).isLessThan(100);
  }

  @Test
  void aGamesOwnInputProcessorStillHearsKeysAndIsPutBack() {
    StringBuilder heard = new StringBuilder();
    InputAdapter own =
        new InputAdapter() {
          @Override
          public boolean keyDown(int code) {
            heard.append(code);
            return true;
          }
        };

    open(
        () -> {
          Gdx.input.setInputProcessor(own);
          return new WorldScreen(world) {
            @Override
            public void show() {
              super.show();
              Gdx.input.getInputProcessor().keyDown(62);
              Gdx.app.exit();
            }
          };
        });

    assertThat(heard).hasToString("62");
    assertThat(Gdx.input.getInputProcessor()).isSameAs(own);
  }

  @Test
  @DisabledOnOs(value = OS.MAC, disabledReason = "Asking first needs -XstartOnFirstThread")
  void aWindowOpensAfterTheDisplayModeWasAskedFor() {
    Lwjgl3ApplicationConfiguration.getDisplayMode();

    open(
        () ->
            new WorldScreen(world) {
              @Override
              public void render(float delta) {
                super.render(0.02f);
                Gdx.app.exit();
              }
            });

    assertThat(world.clock().tick()).isPositive();
  }

  private void drawOneOfEverything(Path folder) throws IOException {
    BufferedImage sheet = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    sheet.setRGB(0, 0, 2, 2, new int[] {0xff0000, 0x00ff00, 0x0000ff, 0xffffff}, 0, 2);
    Path file = folder.resolve("sheet.png");
    ImageIO.write(sheet, "png", file.toFile());
    AssetPath image = new AssetPath(file.toString());
    draw.setBackground(Color.rgb(0x000020));
    draw.pen()
        .image(image, Region.WHOLE, -30, 5, 10, 10)
        .image(image, new Region(1, 0, 1, 2), -5, 15, -10, -10)
        .image(new AssetPath("missing.png"), Region.WHOLE, 0, 10, 5, 5)
        .color(Color.rgb(0xffcc00))
        .fillPolygon(new float[] {10, 5, 30, 5, 30, 15, 25, 15, 25, 8, 10, 8})
        .width(8)
        .circle(-20, -8, 6)
        .dot(0, 0)
        .glow(8)
        .text("Orrery", -8, -10, 5);
    world.update(0);
  }

  private static void open(Supplier<WorldScreen> screen) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setWindowedMode(640, 360);
    window.disableAudio(true);
    GdxDesktop.open(window, screen);
  }

  private static void copyWindow(BufferedImage image) {
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    Pixmap window = Pixmap.createFromFrameBuffer(0, 0, width, height);
    for (int y = 0; y < 360; y++) {
      for (int x = 0; x < 640; x++) {
        image.setRGB(x, 359 - y, window.getPixel(x * width / 640, y * height / 360) >>> 8);
      }
    }
    window.dispose();
  }

  /** Counts the pixels that differ by more than the smoothing of an edge explains. */
  private static int unlikePixels(BufferedImage a, BufferedImage b) {
    int unlike = 0;
    for (int i = 0; i < 640 * 360; i++) {
      int first = a.getRGB(i % 640, i / 640);
      int second = b.getRGB(i % 640, i / 640);
      int most = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        most = Math.max(most, Math.abs((first >> shift & 0xff) - (second >> shift & 0xff)));
      }
      unlike += most > 150 ? 1 : 0;
    }
    return unlike;
  }
}
