package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.google.inject.Guice;
import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InputFeedTest {
  private final World world =
      Guice.createInjector(new GdxModule())
          .getInstance(WorldFactory.class)
          .create(RunMode.SIMULATION);
  private final Input input = world.resource(Input.class);
  private final InputFeed feed = new InputFeed(input);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void everyKeyCanBePressedAndNoEventIsConsumed() {
    for (int code = 0; code <= Keys.MAX_KEYCODE; code++) {
      assertThat(feed.keyDown(code)).isFalse();
    }
    for (int button = Buttons.LEFT; button <= Buttons.FORWARD; button++) {
      assertThat(feed.touchDown(0, 0, 0, button)).isFalse();
    }

    assertThat(keysDownInTheNextStep()).containsExactly(KeyCode.values());
  }

  @Test
  void keysKeepTheirNames() {
    List.of(Keys.W, Keys.NUM_7, Keys.F12, Keys.SHIFT_RIGHT).forEach(feed::keyDown);

    assertThat(keysDownInTheNextStep())
        .containsExactly(KeyCode.W, KeyCode.DIGIT_7, KeyCode.F12, KeyCode.SHIFT);
  }

  @Test
  void thePointerIsGivenInWorldUnits() {
    feed.mouseMoved(192, 0);
    feed.locatePointer(new View().setCenter(100, 0), 256, 144);
    world.update(1);

    assertThat(List.of(input.pointerX(), input.pointerY())).containsExactly(116f, 18f);
  }

  private List<KeyCode> keysDownInTheNextStep() {
    world.update(1);
    return Arrays.stream(KeyCode.values()).filter(input::isDown).toList();
  }
}
