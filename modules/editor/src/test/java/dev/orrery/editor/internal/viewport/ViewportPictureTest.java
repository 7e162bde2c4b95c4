package dev.orrery.editor.internal.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.editor.internal.viewport.ShapesGame.Poster;
import dev.orrery.physics.Collider;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewportPictureTest extends ViewportTestBase {
  @BeforeEach
  void hideTheGrid() {
    options.grid = false;
  }

  @Test
  void framingFitsAPictureAndAColliderThatLieFarFromTheirOrigins() {
    poster("far", 500, 500, 300, 0);
    viewport.frameSelection();
    assertFillsTheView(500, 500, 800, 800);

    create(Collider.class, 0, 0).setBox(0.2f, 0.2f).setCenter(-40, 7);
    viewport.frameSelection();
    assertFillsTheView(-40.1, 6.9, -39.9, 7.1);
  }

  @Test
  void aSceneIsFramedWithTheGamesViewOnlyIfTheGameAimsIt() {
    Poster poster = poster("sign", 0, 0, 2, 0);
    viewport.frameScene();
    assertFillsTheView(0, 0, 2, 2);
    assertThat(document.world().resource(DrawList.class).view().isPositioned()).isFalse();

    poster.aimsTheView = true; // At the very size that a view has anyway.
    viewport.frameScene();
    assertFillsTheView(-32, -18, 32, 18);
    assertThat(colorAt(32, 0)).as("the frame").isNotEqualTo(colorAt(31, 0));
  }

  @Test
  void aRememberedViewComesBack() {
    Point2D before = viewport.pixelOf(3, 4);
    Runnable back = viewport.rememberView();
    poster("far", 500, 500, 2, 0);
    viewport.frameScene();
    assertThat(viewport.pixelOf(3, 4)).isNotEqualTo(before);
    back.run();
    assertThat(viewport.pixelOf(3, 4)).isEqualTo(before);
  }

  @Test
  void aHandleHasADarkBorderOverABrightPicture() {
    select(poster("sky", -20, -20, 80, 0).owner(), create("pin", 20, 20));
    BufferedImage image = frame();
    // The handles stand between the two objects, in the middle of the viewport.
    int darkest =
        IntStream.rangeClosed(356, 364)
            .map(y -> image.getRGB(520, y) >> 16 & 0xff)
            .min()
            .orElseThrow();
    assertThat(darkest).isLessThan(160);
  }

  @Test
  void collidersAreShownInPlayOnlyWithTheSwitch() {
    poster("sign", -20, 0, 2, 0);
    create(Collider.class, 0, 0).setBox(10, 10);
    select();
    assertThat(colorAt(3, 3)).isNotEqualTo(colorAt(9, 9));
    document.play().start();
    assertThat(colorAt(3, 3)).isEqualTo(colorAt(9, 9));
    options.collidersInPlay = true;
    assertThat(colorAt(3, 3)).isNotEqualTo(colorAt(9, 9));
    document.play().stop();
    options.markers = false;
    assertThat(colorAt(3, 3)).isEqualTo(colorAt(9, 9));
  }

  @Test
  void aRememberedViewKeepsItsZoomWhileABarTakesRoom() {
    frame();
    Point2D before = viewport.pixelOf(3, 4);
    Runnable back = viewport.rememberView();
    viewport.setSize(960, 600);
    frame();

    back.run();
    viewport.setSize(960, 720);
    frame();

    assertThat(viewport.pixelOf(3, 4)).isEqualTo(before);
  }

  @Test
  void theGridsNumbersStayCloseTogetherAtAnyZoom() {
    for (double gridSize : new double[] {0, 0.5}) {
      options.gridSize = gridSize;
      Camera camera = new Camera(options);
      for (int i = 0; i < 30; i++) {
        assertThat(Grid.linesPerLabel(camera) * camera.cell() * camera.scale())
            .isBetween(80.0, 200.0);
        camera.zoom(i < 10 ? 1.3 : 0.7, new Point2D.Double());
      }
    }
  }

  @Test
  void theRoughPictureOfTooManyShapesStillShowsImages() {
    Poster poster = poster("sign", 0, 0, 8, 0);
    select();
    frame();
    DrawList list = document.world().resource(DrawList.class);
    Sketch sketch = new Sketch();
    poster.owner().transform().setRotationZ((float) Math.PI / 2);
    document.advance(0);
    sketch.draw(list, new View().setSize(16, 16), 16, 16);
    BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
    sketch.paintOnto(image.createGraphics());
    // Turned a quarter, the image fills the top left, and its transparent quarter is outermost.
    assertThat(
            new int[] {
              image.getRGB(6, 6), image.getRGB(1, 6), image.getRGB(1, 1), image.getRGB(9, 6)
            })
        .containsExactly(0xffff0000, 0xffff0000, 0xff000000, 0xff000000);
  }

  private void assertFillsTheView(double left, double bottom, double right, double top) {
    Point2D low = viewport.pixelOf(left, bottom);
    Point2D high = viewport.pixelOf(right, top);
    assertThat((low.getX() + high.getX()) / 2).isBetween(478.0, 482.0);
    assertThat((low.getY() + high.getY()) / 2).isBetween(358.0, 362.0);
    assertThat(Math.max((high.getX() - low.getX()) / 960, (low.getY() - high.getY()) / 720))
        .isBetween(0.6, 1.0);
  }
}
