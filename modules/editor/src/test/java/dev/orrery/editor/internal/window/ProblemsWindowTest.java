package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.WindowTestBase;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.Finding;
import java.util.List;
import javax.swing.JList;
import org.junit.jupiter.api.Test;

class ProblemsWindowTest extends WindowTestBase {
  @Test
  void aLongMessageWraps() throws Exception {
    open();
    publish(Finding.warning("Short.", "", 0), Finding.warning("Many words. ".repeat(60), "", 0));

    JList<?> list = window.list("problems").target();
    await(() -> list.getModel().getSize() == 2);
    await(() -> list.getCellBounds(1, 1).height > 2 * list.getCellBounds(0, 0).height);
    assertThat(ask(list::getWidth)).isEqualTo(ask(() -> list.getParent().getWidth()));
  }

  @Test
  void playAsksFirstWhileTheSceneHasAnError() throws Exception {
    open();
    publish(Finding.error("Too fast.", "cart", ask(() -> document.idOf(named("cart")))));

    choose("Play");
    answer("Show");
    awaitText("name", "cart");
    assertThat(ask(document.play()::isActive)).isFalse();

    choose("Play");
    answer("Play Anyway");
    await(document.play()::isActive);
  }

  private void publish(Finding... findings) {
    run(() -> Internals.of(document).problems().publish("test", List.of(findings)));
  }
}
