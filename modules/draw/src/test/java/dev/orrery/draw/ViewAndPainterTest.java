package dev.orrery.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewAndPainterTest {
  private final DrawList list = new DrawList();

  @Test
  void aPainterSeesTheViewThatIsRenderedInItsPensCoordinates() {
    View editors = new View().setCenter(110, 20).setSize(8, 8);

    assertThat(seen(list.pen(), editors, 200, 100)).isEqualTo(new Area(102, 16, 118, 24));
    assertThat(seen(list.pen().at(100, 0, 0, 2), editors, 200, 100))
        .isEqualTo(new Area(1, 8, 9, 12));
  }

  @Test
  void aPainterDrawsAtItsPlaceInTheOrderWithItsPensSettings() {
    list.pen().layer(2).color(Color.rgb(3)).dot(0, 0);
    list.pen().layer(1).color(Color.rgb(2)).at(1, 0, 0, 1).paint((pen, visible) -> pen.dot(1, 0));
    list.pen().color(Color.rgb(1)).dot(0, 0);

    List<RecordingSurface.Call> calls = RecordingSurface.render(list);

    assertThat(calls).extracting(call -> call.argb() & 0xff).containsExactly(1, 2, 3);
    assertThat(calls.get(1).points()).containsExactly(680f, 360f);
  }

  @Test
  void aPainterThatUsesAnotherPenIsToldSoAndTheListStaysUsable() {
    Pen outer = list.pen();
    outer.paint((pen, visible) -> outer.dot(0, 0));
    assertThatIllegalStateException()
        .isThrownBy(() -> RecordingSurface.render(list))
        .withMessageContaining("the pen that it is given");

    list.clear();
    outer.paint((pen, visible) -> pen.layer(1));
    assertThatIllegalStateException()
        .isThrownBy(() -> RecordingSurface.render(list))
        .withMessageContaining("cannot change its layer");
  }

  @Test
  void boundsHoldInAWindowOfAnyShape() {
    View view = new View().setCenter(-50, 500).setSize(10, 10).setBounds(new Area(0, 0, 30, 100));

    assertThat(seen(list.pen(), view, 200, 100)).isEqualTo(new Area(0, 90, 20, 100));
    assertThat(seen(list.pen(), view, 400, 100)).isEqualTo(new Area(-5, 90, 35, 100));
  }

  @Test
  void aSnappedViewZoomsAndMovesByWholePixels() {
    View view =
        new View().setCenter(0.013f, 0.4f).setSize(20, 11).setPixelSnap(true).setPixelsPerUnit(16);

    assertThat(view.toPixels(1111, 701, new Matrix3x2f()).get(new float[6]))
        .containsExactly(new float[] {48, 0, 0, -48, 555, 370}, within(0f));
    assertThat(view.toPixels(160, 88, new Matrix3x2f()).m00).isEqualTo(8);
  }

  @Test
  void layersThatAreNoLongerUsedAreDroppedAndTheirPensStillWork() {
    Pen resting = list.pen().layer(-1).color(Color.rgb(1));
    resting.dot(0, 0);
    Pen restless = list.pen().color(Color.rgb(2));
    for (int frame = 0; frame < 1000; frame++) {
      list.clear();
      restless.layer(frame).dot(0, 0);
    }
    resting.dot(0, 0);

    assertThat(list.layerCount()).isLessThan(4);
    assertThat(RecordingSurface.render(list))
        .extracting(call -> call.argb() & 0xff)
        .containsExactly(1, 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWorldDropsUnusedLayersInStepsAndInFrames(boolean frames) {
    try (World world = WorldFactory.of(new DrawModule()).create(RunMode.SIMULATION)) {
      DrawList draw = world.resource(DrawList.class);
      Pen pen = draw.pen();
      for (int step = 0; step < 100; step++) {
        pen.layer(step).dot(0, 0);
        world.update(1);
        if (frames) {
          world.present(0, 1);
        }
      }

      assertThat(draw.layerCount()).isLessThan(4);
      assertThat(RecordingSurface.render(draw)).hasSize(1);
    }
  }

  private Area seen(Pen with, View view, int width, int height) {
    List<Area> seen = new ArrayList<>();
    list.clear();
    with.paint(
        (pen, at) ->
            seen.add(
                new Area(
                    round(at.left()), round(at.bottom()), round(at.right()), round(at.top()))));
    list.render(new RecordingSurface(), view, width, height);
    return seen.get(0);
  }

  private static float round(float value) {
    return Math.round(value * 100) / 100f;
  }
}
