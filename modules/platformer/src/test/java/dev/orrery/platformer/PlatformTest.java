package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldAssertions;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlatformTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  private Stage stage;

  @BeforeEach
  void setUp(TestWorld game) {
    stage = new Stage(game);
  }

  @Test
  void aLiftCarriesTheHeroThereAndBack(TestWorld game) {
    stage.place("lift", 0, 3);
    stage.moveHeroTo(0, 3.76f);

    game.stepFor(2.5);
    assertThat(stage.x()).isCloseTo(5, within(0.05f));
    game.stepFor(2.5);
    assertThat(stage.x()).isCloseTo(0, within(0.05f));
  }

  @Test
  void aRopeBridgeGivesUnderTheHeroAndCanBeCrossed(TestWorld game) {
    GameObject bridge = stage.place("rope-bridge", 2, 4.875f);
    stage.place("island", 0, 4);
    stage.place("island", 12, 4);
    game.stepFor(2);
    Transform plank = bridge.children().get(2).transform();
    float unloaded = plank.globalY();

    stage.moveHeroTo(plank.globalX(), 5.5f);
    game.stepFor(2);
    assertThat(plank.globalY()).isLessThan(unloaded - 0.05f);
    stage.hold(65, "right");

    assertThat(stage.x()).isGreaterThan(10.5f);
    assertThat(stage.feet()).isCloseTo(5, within(0.05f));
  }

  @Test
  void aLooseRockFallsUnderTheHeroAndComesBack(TestWorld game) {
    GameObject rock = stage.place("loose-rock", 30, 5);
    game.stepFor(2);
    WorldAssertions.assertThat(rock).isAt(30, 5);

    stage.moveHeroTo(30, 6);
    game.stepUntil(() -> rock.transform().y() < 0, 2);
    game.stepFor(3);

    WorldAssertions.assertThat(rock).isAt(30, 5);
  }

  @Test
  void aSeesawTipsToTheHerosSide(TestWorld game) {
    Transform beam = stage.place("seesaw", 8, 1.25f).requireChild("beam").transform();

    stage.moveHeroTo(6.5f, 2);
    game.stepFor(2);

    assertThat(beam.rotationZ()).isGreaterThan(0.2f);
  }

  @Test
  void aCrateCanBePushed() {
    GameObject crate = stage.place("crate", 2, 0.5f);

    stage.hold(90, "right");

    assertThat(crate.transform().x()).isGreaterThan(4);
  }
}
