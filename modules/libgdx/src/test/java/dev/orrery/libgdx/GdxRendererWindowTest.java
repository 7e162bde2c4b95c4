package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.orrery.draw.Anchor;
import dev.orrery.draw.BlendMode;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Filtering;
import dev.orrery.draw.Pen;
import dev.orrery.draw.Region;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.draw.text.Typeface;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.libgdx.paint.GdxPainter;
import dev.orrery.world.AssetPath;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxRendererWindowTest {
  private static final int SIDE = 120;
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;
  private static final int BLACK = 0xff000000;

  private final DrawList list = new DrawList();
  private GdxRenderer renderer;
  @TempDir Path folder;

  @Test
  void tilesShowNeitherTheirNeighboursNorSeamsAtAnyZoom() {
    int[] sheet = new int[48 * 48];
    Arrays.setAll(sheet, i -> i % 48 / 16 == 1 && i / 48 / 16 == 1 ? GREEN : RED);
    AssetPath image = write("sheet", 48, sheet);
    inWindow(
        () -> {
          for (Filtering filtering : Filtering.values()) {
            list.clear();
            Pen pen = list.pen().filtering(filtering);
            for (int i = 0; i < 900; i++) {
              pen.image(
                  image,
                  new Region(16, 16, 16, 16),
                  i % 30 - 15,
                  Math.floorDiv(i, 30) - 15,
                  1,
                  1,
                  i % 2 == 0,
                  i % 3 == 0,
                  i % 5 == 0);
            }
            for (int i = 0; i < 40; i++) {
              float size = i == 0 ? 8 : 2 + i * 0.41f;
              list.view()
                  .setSize(size, size)
                  .setCenter(0.5f, i * 0.013f)
                  .setRotation(i % 4 == 3 ? i : 0);
              assertThat(IntStream.of(shown()).distinct())
                  .as(filtering + " " + i)
                  .containsOnly(GREEN);
            }
          }
        });
  }

  @Test
  void greyImagesFiltersKeysAndBlendModesLookAsInJava2d() {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 100);
    AssetPath colors = write("colors", 2, RED, GREEN, 0x80ffffff, BLUE);
    list.view().setSize(4, 4);
    Pen pen = list.pen().image(write("grey", grey), Region.WHOLE, -2, -2, 4, 4);
    for (BlendMode mode : BlendMode.values()) {
      pen.blend(mode).color(1, 0.8f, 1, 0.7f).image(colors, Region.WHOLE, -2, 0, 1, 1);
      pen.fillRectangle(-2, 1, 1, 1).at(List.of(BlendMode.values()).indexOf(mode) + 1, 0, 0, 1);
    }
    list.pen()
        .filtering(Filtering.LINEAR)
        .image(colors, new Region(0, 0, 2, 1), -2, -1, 2, 1)
        .image(write("edge", 2, 0xffffffff, 0), Region.WHOLE, -2, -2, 2, 1)
        .filtering(Filtering.NEAREST)
        .colorKey(Color.rgb(RED))
        .image(colors, Region.WHOLE, 0, -1, 1, 1, true, false, true);

    inWindow(() -> assertThat(pixelsUnlikeJava2d(4)).isZero());
  }

  @Test
  void textInARealFontLooksAsInJava2dAlsoWhenTheGlyphsOverflowTheirTexture() {
    Pen pen = list.pen().font(Typeface.system("DejaVu Sans")).align(Anchor.CENTER);
    pen.measure("", 1);
    assumeTrue(list.assets().problems().isEmpty(), "DejaVu Sans is not installed");
    list.view().setSize(SIDE, SIDE);
    pen.text("Añ Жλ", 0, 30, 20);
    // Each size is another set of glyphs, and together they are more than the texture holds.
    for (int size = 200; size < 360; size += 20) {
      pen.color(1, 1, 1, 0).text("WMQ@ABCDEFGHKNOPRSUVXYZ", 0, 0, size);
    }
    pen.color(Color.WHITE).text("سلام", 0, -20, 30);

    inWindow(
        () -> {
          assertThat(IntStream.of(shown()).filter(pixel -> pixel == 0xffffffff).count())
              .isGreaterThan(200);
          assertThat(pixelsUnlikeJava2d(150)).isLessThan(10);
        });
  }

  @Test
  void anImageTooWideForTheCardIsShownAndIsAProblem() {
    inWindow(
        () -> {
          IntBuffer max = BufferUtils.newIntBuffer(16);
          Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, max);
          int[] row = new int[max.get(0) + 100];
          Arrays.fill(row, GREEN);
          list.pen().image(write("wide", row.length, row), Region.WHOLE, -50, -50, 100, 100);

          assertThat(IntStream.of(shown()).distinct()).containsOnly(GREEN);
          assertThat(list.assets().problems())
              .singleElement()
              .asString()
              .contains("graphics card takes " + max.get(0));
        });
  }

  @Test
  void aPainterDrawsBetweenLayersWithItsOwnShaderAndLeavesNoTrace() {
    AssetPath red = write("red", 1, RED);
    list.view().setSize(4, 4);
    inWindow(
        () -> {
          ShaderProgram swap =
              new ShaderProgram(
                  "attribute vec4 a_position; uniform mat4 u_projTrans; void main() { gl_Position = u_projTrans * a_position; }",
                  "uniform sampler2D u_texture; void main() { gl_FragColor = texture2D(u_texture, vec2(0.5)).grba; }");
          GdxPainter painter =
              canvas -> {
                canvas.batch().setShader(swap);
                canvas.batch().draw(canvas.texture(red), 0, 0, 2, 2);
                canvas.batch().end();
                Gdx.gl.glViewport(0, 0, 1, 1);
              };
          list.pen().layer(2).image(red, Region.WHOLE, 1, 1, 1, 1);
          list.pen().layer(1).at(0, 0, 0, 1).paint(painter);
          list.pen().color(Color.rgb(BLUE)).fillRectangle(-2, -2, 4, 4);

          int[] shown = shown();

          assertThat(List.of(at(shown, 15, 105), at(shown, 75, 45), at(shown, 105, 15)))
              .containsExactly(BLUE, GREEN, RED);
          swap.dispose();
        });
  }

  @Test
  void aListCanBeShownInAPartOfTheWindow() {
    list.pen().color(Color.rgb(GREEN)).fillRectangle(0, -500, 500, 1000);
    inWindow(
        () -> {
          int[] shown = shown(() -> renderer.render(list, list.view(), 20, 0, 60, 30));

          assertThat(IntStream.of(shown).filter(pixel -> pixel == GREEN).count())
              .isEqualTo(30 * 30);
          assertThat(List.of(at(shown, 49, 119), at(shown, 50, 119), at(shown, 79, 90)))
              .containsExactly(BLACK, GREEN, GREEN);
        });
  }

  @Test
  void aTextureIsReplacedOnAReloadAndFreedOnARelease() {
    AssetPath image = write("image", 1, RED);
    List<Texture> used = new ArrayList<>();
    list.pen()
        .image(image, Region.WHOLE, -50, -50, 100, 100)
        .paint((GdxPainter) canvas -> used.add(canvas.texture(image)));
    inWindow(
        () -> {
          list.assets().load(image);
          write("image", 1, BLUE);
          assertThat(shown()[0]).isEqualTo(RED);

          list.assets().reload(image);
          assertThat(shown()[0]).isEqualTo(BLUE);

          list.assets().release(image);
          list.clear();
          shown();
          assertThat(used).extracting(Texture::getTextureObjectHandle).containsExactly(0, 0);
        });
  }

  private void inWindow(Runnable test) {
    assumeTrue(GdxDesktop.hasDisplay(), "There is no display");
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setWindowedMode(SIDE, SIDE);
    window.disableAudio(true);
    List<Runnable> left = new ArrayList<>(List.of(test));
    GdxDesktop.open(
        window,
        () ->
            new ScreenAdapter() {
              @Override
              public void render(float delta) {
                if (!left.isEmpty()) {
                  renderer = new GdxRenderer();
                  left.remove(0).run();
                  renderer.dispose();
                  Gdx.app.exit();
                }
              }
            });
    assertThat(left).isEmpty();
  }

  private int[] shown() {
    return shown(() -> renderer.render(list, list.view(), 0, 0, SIDE, SIDE));
  }

  /** Draws into a frame buffer, whose size does not depend on the display's density. */
  private static int[] shown(Runnable drawing) {
    FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
    buffer.begin();
    ScreenUtils.clear(0, 0, 0, 1);
    drawing.run();
    Pixmap read = Pixmap.createFromFrameBuffer(0, 0, SIDE, SIDE);
    buffer.end();
    buffer.dispose();
    int[] pixels = new int[SIDE * SIDE];
    Arrays.setAll(pixels, i -> BLACK | read.getPixel(i % SIDE, SIDE - 1 - i / SIDE) >>> 8);
    read.dispose();
    return pixels;
  }

  private long pixelsUnlikeJava2d(int tolerance) {
    int[] expected =
        new Java2dRenderer().toImage(list, SIDE, SIDE).getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
    int[] shown = shown();
    return IntStream.range(0, shown.length)
        .filter(
            i ->
                IntStream.of(0, 8, 16)
                    .anyMatch(
                        shift ->
                            Math.abs((shown[i] >> shift & 0xff) - (expected[i] >> shift & 0xff))
                                > tolerance))
        .count();
  }

  private static int at(int[] pixels, int x, int y) {
    return pixels[y * SIDE + x];
  }

  private AssetPath write(String name, int width, int... argb) {
    BufferedImage image =
        new BufferedImage(width, argb.length / width, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, image.getHeight(), argb, 0, width);
    return write(name, image);
  }

  private AssetPath write(String name, BufferedImage image) {
    Path file = folder.resolve(name + ".png");
    try {
      ImageIO.write(image, "png", file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new AssetPath(file.toString());
  }
}
