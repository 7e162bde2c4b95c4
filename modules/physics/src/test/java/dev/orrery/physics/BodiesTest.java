package dev.orrery.physics;

import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.inspect;
import static dev.orrery.physics.Yard.physics;
import static dev.orrery.physics.Yard.velocity;
import static dev.orrery.physics.Yard.weightless;
import static dev.orrery.physics.Yard.y;
import static dev.orrery.testkit.WorldAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.MoveTracker;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BodiesTest {
  @RegisterExtension
  static final WorldExtension WORLDS = WorldExtension.of(new PhysicsModule(), new PhysicsModule());

  @Test
  void bodiesExistOnlyWhileActiveAndSimulating(TestWorld game, World world) {
    world.setRunMode(RunMode.EDITOR);
    floor(game);
    GameObject crate = crate(game, 0, 5).owner();
    game.step(5);
    assertThat(physics(game).bodyCount()).isZero();
    assertThat(crate).isAt(0, 5);
    world.setRunMode(RunMode.SIMULATION);
    game.step();
    assertThat(physics(game).bodyCount()).isEqualTo(2);
    crate.setEnabled(false);
    assertThat(physics(game).bodyCount()).isOne();
    crate.setEnabled(true);
    game.step();
    assertThat(physics(game).bodyCount()).isEqualTo(2);
    world.setRunMode(RunMode.EDITOR);
    assertThat(physics(game).bodyCount()).isZero();
    world.setRunMode(RunMode.SIMULATION);
    game.step();
    world.clear();
    assertThat(physics(game).bodyCount()).isZero();
  }

  @Test
  void aBodyFallsAtGravitysRateAndHoldsStillInAPause(TestWorld game) {
    RigidBody bare = game.spawn(RigidBody.class);
    game.stepFor(1);
    game.world().setPaused(true);
    game.stepFor(1);
    assertThat(velocity(bare).y).isCloseTo(-9.81f, within(0.001f));
    assertThat(y(bare)).isCloseTo(-9.81f / 2, within(0.1f));
  }

  @Test
  void aSleepingBodyWritesNoTransform(TestWorld game) {
    floor(game);
    RigidBody sleeper = crate(game, 0, 1);
    game.stepUntil(sleeper::isSleeping, 5);
    RigidBody faller = crate(game, 9, 50);
    MoveTracker moves = game.world().trackMoves();
    game.step();
    List<GameObject> moved = new ArrayList<>();
    moves.drain(moved::add);
    assertThat(moved).containsExactly(faller.owner());
    assertThat(physics(game).awakeCount()).isOne();
    assertThat(y(sleeper)).isCloseTo(0.5f, within(0.02f));
  }

  @Test
  void writingTheTransformTeleportsTheBodyAndWakesWhatRestedOnIt(TestWorld game) {
    Collider floor = floor(game);
    RigidBody crate = crate(game, 0, 0.5f);
    game.stepUntil(crate::isSleeping, 5);
    crate.owner().transform().setPosition(20, 3);
    game.stepFor(3);
    assertThat(crate.owner())
        .isNear(new Vector3f(20, 0.5f, 0), 0.02f)
        .matches(it -> crate.isSleeping());
    floor.owner().transform().translate(0, -4);
    game.stepFor(3);
    assertThat(y(crate)).isCloseTo(-3.5f, within(0.02f));
    floor.owner().transform().translate(0, 0.3f);
    game.stepFor(3);
    assertThat(y(crate)).isCloseTo(-3.2f, within(0.02f));
    floor.destroy();
    game.stepFor(1);
    assertThat(y(crate)).isLessThan(-7);
  }

  @Test
  void changingGravityWakesSleepers(TestWorld game) {
    PhysicsSettings settings = weightless(game);
    RigidBody crate = crate(game, 0, 0);
    game.stepUntil(crate::isSleeping, 5);
    settings.setGravity(0, 2);
    game.stepFor(1);
    assertThat(velocity(crate).y).isCloseTo(2, within(0.001f));
  }

  @Test
  void anImpulseGivenBeforeTheFirstStepMeetsTheFinalMass(TestWorld game) {
    weightless(game);
    RigidBody body = game.spawn(RigidBody.class).setDamping(0, 0).applyImpulse(8, 0, 10, 1);
    body.owner().add(Collider.class).setBox(2, 2);
    body.owner().add(Trigger.class).setCircle(9);
    body.owner().transform().setPosition(10, 0);
    game.step();
    assertThat(velocity(body).x).isCloseTo(8 / 4f, within(1e-4f));
    assertThat(body.angularVelocity()).isCloseTo(-8 / (4 * 8 / 12f), within(1e-4f));
  }

  @Test
  void aForceLastsOneStepAndAGentleOneIsNotSleptThrough(TestWorld game) {
    weightless(game);
    RigidBody crate = crate(game, 0, 0).applyForce(0, 0.6f);
    for (int i = 0; i < 120; i++) {
      game.step();
      crate.applyForce(0.001f, i == 0 ? -0.6f : 0);
    }
    assertThat(velocity(crate).x).isCloseTo(0.002f, within(1e-4f));
    assertThat(velocity(crate).y).isCloseTo(0, within(1e-6f));
  }

  @Test
  void aSlowKinematicBodyKeepsGoingAndCarriesItsLoad(TestWorld game) {
    RigidBody lift = crate(game, 0, 0).setMotion(RigidBody.Motion.KINEMATIC).setVelocity(0, 0.008f);
    RigidBody load = crate(game, 0, 1);
    game.stepFor(10);
    assertThat(lift.owner()).isAt(0, 0.08f);
    assertThat(y(load)).isCloseTo(1.08f, within(0.02f));
    lift.setVelocity(0, 0);
    game.stepUntil(load::isSleeping, 2);
  }

  @Test
  void collidersOnChildrenArePartOfTheBodyUntilTheyLeaveIt(TestWorld game) {
    floor(game);
    GameObject table = game.spawn(RigidBody.class).setFixedRotation(true).owner();
    table.transform().setPosition(0, 9).setScale(2, -2);
    GameObject leg = table.createChild("leg");
    leg.transform().setPosition(0, 1);
    leg.add(Collider.class);
    game.stepFor(3);
    assertThat(physics(game).bodyCount()).isEqualTo(2);
    assertThat(table).isNear(new Vector3f(0, 3, 0), 0.02f);
    leg.transform().setPosition(0, 0.5f);
    game.stepFor(3);
    assertThat(table).isNear(new Vector3f(0, 2, 0), 0.02f);
    leg.setParent(null);
    game.stepFor(3);
    assertThat(physics(game).bodyCount()).isEqualTo(3);
    assertThat(leg).isNear(new Vector3f(0, 1, 0), 0.02f);
    assertThat(table.transform().y()).isLessThan(-20);
  }

  @Test
  void aBodyUnderAMovingBodyGoesItsOwnWay(TestWorld game) {
    weightless(game);
    RigidBody grandchild = crate(game, 0, 9);
    RigidBody child = crate(game, 0, 5).setVelocity(0, 1);
    RigidBody parent = crate(game, 0, 0).setVelocity(3, 0).setAngularVelocity(2);
    grandchild.owner().setParent(child.owner());
    child.owner().setParent(parent.owner());
    game.stepFor(2);
    assertThat(parent.owner()).isAt(6, 0);
    assertThat(child.owner()).isAt(0, 7);
    assertThat(grandchild.owner()).isAt(0, 9);
  }

  @Test
  void disablingTheRigidBodyLeavesAWall(TestWorld game) {
    RigidBody lower = crate(game, 0, 0);
    RigidBody upper = crate(game, 0, 3);
    game.step();
    lower.setEnabled(false);
    game.stepFor(2);
    assertThat(y(upper)).isCloseTo(1, within(0.02f));
    lower.setEnabled(true);
    game.stepFor(2);
    assertThat(y(upper)).isLessThan(-10);
  }

  @Test
  void fieldsWrittenByTheInspectorTakeEffect(TestWorld game) throws Exception {
    floor(game);
    RigidBody crate = crate(game, 0, 0.5f);
    game.stepUntil(crate::isSleeping, 5);
    inspect(
        crate.owner().require(Collider.class), PhysicsShape.class, "size", new Vector2f(1, 0.4f));
    game.stepUntil(() -> y(crate) < 0.22f && crate.isSleeping(), 5);
    inspect(crate, RigidBody.class, "gravityScale", -1f);
    game.stepFor(1);
    assertThat(y(crate)).isGreaterThan(4);
  }

  @Test
  void aShapeScaledToNothingMeetsNothingUntilItGrows(TestWorld game) {
    Collider floor = floor(game);
    floor.owner().transform().setScale(0);
    game.step();
    assertThat(physics(game).raycast(0, 5, 0, -1, 9)).isNull();
    floor.owner().transform().setScale(1);
    game.step();
    assertThat(physics(game).raycast(0, 5, 0, -1, 9)).isNotNull();
  }

  @Test
  void aRayFindsTheFirstColliderOfItsCategories(TestWorld game) {
    Collider floor = floor(game).setCategories(1 << 31);
    Collider roof = game.spawn(Collider.class).setPolygon(-1, 2, 0, 3, 1, 2);
    game.spawn(Trigger.class).setCircle(4);
    game.step();
    Physics physics = physics(game);
    assertThat(physics.raycast(0.5f, 5, 0, -7, Float.POSITIVE_INFINITY).collider()).isSameAs(roof);
    RayHit hit = physics.raycast(0.5f, 5, 0, -7, 9, 1 << 31);
    assertThat(hit.collider()).isSameAs(floor);
    assertThat(new float[] {hit.distance(), hit.x(), hit.y(), hit.normalX(), hit.normalY()})
        .containsExactly(new float[] {5, 0.5f, 0, 0, 1}, within(1e-3f));
    assertThat(physics.raycast(0, 2.5f, 0, -1, 9).collider()).isSameAs(floor);
    assertThat(physics.raycast(0.5f, 5, 0, -1, 2)).isNull();
    assertThat(physics.raycast(0.5f, 5, 0, -1, 0)).isNull();
    assertThatThrownBy(() -> physics.raycast(0, 0, 0, 0, 1))
        .hasMessageContaining("other than (0, 0)");
  }

  @Test
  void badValuesAreRefusedByNameAndCanBeMended(TestWorld game) {
    RigidBody crate = crate(game, 0, 0);
    Collider collider = crate.owner().require(Collider.class);
    game.step();
    assertThatThrownBy(() -> crate.setVelocity(Float.NaN, 0))
        .hasMessageStartingWith("The velocity of the RigidBody of object \"crate\" must be finite");
    assertThatThrownBy(() -> collider.setPolygon(0, 0, 2, 2, 2, 0, 0, 1))
        .hasMessageContaining("does not cross");
    assertThatThrownBy(() -> inspect(collider, Collider.class, "density", -1f))
        .hasStackTraceContaining("The density of the Collider of object \"crate\"");
    collider.setDensity(2);
    crate.owner().transform().setPosition(Float.NaN, 0);
    assertThatThrownBy(game::step).hasMessageContaining("Object \"crate\" has a physics body");
    crate.owner().transform().setPosition(0, 2);
    floor(game);
    game.stepFor(2);
    assertThat(y(crate)).isCloseTo(0.5f, within(0.02f));
    crate.owner().add(RigidBody.class);
    assertThatThrownBy(game::step).hasMessageContaining("two active RigidBody components");
  }
}
