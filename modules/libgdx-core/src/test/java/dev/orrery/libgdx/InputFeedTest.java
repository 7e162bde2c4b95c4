package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.badlogic.gdx.Graphics;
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

    assertThat(feed.scrolled(0, 1)).isFalse();
    assertThat(feed.scrolled(0, -1)).isFalse();
    assertThat(feed.keyTyped('a')).isFalse();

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
    feed.locatePointer(new View().setCenter(100, 0), ScreenArea.WHOLE, window(256, 144, 1));
    world.update(1);

    assertThat(List.of(input.pointerX(), input.pointerY())).containsExactly(116f, 18f);
  }

  @Test
  void thePointerIsMappedThroughTheAreaOnADenseDisplay() {
    feed.mouseMoved(448, 144); // The top edge of the lower right quarter, three quarters across.
    feed.locatePointer(new View(), new ScreenArea(0.5f, 0, 0.5f, 0.5f), window(512, 288, 2));
    world.update(1);

    assertThat(List.of(input.pointerX(), input.pointerY())).containsExactly(16f, 18f);
  }

  @Test
  void clicksAndTheWheelCountOnlyInsideTheAreaButAReleaseAnywhere() {
    feed.locatePointer(new View(), new ScreenArea(0.5f, 0, 0.5f, 0.5f), window(512, 288, 1));

    feed.touchDown(300, 143, 0, Buttons.LEFT);
    feed.scrolled(0, 1);
    feed.touchDown(255, 200, 0, Buttons.MIDDLE);
    feed.touchDown(256, 144, 0, Buttons.RIGHT);
    assertThat(keysDownInTheNextStep()).containsExactly(KeyCode.POINTER_RIGHT);

    feed.touchUp(0, 0, 0, Buttons.RIGHT);
    assertThat(keysDownInTheNextStep()).isEmpty();
  }

  @Test
  void anAreaInPixelsIsRefused() {
    assertThatThrownBy(() -> new WorldScreen(world).setArea(0, 0, 640, 360))
        .hasMessageContaining("fractions of the window");
  }

  @Test
  void releasingOneShiftLeavesTheOtherDown() {
    feed.keyDown(Keys.SHIFT_LEFT);
    feed.keyDown(Keys.SHIFT_RIGHT);
    world.update(1);

    feed.keyUp(Keys.SHIFT_LEFT);
    assertThat(keysDownInTheNextStep()).containsExactly(KeyCode.SHIFT);
    feed.keyUp(Keys.SHIFT_RIGHT);
    assertThat(keysDownInTheNextStep()).isEmpty();
  }

  @Test
  void aShiftThatWasLetGoUnseenDoesNotKeepTheOtherDown() {
    feed.keyDown(Keys.SHIFT_LEFT);
    world.update(1);
    feed.releaseAll();
    feed.keyDown(Keys.SHIFT_RIGHT);
    world.update(1);
    feed.keyUp(Keys.SHIFT_RIGHT);

    assertThat(keysDownInTheNextStep()).isEmpty();
  }

  private static Graphics window(int width, int height, int density) {
    Graphics window = mock(Graphics.class);
    when(window.getWidth()).thenReturn(width);
    when(window.getHeight()).thenReturn(height);
    when(window.getBackBufferWidth()).thenReturn(width * density);
    when(window.getBackBufferHeight()).thenReturn(height * density);
    return window;
  }

  private List<KeyCode> keysDownInTheNextStep() {
    world.update(1);
    return Arrays.stream(KeyCode.values()).filter(input::isDown).toList();
  }
}
