package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame.Bomb;
import dev.orrery.editor.TestGame.Mover;
import dev.orrery.editor.TestGame.Pilot;
import dev.orrery.editor.UserInput;
import dev.orrery.editor.WindowTestBase;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JSlider;
import org.junit.jupiter.api.Test;

class PlayWindowTest extends WindowTestBase {

  @Test
  void inPlayKeysGoToTheGameAndNotToTheEditor() throws Exception {
    open();
    run(() -> document.commands().addComponent(named("cart"), Pilot.class));
    clickRow(1);
    click("Play");
    awaitFocus(viewport);
    user.press(KeyEvent.VK_DELETE);
    user.press(KeyEvent.VK_W);
    await(() -> named("cart").require(Pilot.class).jumps == 1);

    user.press(KeyEvent.VK_P, UserInput.menuKey() | InputEvent.SHIFT_DOWN_MASK);
    assertThat(ask(document.play()::isActive)).isFalse();
  }

  @Test
  void theTimelineGoesBackAndKeepChangesTakesThatStateIntoTheScene() throws Exception {
    open();
    clickRow(1);
    for (int step = 0; step < 3; step++) {
      click("Step");
    }
    awaitText("Position.x", Float.toString(ask(() -> named("cart").transform().x())));
    JSlider timeline = (JSlider) control("timeline");
    await(() -> timeline.getValue() == 3);
    run(() -> timeline.setValue(1));
    click("Keep Changes");
    click("Stop");

    awaitText("Position.x", "-9.9");
    assertThat(ask(document.history()::undoLabel)).isEqualTo("Keep Changes");
  }

  @Test
  void anEditInPlayEndsWithPlay() throws Exception {
    open();
    clickRow(1);
    click("Step");
    type("Mover.speed", "60");
    assertThat(ask(() -> named("cart").require(Mover.class).speed)).isEqualTo(60);
    click("Stop");
    awaitText("Mover.speed", "6");
    assertThat(ask(document::isModified)).isFalse();
  }

  @Test
  void anExceptionPausesPlayAndIsListed() throws Exception {
    open();
    run(() -> document.commands().addComponent(named("cart"), Bomb.class));
    click("Play");
    await(document.play()::isPaused);
    await(() -> window.list("problems").target().getModel().getSize() == 1);
    assertThat(ask(() -> document.notices().list().get(0).message())).contains("boom");
  }
}
