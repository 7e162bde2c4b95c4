package dev.orrery.draw.java2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.input.KeyCode;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class AwtKeysTest {
  @Test
  void everyKeyHasExactlyOneAwtEvent() {
    Component source = new Component() {};
    List<KeyCode> keys = new ArrayList<>();
    for (int code = 0; code < 1024; code++) {
      keys.add(
          AwtKeys.of(
              new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, 0, code, KeyEvent.CHAR_UNDEFINED)));
    }
    for (int button = 0; button <= 3; button++) {
      keys.add(
          AwtKeys.of(
              new MouseEvent(
                  source, MouseEvent.MOUSE_PRESSED, 0, 0, 0, 0, 0, 0, 1, false, button)));
    }

    assertThat(keys.get(KeyEvent.VK_F5)).isEqualTo(KeyCode.F5);
    keys.addAll(List.of(KeyCode.WHEEL_UP, KeyCode.WHEEL_DOWN));
    assertThat(keys).filteredOn(Objects::nonNull).containsExactlyInAnyOrder(KeyCode.values());
  }
}
