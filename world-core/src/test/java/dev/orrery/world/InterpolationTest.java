package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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

  @Test
  void interpolationCanBeSwitchedOffAgain() {
    GameObject turret = ship.createChild("turret");
    assertThat(ship.transform().isInterpolated()).isFalse();
    assertThat(ship.transform().setInterpolated(true).isInterpolated()).isTrue();
    assertThat(turret.transform().isInterpolated()).as("only inherited").isFalse();
    stepBy(8);

    assertThat(ship.transform().setInterpolated(false).isInterpolated()).isFalse();
    assertThat(shownX(ship, 0.5f)).isEqualTo(8);
    stepBy(8);
    assertThat(List.of(shownX(ship, 0.5f), shownX(turret, 0.5f))).containsOnly(16f);
  }

  @Test
  void aMoveBetweenStepsIsAJump() {
    ship.transform().setInterpolated(true);
    world.update(1);
    ship.transform().setPosition(100, 0);
    stepBy(8);
    assertThat(shownX(ship, 0.5f)).isEqualTo(104);
  }

  @Test
  void readingAGlobalTransformBetweenTwoMovesDoesNotShortenTheGlide() {
    ship.transform().setInterpolated(true);
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step -> ship.transform().translate(4, 0).translate(ship.transform().globalX(), 0));
    assertThat(shownX(ship, 0.5f)).isEqualTo(4);
  }

  @Test
  void scaleGlidesOnEveryAxis() {
    ship.createChild("first").transform().setInterpolated(true);
    Transform balloon =
        ship.createChild("balloon").transform().setScale(1, 2, 3).setInterpolated(true);
    Worlds.stepWith(world, Phase.PRE_ASYNC, step -> balloon.setScale(5, 10, 15));
    assertThat(
            balloon
                .presentedMatrix(0.25f, new Matrix4f())
                .equals(new Matrix4f().scale(2, 4, 6), 1e-5f))
        .isTrue();
  }

  @Test
  void anAxisHalfWayThroughAFlipIsShownAsItEnds() {
    Transform sprite = ship.createChild("sprite").transform().setInterpolated(true);
    Worlds.stepWith(world, Phase.PRE_ASYNC, step -> sprite.setScale(1, -1));
    assertThat(
            sprite
                .presentedMatrix(0.5f, new Matrix4f())
                .equals(new Matrix4f().scale(1, -1, 1), 1e-5f))
        .isTrue();
  }

  @Test
  void reparentingThatKeepsTheLocalTransformIsAJump() {
    GameObject dock = world.createObject("dock");
    dock.transform().setPosition(100, 0);
    ship.transform().setInterpolated(true);
    Worlds.stepWith(world, Phase.PRE_ASYNC, step -> ship.setParentKeepingLocal(dock));
    assertThat(shownX(ship, 0.5f)).isEqualTo(100);
  }

  @Test
  void anObjectInheritsNoInterpolationFromOneThatDied() {
    ship.transform().setInterpolated(true);
    ship.destroy();
    List<Transform> heirs =
        IntStream.range(0, 40)
            .mapToObj(i -> world.createObject("").transform().setPosition(1, 0))
            .toList();
    assertThat(heirs).noneMatch(Transform::isInterpolated);
  }

  @Test
  void aWorldThatStandsStillIsPresentedAtTheEndOfItsMotion() {
    List<Float> alphas = new ArrayList<>();
    Worlds.schedule(world, "draw", frame -> alphas.add(frame.alpha())).in(Phase.PRESENT);
    world.update(1);
    world.present(1, 0.25f);
    world.setPaused(true);
    world.present(1, 0.25f);
    assertThat(alphas).containsExactly(0.25f, 1f);
  }

  @Test
  void aTeleportEndsAGlideThatHasBegun() {
    ship.transform().setInterpolated(true);
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step ->
            ship.transform().translate(4, 0).translate(ship.transform().globalX(), 0).teleport());
    assertThat(shownX(ship, 0.5f)).isEqualTo(8);
  }

  @Test
  void aChildMadeInAStepDoesNotGlideInAndThatOfAPlainParentNeverGlides() {
    ship.transform().setInterpolated(true);
    GameObject cart = world.createObject("cart");
    GameObject load = cart.createChild("load");
    world.update(1);
    Worlds.stepWith(
        world,
        Phase.PRE_ASYNC,
        step -> {
          cart.transform().translate(8, 0);
          ship.createChild("shot").transform().setPosition(50, 0);
        });
    assertThat(List.of(shownX(load, 0.5f), shownX(ship.firstChild(), 0.5f)))
        .containsExactly(8f, 50f);
  }
}
