package dev.orrery.draw.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Inject;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  /** Notes for each step whether the space bar was pressed, down and released. */
  static final class Game extends WorldModule {
    final List<String> seen = new ArrayList<>();
    @Inject Input input;

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add(
          "watch",
          step ->
              seen.add(
                  (input.wasPressed(KeyCode.SPACE) ? "P" : "")
                      + (input.isDown(KeyCode.SPACE) ? "D" : "")
                      + (input.wasReleased(KeyCode.SPACE) ? "R" : "")));
    }
  }

  private final World world =
      Guice.createInjector(new InputModule(), b -> WorldBinder.on(b).module(Game.class))
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final Input input = world.resource(Input.class);
  private final List<String> seen = world.module(Game.class).seen;
  private final FixedStepLoop loop = new FixedStepLoop(world, 1);

  @AfterEach
  void close() {
    world.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void aTapIsSeenExactlyOnceHoweverManyStepsItsFrameHas(int steps) {
    tap();
    loop.advance(steps);
    loop.advance(4 - steps);

    assertThat(seen).containsExactly("PD", "R", "", "");
  }

  @Test
  void twoTapsInOneFrameAreSeenByTwoSteps() {
    tap();
    tap();
    loop.advance(3);

    assertThat(seen).containsExactly("PD", "PDR", "R");
  }

  @Test
  void aHeldKeyIsPressedOnceThoughItRepeats() {
    for (int frame = 0; frame < 3; frame++) {
      input.press(KeyCode.SPACE);
      loop.advance(1);
    }
    input.releaseAll();
    loop.advance(1);

    assertThat(seen).containsExactly("PD", "D", "D", "R");
  }

  @Test
  void aPausedWorldTakesInput() {
    world.setPaused(true);
    tap();
    loop.advance(2);

    assertThat(seen).containsExactly("PD", "R");
  }

  @Test
  void thePointerMovesWhenTheNextStepBegins() {
    input.movePointer(3, 4);
    assertThat(input.pointerX()).isZero();

    loop.advance(1);

    assertThat(List.of(input.pointerX(), input.pointerY())).containsExactly(3f, 4f);
  }

  private void tap() {
    input.press(KeyCode.SPACE);
    input.release(KeyCode.SPACE);
  }
}
