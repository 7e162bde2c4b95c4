package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.WindowTestBase;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import org.junit.jupiter.api.Test;

class ViewportWindowTest extends WindowTestBase {
  @Test
  void aSmallSceneFillsTheViewportWhenItIsOpened() throws Exception {
    open();

    Point2D cart = ask(() -> viewport.pixelOf(named("cart")));
    Point2D guard = ask(() -> viewport.pixelOf(named("guard")));

    assertThat(cart.getX()).isBetween(0.0, viewport.getWidth() * 0.25);
    assertThat(guard.getX()).isBetween(viewport.getWidth() * 0.75, viewport.getWidth() * 1.0);
  }

  @Test
  void aClickSelectsAndTheArrowMovesAlongOneAxisAsOneEdit() throws Exception {
    open();
    Point cart = pixelOf("cart");
    user.click(viewport, cart, 0);
    awaitText("name", "cart");
    drag(viewport, new Point(cart.x + 40, cart.y), 60, 30);
    assertThat(ask(() -> named("cart").transform().x())).isGreaterThan(-9);
    assertThat(ask(() -> named("cart").transform().y())).isEqualTo(5);
    shortcut(KeyEvent.VK_Z);
    assertThat(ask(document::isModified)).isFalse();
  }

  @Test
  void keysChooseTheRotateAndScaleHandlesAndSnapping() throws Exception {
    open();
    select("cart");
    user.type("fse");
    Point cart = pixelOf("cart");
    drag(viewport, new Point(cart.x + 56, cart.y), -53, -56);
    awaitText("Rotation.z", "90");
    user.type("r");
    drag(viewport, new Point(cart.x, cart.y - 60), 0, -70);
    awaitText("Scale.x", "2");
  }

  @Test
  void theWheelZoomsAboutThePointerAndARectangleSelects() throws Exception {
    open();
    Point cart = pixelOf("cart");
    double before = cart.distance(pixelOf("guard"));
    user.wheel(viewport, cart, 3);
    Point guard = pixelOf("guard");
    assertThat(pixelOf("cart").distance(cart)).isLessThan(2);
    assertThat(cart.distance(guard)).isLessThan(0.7 * before);

    drag(
        viewport,
        new Point(cart.x - 30, cart.y - 30),
        guard.x - cart.x + 60,
        guard.y - cart.y + 60);
    assertThat(ask(this::selected)).containsExactlyInAnyOrder("tower", "cart", "guard");
    user.press(KeyEvent.VK_ESCAPE);
    assertThat(ask(this::selected)).isEmpty();
  }

  private Point pixelOf(String name) {
    Point2D at = ask(() -> viewport.pixelOf(named(name)));
    return new Point((int) Math.round(at.getX()), (int) Math.round(at.getY()));
  }
}
