package dev.orrery.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.badlogic.gdx.controllers.Controller;
import com.badlogic.gdx.controllers.ControllerMapping;
import com.badlogic.gdx.utils.Array;
import dev.orrery.draw.input.GamepadControl;
import dev.orrery.draw.input.Input;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GamepadFeedTest {
  /** Like the desktop's, it has no buttons for the triggers. */
  private static final ControllerMapping CODES =
      new ControllerMapping(0, 1, 2, 3, 0, 1, 2, 3, 4, 6, 9, -1, 10, -1, 7, 8, 11, 12, 13, 14) {};

  private final World world = WorldFactory.of(new GdxModule()).create(RunMode.SIMULATION);
  private final Input input = world.resource(Input.class);
  private final GamepadFeed feed = new GamepadFeed(input);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void buttonsSticksAndTriggersHaveTheirNames() {
    Controller pad = pad();
    when(pad.getButton(CODES.buttonY)).thenReturn(true);
    when(pad.getAxis(CODES.axisLeftY)).thenReturn(-1.00003f);
    when(pad.getAxis(CODES.axisRightX)).thenReturn(0.75f);
    when(pad.getAxis(5)).thenReturn(1f);

    assertThat(downAt(0, pad))
        .containsExactly(
            GamepadControl.NORTH,
            GamepadControl.RIGHT_TRIGGER,
            GamepadControl.LEFT_STICK_UP,
            GamepadControl.RIGHT_STICK_RIGHT);
    assertThat(input.gamepad(0).value(GamepadControl.RIGHT_STICK_RIGHT)).isEqualTo(0.75f);
  }

  @Test
  void aGamepadKeepsItsPlaceWhenAnotherIsUnplugged() {
    Controller first = pad();
    Controller second = pad();
    when(first.getButton(CODES.buttonA)).thenReturn(true);
    when(second.getButton(CODES.buttonB)).thenReturn(true);
    assertThat(downAt(0, first, second)).containsExactly(GamepadControl.SOUTH);

    assertThat(downAt(1, second)).containsExactly(GamepadControl.EAST);
    assertThat(input.gamepad(0).isConnected()).isFalse();
    assertThat(input.gamepad(0).wasReleased(GamepadControl.SOUTH)).isTrue();

    assertThat(downAt(0, second, first)).containsExactly(GamepadControl.SOUTH);
  }

  @Test
  void aGameThatAsksAboutNoGamepadDoesNotStartTheLibrary() {
    world.update(1);
    feed.poll(); // It would throw, since libGDX is not running.

    assertThat(input.usesGamepads()).isFalse();
  }

  private static Controller pad() {
    Controller pad = mock(Controller.class);
    when(pad.getMapping()).thenReturn(CODES);
    return pad;
  }

  private List<GamepadControl> downAt(int slot, Controller... connected) {
    feed.feed(Array.with(connected));
    world.update(1);
    return Stream.of(GamepadControl.values()).filter(input.gamepad(slot)::isDown).toList();
  }
}
