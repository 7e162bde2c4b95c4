package dev.orrery.physics;

import static dev.orrery.physics.Yard.at;
import static dev.orrery.physics.Yard.ball;
import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.bridge;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.tiles;
import static dev.orrery.physics.Yard.velocity;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.x;
import static dev.orrery.physics.Yard.y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.physics.joint.Joint;
import dev.orrery.physics.joint.JointBroke;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.physics.joint.WeldJoint;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JointsTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule());

  @ParameterizedTest
  @CsvSource({
    "8, 0.1, false",
    "20, 0.05, false",
    "20, 0.05, true",
    "40, 0.05, true",
    "80, 0.02, true"
  })
  void aRopeOfLinksWithTwoKilogramsOnItsEndHardlyStretches(
      int links, float thickness, boolean swung, TestWorld game) {
    float length = 4f / links;
    Vector2f along = swung ? new Vector2f(length, 0) : new Vector2f(0, -length);
    List<GameObject> parts = new ArrayList<>();
    for (int i = 0; i < links; i++) {
      GameObject link =
          block(game, along.x * (i + 0.5f), along.y * (i + 0.5f), length, thickness).owner();
      link.transform().setRotationZ(swung ? 0 : (float) -Math.PI / 2);
      link.add(RigidBody.class);
      link.add(HingeJoint.class)
          .setAnchor(-length / 2, 0)
          .setOther(i == 0 ? null : parts.get(i - 1));
      parts.add(link);
    }
    RigidBody weight = weight(game, along.x * links, along.y * links);
    weight.owner().add(HingeJoint.class).setOther(parts.get(links - 1));
    parts.add(weight.owner());

    assertThat(longestOver(10, parts, game)).isLessThan(4 * 1.01f);
    assertThat(velocity(weight).length()).isLessThan(9);
  }

  @Test
  void soDoesARopeOfBeadsOnStringsWhoseWeightIsDropped(TestWorld game) {
    List<GameObject> parts = new ArrayList<>();
    for (int i = 1; i <= 20; i++) {
      GameObject bead =
          (i == 20 ? weight(game, 0.1f * i, 0) : ball(game, 0.1f * i, 0, 0.04f)).owner();
      bead.require(Collider.class).setMeets(0);
      bead.add(DistanceJoint.class).setLimits(0, 0.2f).setOther(i == 1 ? null : parts.get(i - 2));
      parts.add(bead);
    }
    assertThat(longestOver(10, parts, game)).isBetween(3.9f, 4 * 1.05f);
  }

  @Test
  void aPendulumKeepsTimeAndMostOfItsSwing(TestWorld game) {
    RigidBody bob = ball(game, 0.2f, -2, 0.2f);
    DistanceJoint rod = bob.owner().add(DistanceJoint.class);
    game.stepFor(2 * Math.PI * Math.sqrt(2.01 / 9.81));
    assertThat(x(bob)).isCloseTo(0.2f, within(0.005f));
    assertThat(rod.distance()).isCloseTo(2.01f, within(0.001f));
    assertThat(rod.force()).isCloseTo(bob.mass() * 9.81f, within(0.02f));
  }

  @Test
  void aRopeIsSlackUntilItsLengthAndAWinchReelsItIn(TestWorld game) {
    RigidBody lamp = crate(game, 0, -1);
    DistanceJoint rope = lamp.owner().add(DistanceJoint.class).setLimits(0, 3);
    game.stepFor(0.5);
    assertThat(velocity(lamp).y).isCloseTo(-9.81f / 2, within(1e-3f));
    game.stepUntil(lamp::isSleeping, 2);
    assertThat(y(lamp)).isCloseTo(-3, within(0.002f));
    rope.setMotor(-1, 100);
    game.stepFor(2);
    assertThat(y(lamp)).isCloseTo(-1, within(0.05f));
  }

  @Test
  void aHingeStopsAtItsLimitAndAMotorTurnsItAsFarAsItsTorqueAllows(TestWorld game) {
    RigidBody flap = crate(game, 2, 0);
    HingeJoint hinge = flap.owner().add(HingeJoint.class).setAnchor(-2, 0).setLimits(-0.5f, 1);
    game.stepUntil(flap::isSleeping, 3);
    assertThat(hinge.angle()).isCloseTo(-0.5f, within(0.002f));
    assertThat(hinge.torque()).isCloseTo(9.81f * 2 * (float) Math.cos(0.5), within(0.1f));
    hinge.setMotor(1, 10);
    game.stepFor(1);
    assertThat(hinge.angle()).isCloseTo(-0.5f, within(0.002f));
    hinge.setMotor(1, 1000);
    game.stepFor(1);
    assertThat(hinge.angle()).isCloseTo(0.5f, within(0.02f));
    game.stepFor(1);
    assertThat(hinge.angle()).isCloseTo(1, within(0.002f));
  }

  @Test
  void aSlowMotorIsNotStoppedBySleep(TestWorld game) {
    HingeJoint mill = crate(game, 0, 0).owner().add(HingeJoint.class).setMotor(0.01f, 10);
    game.stepFor(10);
    assertThat(mill.angle()).isCloseTo(0.1f, within(0.001f));
  }

  @Test
  void motorsDriveACart(TestWorld game) {
    tiles(game, -5, 40);
    RigidBody cart = block(game, 0, 0.7f, 3, 0.5f).owner().add(RigidBody.class);
    for (int side = -1; side <= 1; side += 2) {
      ball(game, side, 0.5f, 0.5f)
          .owner()
          .add(HingeJoint.class)
          .setOther(cart.owner())
          .setMotor(-8, 3);
    }
    game.stepFor(4);
    assertThat(velocity(cart).x).isCloseTo(4, within(0.05f));
    assertThat(y(cart)).isCloseTo(0.7f, within(0.01f));
  }

  @Test
  void aSliderKeepsToItsAxisBetweenItsLimits(TestWorld game) {
    RigidBody piston = crate(game, 0, 0).setAngularVelocity(3);
    SliderJoint slider = piston.owner().add(SliderJoint.class).setAxis(3, 4).setLimits(-1, 2);
    game.stepUntil(piston::isSleeping, 3);
    assertThat(new float[] {x(piston), y(piston), piston.owner().transform().rotationZ()})
        .containsExactly(new float[] {-0.6f, -0.8f, 0}, within(0.002f));
    slider.setMotor(2, 500);
    game.stepFor(1);
    assertThat(slider.translation()).isCloseTo(1, within(0.01f));
    game.stepFor(1);
    assertThat(slider.translation()).isCloseTo(2, within(0.002f));
  }

  @Test
  void aSpringSwingsAtItsFrequencyWhateverTheMass(TestWorld game) {
    weightless(game);
    RigidBody light = crate(game, 3, 0);
    RigidBody heavy = crate(game, -3, 0);
    collider(heavy).setDensity(50);
    for (RigidBody body : List.of(light, heavy)) {
      body.owner().add(SpringJoint.class).setLength(2).setFrequency(0.5f).setDampingRatio(0);
    }
    game.stepFor(1);
    assertThat(x(light)).isCloseTo(1, within(0.1f)).isCloseTo(-x(heavy), within(1e-4f));
  }

  @Test
  void aSpringOfNoLengthDragsABodyToAPoint(TestWorld game) {
    weightless(game);
    RigidBody held = crate(game, 0, 0);
    SpringJoint mouse = held.owner().add(SpringJoint.class).setLength(0).setDampingRatio(1);
    game.stepUntil(held::isSleeping, 2);
    mouse.setOtherAnchor(3, 4);
    game.stepFor(2);
    assertThat(new float[] {x(held), y(held)}).containsExactly(new float[] {3, 4}, within(0.01f));
  }

  @Test
  void aWeldHoldsUntilItsTorqueIsTooMuch(TestWorld game) {
    RigidBody beam = block(game, 2, 0, 4, 0.25f).owner().add(RigidBody.class);
    WeldJoint weld = beam.owner().add(WeldJoint.class).setAnchor(-2, 0).setBreakTorque(25);
    MessageRecorder heard = beam.owner().add(MessageRecorder.class);
    game.stepUntil(beam::isSleeping, 2);
    assertThat(y(beam)).isCloseTo(0, within(0.001f));
    assertThat(weld.torque()).isCloseTo(2 * 9.81f, within(0.01f));
    crate(game, 3.5f, 0.63f);
    game.stepFor(1);
    assertThat(heard.messages(JointBroke.class)).containsExactly(new JointBroke(weld));
    assertThat(weld.isEnabled()).isFalse();
    assertThat(y(beam)).isLessThan(-3);
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 0.001f})
  void aTugBreaksAJointAlikeAtAnyClockSpeed(float speed, TestWorld game) {
    RigidBody lamp = crate(game, 0, -1);
    DistanceJoint cord = lamp.owner().add(DistanceJoint.class).setBreakForce(100);
    game.step(5);
    game.world().clock().setSpeed(speed);
    lamp.applyImpulse(0, -1);
    game.step(5);
    assertThat(cord.isEnabled()).isTrue();
    lamp.applyImpulse(0, -2);
    game.step();
    assertThat(cord.isEnabled()).isFalse();
  }

  @Test
  void aJointFollowsAPlainObjectAndBreaksWhenThatIsDestroyed(TestWorld game) {
    GameObject hook = at(game, 0, 2);
    RigidBody lamp = crate(game, 0, 0);
    DistanceJoint cord = lamp.owner().add(DistanceJoint.class).setOther(hook);
    MessageRecorder heard = lamp.owner().add(MessageRecorder.class);
    game.stepUntil(lamp::isSleeping, 2);
    hook.transform().translate(0, 1);
    game.stepUntil(() -> y(lamp) > 0.99f && lamp.isSleeping(), 2);
    hook.destroy();
    game.stepFor(1);
    assertThat(heard.messages()).containsExactly(new JointBroke(cord));
    assertThat(y(lamp)).isLessThan(-3);
  }

  @Test
  void joinedBodiesCollideOnlyOnRequestOrOnceTheJointIsGone(TestWorld game) {
    Collider floor = floor(game);
    RigidBody crate = crate(game, 0, 0.2f);
    SliderJoint slider = crate.owner().add(SliderJoint.class).setOther(floor.owner());
    game.stepUntil(crate::isSleeping, 2);
    assertThat(crate.contacts()).isEmpty();
    slider.setCollides(true);
    game.step();
    assertThat(crate.contacts()).hasSize(1);
    slider.setCollides(false);
    game.stepFor(2);
    slider.destroy();
    game.stepFor(1);
    assertThat(y(crate)).isCloseTo(0.5f, within(0.02f));
  }

  @Test
  void aBridgeThatIsLaidTautCarriesAHeavyCrateAndComesToRest(TestWorld game) {
    List<RigidBody> planks = bridge(game, 0, 16);
    RigidBody crate = crate(game, 4, 2);
    collider(crate).setDensity(5);
    game.stepUntil(crate::isSleeping, 20);
    assertThat(y(crate)).isBetween(0f, 0.6f);
    assertThat(y(crate) - y(planks.get(8))).isCloseTo(0.6f, within(0.05f));
  }

  @Test
  void aNetTooWideToSolveExactlyStillHolds(TestWorld game) {
    RigidBody hub = crate(game, 0, 0);
    for (int i = 0; i < 300; i++) {
      hub.owner().add(DistanceJoint.class).setOtherAnchor(i * 0.02f - 3, 3);
    }
    game.stepFor(0.5);
    assertThat(y(hub)).isCloseTo(0, within(0.01f));
  }

  @Test
  void misuseIsReportedOnceAndStopsNothingElse(TestWorld game) {
    HingeJoint hinge = game.spawn(HingeJoint.class);
    RigidBody bystander = crate(game, 0, 0);
    assertThatThrownBy(game::step).hasMessageContaining("neither end has a RigidBody");
    assertThat(y(bystander)).isNegative();
    game.step();
    bystander.owner().createChild("arm").add(WeldJoint.class).setOther(bystander.owner());
    assertThatThrownBy(game::step).hasMessageContaining("both ends are part of one RigidBody");
    assertThatThrownBy(() -> hinge.setLimits(1, 0))
        .hasMessageContaining("cannot be above the upper");
    assertThatThrownBy(() -> hinge.setLimits(-45, 45)).hasMessageContaining("in radians");
    assertThatThrownBy(() -> hinge.setBreakForce(Float.NaN)).hasMessageContaining("breakForce");
    assertThatThrownBy(() -> new SliderJoint().setAxis(0, 0)).hasMessageContaining("axis");
  }

  private static RigidBody weight(TestWorld game, float x, float y) {
    RigidBody weight =
        block(game, x, y, 0.25f, 0.25f).setDensity(32).setMeets(0).owner().add(RigidBody.class);
    assertThat(weight.mass()).isEqualTo(2);
    return weight;
  }

  /** The greatest length that the line from the origin through the parts has in any step. */
  private static float longestOver(int seconds, List<GameObject> parts, TestWorld game) {
    float longest = 0;
    for (int step = 0; step < 60 * seconds; step++) {
      game.step();
      Vector3f last = new Vector3f();
      float length = 0;
      for (GameObject part : parts) {
        Vector2f anchor = part.require(Joint.class).anchor(new Vector2f());
        Vector3f next = part.transform().localToGlobal(new Vector3f(anchor, 0));
        length += next.distance(last);
        last = next;
      }
      longest = Math.max(longest, length);
    }
    return longest;
  }
}
