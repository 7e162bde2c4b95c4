package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class InterpolationTest {
  private final World world = Worlds.simulation();
  private final GameObject ship = world.createObject("ship");

  private static float shownX(GameObject object, float alpha) {
    return object.transform().presentedMatrix(alpha, new Matrix4f()).m30();
  }

  private void stepBy(float x) {
    Worlds.stepWith(world, Phase.PRE_ASYNC, step -> ship.transform().translate(x, 0));
  }

  @Test
  void anObjectThatDidNotOptInIsShownWhereItIs() {
    world.createObject("other").transform().setInterpolated(true);
    stepBy(8);
    assertThat(shownX(ship, 0.25f)).isEqualTo(8);
  }

  @Test
  void anInterpolatedObjectAndItsChildrenGlideThroughTheLastStep() {
    ship.transform().setInterpolated(true);
    GameObject turret = ship.createChild("turret");
    turret.transform().setPosition(1, 0);
    stepBy(8);
    stepBy(8);
    assertThat(shownX(ship, 0.25f)).isEqualTo(10);
    assertThat(shownX(turret, 0.25f)).isEqualTo(11);
    assertThat(ship.transform().globalX()).isEqualTo(16);

    world.update(1);
    assertThat(shownX(ship, 0.25f)).isEqualTo(16);
  }

  @Test
  void aMoveInAsyncGlidesToo() {
    ship.transform().setInterpolated(true);
    Worlds.stepWith(world, Phase.ASYNC, step -> ship.transform().translate(8, 0));
    assertThat(shownX(ship, 0.5f)).isEqualTo(4);
  }

  @Test
  void aTeleportIsAJumpForOneStep() {
    ship.transform().setInterpolated(true);
    Worlds.stepWith(
        world, Phase.PRE_ASYNC, step -> ship.transform().setPosition(100, 0).teleport());
    assertThat(shownX(ship, 0.5f)).isEqualTo(100);
    stepBy(8);
    assertThat(shownX(ship, 0.5f)).isEqualTo(104);
  }

  @Test
  void aNewObjectDoesNotGlideInFromTheOrigin() {
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step -> ship.createChild("shot").transform().setInterpolated(true).setPosition(50, 0));
    assertThat(shownX(ship.children().get(0), 0.5f)).isEqualTo(50);
  }

  @Test
  void aSpinningObjectKeepsItsSize() {
    ship.transform().setScale(2).setInterpolated(true);
    Worlds.stepWith(world, Phase.PRE_ASYNC, step -> ship.transform().rotateZ(2));
    Matrix4f shown = ship.transform().presentedMatrix(0.5f, new Matrix4f());
    assertThat(shown.equals(new Matrix4f().rotateZ(1).scale(2), 1e-4f)).isTrue();
  }
}
