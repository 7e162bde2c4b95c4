package dev.orrery.physics;

import static dev.orrery.physics.Yard.at;
import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.inspect;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.x;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransformsTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule());

  @Test
  void aBodyThatIsTurnedAboutYToFaceLeftStaysUprightAndMirrored(TestWorld game) {
    floor(game);
    RigidBody hero = crate(game, 0, 2).setFixedRotation(true);
    Collider nose = hero.owner().createChild("nose").add(Collider.class).setBox(0.2f, 0.2f);
    nose.owner().transform().setPosition(0.8f, 0.3f);
    game.step();
    hero.owner().transform().rotateY((float) Math.PI);
    game.stepFor(2);
    assertThat(new float[] {x(nose), y(nose)})
        .containsExactly(new float[] {-0.8f, 0.8f}, within(0.02f));
    assertThat(physics(game).collidersIn(QueryShape.point(-0.8f, 0.8f))).containsExactly(nose);
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 0, 0", "-2, 1, 0, 0", "2, 0, 0, 0", "1, 1, 3.1415927, 0", "1, 1, 0, 0.7"})
  void aSpinningBodyKeepsItsDepthScaleAndTiltUnderAnyParent(
      float scaleX, float scaleZ, float aboutY, float aboutX, TestWorld game) {
    weightless(game);
    GameObject parent = at(game, 3, 4);
    parent
        .transform()
        .setScale(scaleX, Math.abs(scaleX), scaleZ)
        .rotateZ(0.3f)
        .rotateY(aboutY)
        .rotateX(aboutX);
    RigidBody body = parent.createChild("body").add(RigidBody.class).setDamping(0, 0);
    body.owner().add(Collider.class);
    body.owner().transform().setPosition(1, 2, 7).setScale(-1, 2, 3).rotateX(0.4f);
    Matrix4f start = body.owner().transform().globalMatrix(new Matrix4f());
    body.setVelocity(1, 2).setAngularVelocity(2);
    game.stepFor(1);

    Matrix4f expected =
        new Matrix4f()
            .rotationZ(2)
            .mul(start)
            .setTranslation(start.m30() + 1, start.m31() + 2, start.m32());
    assertThat(body.owner().transform().globalMatrix(new Matrix4f()).get(new float[16]))
        .containsExactly(expected.get(new float[16]), within(1e-3f));
  }

  @Test
  void aBodyWhoseParentIsScaledToNothingWaitsAndStopsNobody(TestWorld game) {
    GameObject popup = game.world().createObject("popup");
    RigidBody inside = crate(game, 0, 0);
    inside.owner().setParent(popup);
    RigidBody bystander = crate(game, 20, 0);
    game.step();
    popup.transform().setScale(0);
    game.step(59);
    assertThat(y(bystander)).isCloseTo(-4.99f, within(0.01f));
    popup.transform().setScale(1);
    game.step(59);
    assertThat(y(inside)).isCloseTo(-4.99f, within(0.01f));
  }

  @Test
  void eachBadBodyIsReportedOnceAndTheOthersNeverMissAStep(TestWorld game) throws Exception {
    RigidBody bystander = crate(game, 20, 0);
    RigidBody lost = crate(game, 0, 0);
    RigidBody mistyped = crate(game, 5, 0);
    Collider wall = block(game, 9, 0, 1, 1);
    game.step();
    lost.owner().transform().setPosition(Float.NaN, 0);
    wall.owner().transform().setScale(Float.POSITIVE_INFINITY);
    inspect(mistyped, RigidBody.class, "gravityScale", Float.NaN);
    assertThatThrownBy(game::step)
        .hasStackTraceContaining("transform is not finite")
        .hasStackTraceContaining("gravityScale");
    game.step(58);
    assertThat(y(bystander)).isCloseTo(-4.99f, within(0.01f));
    mistyped.setGravityScale(1);
    game.step(59);
    assertThat(y(mistyped)).isCloseTo(-4.99f, within(0.01f));
  }

  @Test
  void absurdSizesAndPushesStayFiniteAndLeaveOthersAlone(TestWorld game) {
    floor(game).setCategories(3).setMeets(3);
    RigidBody bystander = crate(game, 20, 1);
    collider(bystander).setMeets(1);
    for (float size : new float[] {1e-30f, 1e-5f, 0x1p50f, Float.MAX_VALUE}) {
      RigidBody body =
          crate(game, 0, 0)
              .applyImpulse(Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, 0)
              .applyTorque(Float.MAX_VALUE);
      collider(body).setBox(size, size).setDensity(size).setCategories(2);
      body.owner().add(HingeJoint.class).setAnchor(size, 0);
      game.step(20);
      assertThat(body.owner().transform().globalMatrix(new Matrix4f()).isFinite()).isTrue();
    }
    assertThat(y(bystander)).isCloseTo(0.5f, within(0.02f));
  }
}
