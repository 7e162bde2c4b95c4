package dev.orrery.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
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
