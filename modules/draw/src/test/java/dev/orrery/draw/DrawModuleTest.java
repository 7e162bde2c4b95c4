package dev.orrery.draw;

import static dev.orrery.draw.RecordingSurface.render;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dev.orrery.draw.RecordingSurface.Call;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.Update;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DrawModuleTest {
  static final class Painter extends WorldModule {
    void paint(Phase phase, Update body) {
      Schedule schedule = schedule();
      schedule.add(phase.name(), body).in(phase);
    }
  }

  private final World world =
      Guice.createInjector(
              new DrawModule(), new DrawModule(), b -> WorldBinder.on(b).module(Painter.class))
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final DrawList list = world.resource(DrawList.class);
  private final Painter painter = world.module(Painter.class);
  private final Pen pen = list.pen();
  private final FixedStepLoop loop = new FixedStepLoop(world, 1);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void theLastStepsDrawingShowsOnceWithThreeStepsInAFrameOrNone() {
    painter.paint(Phase.PRE_ASYNC, step -> pen.width((float) world.clock().tick()).dot(0, 0));
    painter.paint(Phase.PRESENT, frame -> pen.width(100).dot(0, 0));

    loop.advance(3);
    assertThat(render(list)).extracting(Call::width).containsExactly(3f, 100f);
    loop.advance(0.1);
    assertThat(render(list)).extracting(Call::width).containsExactly(3f, 100f);
    loop.advance(1);
    assertThat(render(list)).extracting(Call::width).containsExactly(4f, 100f);
  }

  @Test
  void whatIsDrawnBetweenStepsShowsForOneStep() {
    loop.advance(1);
    pen.dot(0, 0);

    loop.advance(1);
    assertThat(render(list)).hasSize(1);
    loop.advance(1);
    assertThat(render(list)).isEmpty();
  }

  @Test
  void updatesThatAlwaysRunDrawInTheEditor() {
    painter.paint(Phase.POST_TRANSFORM, step -> pen.dot(0, 0));
    world.setRunMode(RunMode.EDITOR);

    loop.advance(1);

    assertThat(render(list)).hasSize(1);
  }

  @Test
  void drawingInAsyncIsRefused() {
    painter.paint(Phase.ASYNC, step -> pen.dot(0, 0));

    assertThatThrownBy(() -> world.update(1)).rootCause().hasMessageContaining("step.defer");
  }

  @Test
  void drawingDeferredFromAsyncShows() {
    painter.paint(Phase.ASYNC, step -> step.defer(() -> pen.dot(0, 0)));

    world.update(1);

    assertThat(render(list)).hasSize(1);
  }
}
