package dev.orrery.draw.input;

import static dev.orrery.draw.input.GamepadControl.LEFT_STICK_LEFT;
import static dev.orrery.draw.input.GamepadControl.LEFT_STICK_RIGHT;
import static dev.orrery.draw.input.GamepadControl.SOUTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ActionsTest {
  private static final ActionMap MAP =
      ActionMap.builder()
          .action("jump", KeyCode.SPACE, KeyCode.W, KeyCode.WHEEL_UP, SOUTH)
          .axis(
              "move",
              List.of(KeyCode.LEFT, LEFT_STICK_LEFT),
              List.of(KeyCode.RIGHT, LEFT_STICK_RIGHT))
          .action("pause", KeyCode.ESCAPE)
          .pointer(-10, 0, 30, 20)
          .build();

  private final Injector injector = Guice.createInjector(new ActionsModule(MAP));
  private final World world = injector.getInstance(WorldFactory.class).create(RunMode.SIMULATION);
  private final Input input = world.resource(Input.class);
  private final Actions actions = world.resource(Actions.class);
  private final Bindings bindings = injector.getInstance(Bindings.class);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void anActionStaysDownUntilItsLastControlIsLetGo() {
    input.press(KeyCode.SPACE);
    assertThat(jumpIn(2)).isEqualTo("Pd");
    input.gamepad(3).setValue(SOUTH, 1);
    assertThat(jumpIn(1)).isEqualTo("d");
    input.release(KeyCode.SPACE);
    assertThat(jumpIn(1)).isEqualTo("d");
    input.gamepad(3).disconnect();
    assertThat(jumpIn(2)).isEqualTo("R.");
  }

  @Test
  void twoTapsBetweenStepsAreTwoPresses() {
    tap(KeyCode.SPACE);
    tap(KeyCode.SPACE);

    assertThat(jumpIn(5)).isEqualTo("PRPR.");
  }

  @Test
  void aKeyThatIsLetGoAndPressedBetweenStepsIsANewPress() {
    input.press(KeyCode.SPACE);
    world.update(1);
    input.release(KeyCode.SPACE);
    input.press(KeyCode.SPACE);

    assertThat(jumpIn(3)).isEqualTo("RPd");
  }

  @Test
  void fractionsOfTheWheelAddUpToATap() {
    input.turnWheel(0, 0.5f);
    assertThat(jumpIn(1)).isEqualTo(".");
    input.turnWheel(0, 0.5f);
    assertThat(jumpIn(3)).isEqualTo("PR.");
  }

  @Test
  void anAxisFollowsKeysAndAStickBeyondItsDeadZone() {
    input.gamepad(0).setValue(LEFT_STICK_LEFT, 0.19f);
    assertThat(move()).isZero();
    input.gamepad(0).setValue(LEFT_STICK_LEFT, 0.6f);
    assertThat(move()).isCloseTo(-0.5f, within(0.005f));
    input.press(KeyCode.LEFT);
    assertThat(move()).isEqualTo(-1);
    input.press(KeyCode.RIGHT);
    assertThat(move()).isZero();
    input.releaseAll();
    tap(KeyCode.RIGHT);
    assertThat(List.of(move(), move())).containsExactly(1f, 0f);
  }

  @Test
  void aStickThatTremblesHalfWayIsPressedOnce() {
    Gamepad pad = input.gamepad(0);
    for (float value : new float[] {0.51f, 0.49f, 0.51f}) {
      pad.setValue(SOUTH, value);
    }

    assertThat(jumpIn(3)).isEqualTo("Pdd");
    assertThat(pad.isConnected()).isTrue();
    assertThat(pad.value(SOUTH)).isEqualTo(0.51f);
  }

  @Test
  void thePointerIsKeptWithinItsArea() {
    input.movePointer(-3.25f, 99);
    world.update(1);

    assertThat(actions.pointerX()).isCloseTo(-3.25f, within(0.001f));
    assertThat(actions.pointerY()).isEqualTo(20);
  }

  @Test
  void aFedInputReplacesTheDevicesForOneStep() {
    input.press(KeyCode.RIGHT);
    actions.feed(0, MAP.withAxis(0, "move", -1));
    actions.feed(1, MAP.withDown(0, "jump"));

    assertThat(move()).isEqualTo(-1);
    assertThat(actions.player(1).wasPressed("jump")).isTrue();
    assertThat(move()).isEqualTo(1);
    assertThat(actions.player(1).wasReleased("jump")).isTrue();
  }

  @Test
  void theBitsOfAnInputAreThoseThatRecordingsHave() {
    long value = MAP.withAxis(MAP.withDown(MAP.withDown(0, "jump"), "pause"), "move", -1);

    assertThat(value).isEqualTo(0b1_10000001_1L);
    assertThat(MAP.withPointer(0, 30, 0)).isEqualTo(0x8001_7fffL << 10);
    assertThat(MAP.axis(0b10000000_0, "move")).isEqualTo(-1);
  }

  @Test
  void theKeyThatClosesAMenuDoesNotAlsoJump() {
    input.press(KeyCode.ESCAPE);
    world.update(1);
    world.setPaused(true);
    world.update(1);
    assertThat(actions.wasPressed("pause")).isFalse();

    input.press(KeyCode.SPACE);
    assertThat(jumpIn(1)).isEqualTo("P");
    world.setPaused(false);
    assertThat(jumpIn(2)).isEqualTo("..");
    assertThat(actions.wasPressed("pause")).isFalse();

    input.release(KeyCode.SPACE);
    world.update(1);
    input.press(KeyCode.SPACE);
    assertThat(jumpIn(1)).isEqualTo("P");
  }

  @Test
  void aNewBindingIgnoresThePressThatChoseIt() {
    input.press(KeyCode.J);
    world.update(1);
    bindings.setControls("jump", List.of(input.firstPressed()));
    tap(KeyCode.SPACE);
    assertThat(jumpIn(2)).isEqualTo("..");

    input.release(KeyCode.J);
    input.press(KeyCode.J);
    assertThat(jumpIn(2)).isEqualTo("Pd");
  }

  @Test
  void twoPlayersAtOneMachineHaveAGamepadEach() {
    Bindings second = new Bindings(MAP);
    second.setGamepad(1);
    bindings.setGamepad(0);
    ActionReader reader = new ActionReader(input, second);

    input.gamepad(1).setValue(SOUTH, 1);

    assertThat(MAP.isDown(reader.read(), "jump")).isTrue();
    assertThat(jumpIn(1)).isEqualTo(".");
  }

  @Test
  void mistakesNameTheirFix() {
    assertThatThrownBy(() -> actions.isDown("move"))
        .hasMessage(
            "There is no action \"move\". The ActionMap has the actions [jump, pause] and the axes [move].");
    assertThatThrownBy(() -> bindings.controls("move")).hasMessageContaining("move-, move+");
    assertThatThrownBy(() -> actions.feed(8, 0)).hasMessageContaining("from 0 to 7");
    assertThatThrownBy(() -> input.gamepad(0).setValue(SOUTH, -1))
        .hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> ActionMap.builder().action("a").action("a"))
        .hasMessageContaining("declared twice");
    assertThatThrownBy(() -> ActionMap.builder().action("a=b")).hasMessageContaining("letters");
    assertThatThrownBy(() -> Guice.createInjector(new InputModule()).getInstance(Bindings.class))
        .hasMessageContaining("install(new ActionsModule(map))");
  }

  @Test
  void allSixtyFourBitsCanBeUsedAndNoMore() {
    ActionMap.Builder builder = ActionMap.builder();
    for (int i = 0; i < 8; i++) {
      builder.axis("axis" + i, List.of(), List.of());
    }
    ActionMap full = builder.build();

    assertThat(full.axis(full.withAxis(0, "axis7", -1), "axis7")).isEqualTo(-1);
    assertThatThrownBy(() -> builder.action("more")).hasMessageContaining("64 bits");
  }

  private void tap(KeyCode key) {
    input.press(key);
    input.release(key);
  }

  private float move() {
    world.update(1);
    return actions.axis("move");
  }

  /** Runs steps, and gives a letter for each: Pressed, down, Released, or a dot. */
  private String jumpIn(int steps) {
    StringBuilder seen = new StringBuilder();
    for (int i = 0; i < steps; i++) {
      world.update(1);
      if (actions.isDown("jump")) {
        seen.append(actions.wasPressed("jump") ? 'P' : 'd');
      } else {
        seen.append(actions.wasReleased("jump") ? 'R' : '.');
      }
    }
    return seen.toString();
  }
}
