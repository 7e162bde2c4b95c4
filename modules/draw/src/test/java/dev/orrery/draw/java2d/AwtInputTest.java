package dev.orrery.draw.java2d;

import static java.awt.event.KeyEvent.KEY_LOCATION_LEFT;
import static java.awt.event.KeyEvent.KEY_LOCATION_NUMPAD;
import static java.awt.event.KeyEvent.KEY_LOCATION_RIGHT;
import static java.awt.event.KeyEvent.KEY_PRESSED;
import static java.awt.event.KeyEvent.KEY_RELEASED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.InputModule;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AwtInputTest {
  @SuppressWarnings("serial")
  private static final class Canvas extends Component {
    void receive(AWTEvent event) {
      processEvent(event);
    }
  }

  private final World world = WorldFactory.of(new InputModule()).create(RunMode.SIMULATION);
  private final Input input = world.resource(Input.class);
  private final Canvas canvas = new Canvas();
  private final View view = new View();
  private final AwtInput feed = AwtInput.attach(canvas, input, () -> view);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void releasingOneShiftLeavesTheOtherDown() {
    key(KEY_PRESSED, KeyEvent.VK_SHIFT, KEY_LOCATION_LEFT);
    key(KEY_PRESSED, KeyEvent.VK_SHIFT, KEY_LOCATION_RIGHT);
    world.update(1);

    key(KEY_RELEASED, KeyEvent.VK_SHIFT, KEY_LOCATION_LEFT);
    assertThat(down()).containsExactly(KeyCode.SHIFT);
    key(KEY_RELEASED, KeyEvent.VK_SHIFT, KEY_LOCATION_RIGHT);
    assertThat(down()).isEmpty();
  }

  @Test
  void theNumpadIsTheSameKeyWithAndWithoutNumLock() {
    key(KEY_PRESSED, KeyEvent.VK_HOME, KEY_LOCATION_NUMPAD);
    assertThat(down()).containsExactly(KeyCode.NUMPAD_7);
    key(KEY_RELEASED, KeyEvent.VK_NUMPAD7, KEY_LOCATION_NUMPAD);
    assertThat(down()).isEmpty();
  }

  @Test
  void keysAreLetGoWhenTheFocusIsLostAndWhenTheFeedCloses() {
    key(KEY_PRESSED, KeyEvent.VK_ALT, KEY_LOCATION_LEFT);
    assertThat(down()).containsExactly(KeyCode.ALT);
    canvas.receive(new FocusEvent(canvas, FocusEvent.FOCUS_LOST));
    assertThat(down()).isEmpty();

    key(KEY_PRESSED, KeyEvent.VK_ALT, KEY_LOCATION_LEFT);
    world.update(1);
    feed.close();
    key(KEY_PRESSED, KeyEvent.VK_SHIFT, KEY_LOCATION_LEFT);
    assertThat(down()).isEmpty();
  }

  @Test
  void textIsSeenByOneStepWithWholeCharactersAndNoControlCharacters() {
    String rocket = Character.toString(0x1F680);
    type("é\b\n" + rocket.charAt(0));
    world.update(1);
    assertThat(input.typedText()).isEqualTo("é");

    type(rocket.substring(1));
    world.update(1);
    assertThat(input.typedText()).isEqualTo(rocket);
    world.update(1);
    assertThat(input.typedText()).isEmpty();
  }

  @Test
  void theWheelCountsUpAndToTheRight() {
    wheel(0, -2);
    wheel(KeyEvent.SHIFT_DOWN_MASK, 1);

    assertThat(down()).containsExactly(KeyCode.WHEEL_UP);
    assertThat(List.of(input.wheelX(), input.wheelY())).containsExactly(1f, 2f);
    assertThat(down()).isEmpty();
    assertThat(input.wheelY()).isZero();
  }

  @Test
  void thePointerFollowsAViewThatMovesUnderIt() {
    canvas.setSize(256, 144);
    canvas.receive(
        new MouseEvent(
            canvas, MouseEvent.MOUSE_PRESSED, 0, 0, 192, 0, 0, 0, 1, false, MouseEvent.BUTTON1));
    view.setCenter(100, 0);
    feed.update();

    assertThat(down()).containsExactly(KeyCode.POINTER_LEFT);
    assertThat(List.of(input.pointerX(), input.pointerY())).containsExactly(116f, 18f);
  }

  @Test
  void aKeyIsNamedByItsPlaceWhereAwtTellsIt() {
    KeyEvent frenchZ = new KeyEvent(canvas, KEY_PRESSED, 0, 0, KeyEvent.VK_Z, 'z');
    String unknown = frenchZ.paramString();
    String x11 = unknown.replace("rawCode=0", "rawCode=25");
    String windows =
        unknown.replace("rawCode=0", "rawCode=90").replace("scancode=0", "scancode=17");

    assertThat(AwtKeys.of(frenchZ, AwtKeys.scanCode(x11, "Linux"))).isEqualTo(KeyCode.W);
    assertThat(AwtKeys.of(frenchZ, AwtKeys.scanCode(windows, "Windows 11"))).isEqualTo(KeyCode.W);
    assertThat(AwtKeys.of(frenchZ, AwtKeys.scanCode(unknown, "Mac OS X"))).isEqualTo(KeyCode.Z);
  }

  private void key(int id, int code, int location) {
    canvas.receive(
        new KeyEvent(
            canvas, id, 0, KeyEvent.SHIFT_DOWN_MASK, code, KeyEvent.CHAR_UNDEFINED, location));
  }

  private void type(String text) {
    text.chars()
        .forEach(c -> canvas.receive(new KeyEvent(canvas, KeyEvent.KEY_TYPED, 0, 0, 0, (char) c)));
  }

  private void wheel(int modifiers, int notches) {
    canvas.receive(
        new MouseWheelEvent(
            canvas, MouseEvent.MOUSE_WHEEL, 0, modifiers, 0, 0, 0, 0, 0, false, 0, 3, notches));
  }

  private List<KeyCode> down() {
    world.update(1);
    return Stream.of(KeyCode.values()).filter(input::isDown).toList();
  }
}
