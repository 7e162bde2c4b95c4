package dev.orrery.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OutlinesTest {
  @RegisterExtension
  static final WorldExtension WORLDS =
      WorldExtension.of(new PhysicsModule()).withRunMode(RunMode.EDITOR);

  @Test
  void shapesAreDrawnInTheEditorAndInASimulationOnlyOnRequest(TestWorld game) {
    Collider wall = game.spawn(Collider.class).setBox(4, 4).setCenter(5, 0);
    wall.owner().transform().setScale(2);
    game.spawn(Trigger.class).setCircle(3).setCenter(-10, 0);
    assertThat(litAlongTheXAxis(game)).containsExactly(-12, -8, 8, 12);
    game.world().setRunMode(RunMode.SIMULATION);
    assertThat(litAlongTheXAxis(game)).isEmpty();
    game.spawn(PhysicsSettings.class).setOutlines(true);
    wall.setEnabled(false);
    assertThat(litAlongTheXAxis(game)).containsExactly(-12, -8);
  }

  @Test
  void capsulesChainsAndJointsAreDrawn(TestWorld game) {
    game.spawn(Collider.class).setCapsule(10, 2).setCenter(-12, 0);
    game.spawn(Collider.class).setChain(-1, 5, 0, -5, 0, 5, 9, 5);
    GameObject hook = game.world().createObject("hook");
    hook.transform().setPosition(12, 9);
    game.spawn(SpringJoint.class).setAnchor(12, -9).setOther(hook);
    assertThat(litAlongTheXAxis(game)).containsExactly(-16, -12, -8, 0, 12);
  }

  @Test
  void anOutlineIsVisibleOnABackgroundOfItsOwnColour(TestWorld game) {
    DrawList list = game.world().resource(DrawList.class);
    list.setBackground(Color.rgb(0x9aa7b8));
    game.spawn(Collider.class).setChain(-50, 0, 50, 0);
    game.step();
    game.present();
    var image = new Java2dRenderer().toImage(list, 1280, 720);
    assertThat(IntStream.range(355, 365).map(y -> image.getRGB(640, y) & 0xff))
        .anyMatch(blue -> blue < 0x80);
  }

  private static List<Integer> litAlongTheXAxis(TestWorld game) {
    game.step();
    game.present();
    DrawList list = game.world().resource(DrawList.class);
    list.view().setSize(40, 40);
    var image = new Java2dRenderer().toImage(list, 400, 400);
    return IntStream.rangeClosed(-4, 4)
        .map(i -> 4 * i)
        .filter(x -> (image.getRGB(200 + 10 * x, 200) & 0xffffff) != 0)
        .boxed()
        .toList();
  }
}
