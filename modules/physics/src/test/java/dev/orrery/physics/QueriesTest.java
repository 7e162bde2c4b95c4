package dev.orrery.physics;

import static dev.orrery.physics.Yard.at;
import static dev.orrery.physics.Yard.block;
import static dev.orrery.physics.Yard.collider;
import static dev.orrery.physics.Yard.crate;
import static dev.orrery.physics.Yard.floor;
import static dev.orrery.physics.Yard.physics;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class QueriesTest {
  @RegisterExtension
  static final WorldExtension WORLDS =
      WorldExtension.of(
          new PhysicsModule(), binder -> WorldBinder.on(binder).module(Lookout.class));

  /** Moves a wall just before ASYNC, and looks for it from many batches. */
  static final class Lookout extends WorldModule {
    final float[] distances = new float[4096];
    GameObject wall;

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add(
          "move",
          step -> {
            if (wall != null) {
              wall.transform().translate(1, 0);
            }
          });
      schedule
          .add(
              "look",
              step -> {
                for (int i = step.batchStart(distances.length);
                    i < step.batchEnd(distances.length);
                    i++) {
                  RayHit hit = world().module(Physics.class).raycast(0, 0, 1, 0, 50);
                  distances[i] = hit == null ? -1 : hit.distance();
                }
              })
          .in(Phase.ASYNC)
          .batchSize(64)
          .over(() -> distances.length);
    }
  }

  @Test
  void queriesSeeTeleportsAndEditsAtOnce(TestWorld game) {
    RigidBody crate = crate(game, 0, 0);
    Collider wall = block(game, 9, 0, 1, 1);
    game.step();
    crate.owner().transform().setPosition(20, 0);
    wall.setBox(4, 4).owner().transform().setPosition(30, 0);
    Physics physics = physics(game);
    assertThat(physics.raycast(-5, 0, 1, 0, 50).distance()).isCloseTo(24.5f, within(1e-3f));
    assertThat(physics.collidersIn(QueryShape.point(31.9f, 1.9f))).containsExactly(wall);
    wall.setEnabled(false);
    assertThat(physics.collidersIn(QueryShape.point(30, 0))).isEmpty();
  }

  @Test
  void parallelBatchesSeeWhatMovedEarlierInTheStep(TestWorld game, World world) {
    Lookout lookout = world.module(Lookout.class);
    lookout.wall = block(game, 5.5f, 0, 1, 1).owner();
    game.step(3);
    assertThat(lookout.distances).containsOnly(new float[] {8}, within(1e-3f));
  }

  @Test
  void aCastShapeStopsWhereItTouches(TestWorld game) {
    Collider floor = floor(game).setCategories(2);
    Collider post = block(game, 0.9f, 1, 1, 2);
    game.spawn(Trigger.class).setCircle(8);
    game.step();
    Physics physics = physics(game);
    RayHit corner = physics.cast(QueryShape.circle(0, 5, 0.5f), 0, -1, Float.POSITIVE_INFINITY);
    assertThat(corner.collider()).isSameAs(post);
    assertThat(
            new float[] {
              corner.distance(), corner.x(), corner.y(), corner.normalX(), corner.normalY()
            })
        .containsExactly(new float[] {2.7f, 0.4f, 2, -0.8f, 0.6f}, within(2e-3f));
    assertThat(physics.cast(QueryShape.circle(0, 5, 0.5f), 0, -1, 2.6f)).isNull();
    RayHit turned =
        physics.cast(QueryShape.box(0, 5, 4, 1).withRotation((float) Math.PI / 2), 0, -9, 9, 2);
    assertThat(turned.collider()).isSameAs(floor);
    assertThat(turned.distance()).isCloseTo(3, within(1e-3f));
  }

  @Test
  void aCastThatStartsInTouchIsStoppedOnlyOnItsWayIn(TestWorld game) {
    floor(game);
    game.step();
    QueryShape standing = QueryShape.capsule(0, 0.99f, 1, 2);
    assertThat(physics(game).cast(standing, 0, -1, 5).distance()).isZero();
    assertThat(physics(game).cast(standing, 1, 0, 5)).isNull();
    assertThat(physics(game).cast(QueryShape.box(0, 0.5f, 1, 1), 0, -1, 5).normalY()).isEqualTo(1);
    assertThat(physics(game).cast(QueryShape.circle(0, -0.4f, 0.2f), 0, -1, 5)).isNull();
  }

  @Test
  void raysMeetOneWayCollidersFromAboveAndLeaveAConcaveOneFreely(TestWorld game) {
    block(game, 0, 5, 4, 0.2f).setOneWay(true);
    at(game, 20, 0).add(Collider.class).setPolygon(-3, 3, 0, 0, 3, 3, 3, -1, -3, -1);
    game.step();
    assertThat(physics(game).raycast(0, 9, 0, -1, 9)).isNotNull();
    assertThat(physics(game).raycast(0, 0, 0, 1, 9)).isNull();
    assertThat(physics(game).raycast(17.5f, 2, 1, 0, 9)).isNull();
  }

  @Test
  void overlapsAreByShapeAndCategory(TestWorld game) {
    Collider near = block(game, 1, 0, 1, 1);
    Collider marked = block(game, -1, 0, 1, 1).setCategories(2);
    block(game, 1.4f, 1.4f, 1, 1);
    Trigger zone = game.spawn(Trigger.class);
    game.step();
    QueryShape blast = QueryShape.circle(0, 0, 1);
    assertThat(physics(game).collidersIn(blast)).containsExactly(near, marked);
    assertThat(physics(game).collidersIn(blast, 2)).containsExactly(marked);
    assertThat(physics(game).triggersIn(blast)).containsExactly(zone);
    assertThatThrownBy(() -> QueryShape.circle(0, 0, -1)).hasMessageContaining("radius");
    assertThatThrownBy(() -> physics(game).cast(blast, 0, 0, 1))
        .hasMessageContaining("Cannot cast a shape");
  }

  @Test
  void aBodyKnowsItsContactsAndATriggerItsVisitors(TestWorld game) {
    Collider floor = floor(game);
    Trigger zone = at(game, 3, 1).add(Trigger.class);
    RigidBody crate = crate(game, 3, 0.5f);
    game.stepUntil(crate::isSleeping, 2);
    Contact contact = crate.contacts().get(0);
    assertThat(contact.other()).isSameAs(floor);
    assertThat(new float[] {contact.x(), contact.y(), contact.normalY()})
        .containsExactly(new float[] {3, 0, 1}, within(0.01f));
    assertThat(floor.contacts()).singleElement().matches(it -> it.normalY() < -0.99f);
    assertThat(zone.colliders()).containsExactly(collider(crate));
    crate.owner().destroy();
    assertThat(floor.contacts()).isEmpty();
    assertThat(zone.colliders()).isEmpty();
  }
}
