package dev.orrery.draw;

import static dev.orrery.draw.RecordingSurface.render;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.orrery.draw.RecordingSurface.Call;
import dev.orrery.world.AssetPath;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class DrawListTest {
  private final DrawList list = new DrawList();

  @Test
  void theWorldIsSeenThroughTheViewWithYUp() {
    list.view().setCenter(10, 0).setSize(128, 72);
    list.pen().line(10, 0, 11, 2);

    assertThat(render(list).get(0).points()).containsExactly(640f, 360f, 650f, 340f);
  }

  @Test
  void aTurnedViewTurnsTheWorldTheOtherWay() {
    list.view().setRotation((float) Math.PI / 2);
    list.pen().dot(0, 1);

    assertThat(render(list).get(0).points()).containsExactly(660f, 360f);
  }

  @Test
  void aWindowOfAnotherShapeShowsMoreAndStretchesNothing() {
    list.pen().rectangle(-32, -18, 64, 36);

    assertThat(render(list, 640, 640).get(0).points())
        .containsExactly(0f, 500f, 640f, 500f, 640f, 140f, 0f, 140f);
  }

  @Test
  void screenPensKeepToTheirCornerAndScaleWithTheWindow() {
    list.view().setCenter(500, 500);
    list.screenPen(Anchor.TOP_RIGHT).width(3).dot(-10, -20);

    assertThat(render(list, 2560, 2000))
        .containsExactly(new Call("dot", -1, 6, List.of(2540f, 40f)));
  }

  @Test
  void layersComeInOrderAndTheScreenCoversTheWorld() {
    list.screenPen(Anchor.CENTER).layer(Integer.MIN_VALUE).width(5).dot(0, 0);
    list.pen().layer(Integer.MAX_VALUE).width(4).dot(0, 0);
    list.pen().width(2).dot(0, 0).layer(-1).width(1).dot(0, 0);
    list.pen().width(3).dot(0, 0);

    assertThat(render(list)).extracting(Call::width).containsExactly(1f, 2f, 3f, 4f, 5f);
  }

  @Test
  void pensDoNotAffectEachOther() {
    Pen red = list.pen().color(Color.rgb(0xff0000));
    list.pen().color(Color.BLACK).at(5, 5, 1, 2);
    red.dot(0, 0);

    assertThat(render(list))
        .containsExactly(new Call("dot", 0xffff0000, 1.5f, List.of(640f, 360f)));
  }

  @Test
  void aTransformCanFlipAndStretch() {
    list.pen().at(new Matrix4f().translation(1, 0, 9).scale(-2, 1, 1)).circle(1, 0, 1);

    Call ellipse = render(list).get(0);
    assertThat(ellipse.least(0)).isCloseTo(580, within(0.5f));
    assertThat(ellipse.most(0)).isCloseTo(660, within(0.5f));
    assertThat(ellipse.most(1)).isCloseTo(380, within(0.5f));
  }

  @Test
  void whatIsOutOfSightOrNotFiniteNeverReachesTheBackEnd() {
    list.pen().dot(100, 0).line(0, 0, Float.NaN, 1).circle(0, 0, Float.POSITIVE_INFINITY);
    list.pen().polygon(new float[0]).line(-100, 0, 100, 0);

    assertThat(render(list)).extracting(Call::kind).containsExactly("line");
  }

  @Test
  void textIsPlacedByTheChosenPoint() {
    list.screenPen(Anchor.CENTER).align(Anchor.TOP_RIGHT).text("LL\nL", 0, 0, 60);

    assertThat(render(list))
        .extracting(Call::points)
        .containsExactly(
            List.of(540f, 360f, 540f, 420f, 580f, 420f),
            List.of(600f, 360f, 600f, 420f, 640f, 420f),
            List.of(600f, 468f, 600f, 528f, 640f, 528f));
  }

  @Test
  void everyPrintableAsciiCharacterLooksDifferent() {
    Set<List<Call>> looks = new HashSet<>();
    for (char letter = ' '; letter <= '~'; letter++) {
      looks.add(look(String.valueOf(letter)));
    }

    assertThat(looks).hasSize(95).doesNotContain(look("漢"));
    assertThat(look("Éñ")).isEqualTo(look("En"));
  }

  @Test
  void aShapeWithHalfAPointIsRefusedAndLeavesTheListUsable() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> list.pen().polygon(new float[5]))
        .withMessageContaining("5 numbers");
    list.pen().dot(0, 0);

    assertThat(render(list)).hasSize(1);
  }

  @Test
  void anEmptyViewIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> list.view().setSize(0, 1))
        .withMessageContaining("positive, finite");
  }

  @Test
  void aSteadyFrameOfManyParticlesAllocatesNothing() {
    Pen pen = list.pen();
    CountingSurface surface = new CountingSurface();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int frame = 0; frame < 5; frame++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      list.clear();
      for (int i = 0; i < 100_000; i++) {
        pen.color(1, 1, 1, i / 1e5f).dot(i % 30, i % 17);
      }
      pen.circle(0, 0, 3).text("SCORE", 0, 0, 1);
      list.render(surface, list.view(), 1280, 720);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(surface.dots).isEqualTo(500_000);
    assertThat(least).isZero();
  }

  private List<Call> look(String text) {
    list.clear();
    list.pen().text(text, 0, 0, 3);
    return render(list);
  }

  private static final class CountingSurface implements Surface {
    int dots;

    @Override
    public void stroke(float[] xy, int count, boolean closed, float width, float glow, int argb) {}

    @Override
    public void fill(float[] points, int count, int argb) {}

    @Override
    public void dot(float x, float y, float size, int argb) {
      dots++;
    }

    @Override
    public void image(AssetPath image, Region region, float[] corners, int argb) {}
  }
}
