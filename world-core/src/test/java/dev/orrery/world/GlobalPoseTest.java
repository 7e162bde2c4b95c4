package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GlobalPoseTest {
  private final World world = Worlds.simulation();
  private final Random random = new Random(5);

  private Vector3f vector() {
    return new Vector3f(random.nextFloat(-5, 5), random.nextFloat(-5, 5), random.nextFloat(-5, 5));
  }

  private Quaternionf rotation() {
    return new Quaternionf().rotateAxis(random.nextFloat(6), vector().normalize());
  }

  private float factor() {
    return random.nextFloat(0.5f, 2) * (random.nextBoolean() ? 1 : -1);
  }

  /**
   * A child of a parent that is turned, unevenly scaled and perhaps mirrored, as the child is too.
   */
  private Transform child() {
    GameObject parent = world.createObject("");
    GameObject child = parent.createChild("");
    for (GameObject each : List.of(parent, child)) {
      each.transform()
          .setPosition(vector())
          .setRotation(rotation())
          .setScale(factor(), factor(), factor());
    }
    return child.transform();
  }

  @Test
  void theAxesOfAnUnturnedObjectAreThoseOfOpenGl() {
    Transform at = world.createObject("").transform().setScale(3).setPosition(0, 0, 4);

    assertThat(List.of(at.right(new Vector3f()), at.up(new Vector3f()), at.forward(new Vector3f())))
        .containsExactly(new Vector3f(1, 0, 0), new Vector3f(0, 1, 0), new Vector3f(0, 0, -1));
    assertThat(at.globalZ()).isEqualTo(4);
    assertThat(at.setScale(-1, 1).right(new Vector3f())).isEqualTo(new Vector3f(-1, 0, 0));
  }

  @Test
  void aGlobalRotationReadsBack() {
    for (int i = 0; i < 50; i++) {
      Quaternionf wanted = rotation();
      Quaternionf actual = child().setGlobalRotation(wanted).globalRotation(new Quaternionf());
      assertThat(Math.abs(actual.dot(wanted))).isCloseTo(1, within(1e-4f));
    }
  }

  @Test
  void aGlobalScaleReadsBack() {
    for (int i = 0; i < 50; i++) {
      Vector3f wanted = new Vector3f(factor(), 2, 3);
      assertThat(child().setGlobalScale(wanted).globalScale(new Vector3f()).distance(wanted))
          .isLessThan(1e-4f);
    }
  }

  @Test
  void lookingAtAPlacePointsForwardAtItAndKeepsUpUpright() {
    for (int i = 0; i < 50; i++) {
      Vector3f target = vector();
      Vector3f up = vector().normalize();
      Transform at = child().lookAt(target, up);
      Vector3f direction = target.sub(at.globalPosition(new Vector3f())).normalize();
      Vector3f side = new Vector3f(direction).cross(up);

      assertThat(at.forward(new Vector3f()).distance(direction)).isLessThan(1e-3f);
      assertThat(at.up(new Vector3f()).dot(side)).isCloseTo(0, within(1e-3f));
      assertThat(new Vector3f(direction).cross(at.up(new Vector3f())).dot(side)).isPositive();
    }
  }

  @Test
  void lookingAlongUpOrAtItselfGivesNoNaN() {
    Transform at = world.createObject("").transform();
    Vector3f up = new Vector3f(0, 1, 0);

    at.lookAt(new Vector3f(0, 9, 0), up).lookAt(new Vector3f(), up);

    assertThat(at.forward(new Vector3f()).distance(up)).isLessThan(1e-5f);
  }
}
