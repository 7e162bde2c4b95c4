package dev.orrery.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Interpolation shows no pose that the object never had. */
class InterpolatedPosesTest {
  private final World world = Worlds.simulation();

  static Stream<Consumer<Transform>> flips() {
    return Stream.of(
        at -> at.setScale(-1, 1).setRotationZ(-0.1f),
        at -> at.setScale(1, -1).rotateZ(1),
        at -> at.setScale(-1, -1).rotateZ(0.2f),
        at -> at.setScale(-1, 1, -1),
        at -> at.rotateY((float) Math.PI),
        at -> at.setScale(-1, 1, 0).rotateZ(1));
  }

  @ParameterizedTest
  @MethodSource("flips")
  void aFlipIsAJumpForTheObjectAndAllBelowIt(Consumer<Transform> flip) {
    GameObject hero = world.createObject("hero");
    hero.transform().setInterpolated(true).setRotationZ(0.1f);
    Transform gun = hero.createChild("gun").transform().setPosition(2, 0);
    Transform label = hero.createChild("label").transform().setPosition(3, 1);
    steps(2);

    inStep(
        () -> {
          flip.accept(hero.transform());
          label.setScale(-1, 1);
        });

    for (Transform each : List.of(hero.transform(), gun, label)) {
      assertThat(each.presentedMatrix(0.4f, new Matrix4f()))
          .isEqualTo(each.globalMatrix(new Matrix4f()));
    }
    float before = gun.globalX();
    inStep(() -> hero.transform().translate(8, 0));
    assertThat(shownX(gun)).isCloseTo(before + 4, within(1e-4f));
  }

  @Test
  void anObjectMadeBetweenStepsJumpsToWhereItsFirstStepPlacesIt() {
    Transform shot = spawn();

    inStep(() -> shot.setPosition(50, 0));
    assertThat(shownX(shot)).isEqualTo(50);

    inStep(() -> shot.setPosition(60, 0));
    assertThat(shownX(shot)).isEqualTo(55);
  }

  @ParameterizedTest
  @EnumSource(
      value = Phase.class,
      names = {"PRE_ASYNC", "ASYNC", "POST_TRANSFORM"})
  void anObjectMadeInAStepJumpsToWhereTheNextPlacesIt(Phase phase) {
    List<Transform> made = new ArrayList<>();
    inStep(
        () -> {
          made.add(spawn());
          made.add(world.roots().get(0).createChild("trail").transform().setPosition(1, 0));
        });

    Worlds.stepWith(world, phase, step -> made.get(0).setPosition(50, 0));

    assertThat(made).extracting(InterpolatedPosesTest::shownX).containsExactly(50f, 51f);
  }

  @Test
  void anObjectThatWasPlacedAsItWasMadeGlidesInItsFirstStep() {
    Transform shot = spawn().setPosition(10, 0);

    inStep(() -> shot.setPosition(20, 0));

    assertThat(shownX(shot)).isEqualTo(15);
  }

  @Test
  void anObjectThatHasStoodAtTheOriginGlidesAwayFromIt() {
    Transform statue = spawn();
    steps(1);

    inStep(() -> statue.setPosition(20, 0));

    assertThat(shownX(statue)).isEqualTo(10);
  }

  @Test
  void anObjectFromAPoolJumpsToWhereItIsUsed() {
    Transform shot = spawn().setPosition(10, 0);
    GameObject pooled = world.roots().get(0);
    pooled.setEnabled(false);
    steps(3);

    inStep(
        () -> {
          pooled.setEnabled(true);
          shot.setPosition(90, 0);
        });

    assertThat(shownX(shot)).isEqualTo(90);
  }

  private Transform spawn() {
    return world.createObject("").transform().setInterpolated(true);
  }

  private void steps(int count) {
    for (int i = 0; i < count; i++) {
      world.update(1);
    }
  }

  private void inStep(Runnable action) {
    Worlds.stepWith(world, Phase.PRE_ASYNC, step -> action.run());
  }

  private static float shownX(Transform transform) {
    return transform.presentedMatrix(0.5f, new Matrix4f()).m30();
  }
}
