package dev.orrery.sample;

import static dev.orrery.sample.Play.all;
import static dev.orrery.sample.Play.place;
import static dev.orrery.sample.Play.tap;
import static dev.orrery.testkit.WorldAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.managers.Query;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.art.Shape;
import dev.orrery.sample.combat.Gun;
import dev.orrery.sample.combat.Hit;
import dev.orrery.sample.combat.Pickup;
import dev.orrery.sample.combat.Shot;
import dev.orrery.sample.combat.Target;
import dev.orrery.sample.combat.Turret;
import dev.orrery.sample.combat.Weave;
import dev.orrery.sample.ship.Ship;
import dev.orrery.sample.state.GameWorld;
import dev.orrery.sample.state.Match;
import dev.orrery.testkit.MessageRecorder;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ShipTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new AsteroidsModule());

  private Ship ship;

  @BeforeEach
  void start(TestWorld game) {
    Play.aQuietMatch(game);
    ship = Play.ship(game.world());
  }

  @Test
  void thrustMovesTheShipAheadAndLeavesExhaustThatBurnsOut(TestWorld game, World world) {
    Query sparks = GameWorld.of(world).query(GameWorld.LIFETIME);
    world.resource(Input.class).press(KeyCode.UP);
    game.stepFor(0.5);

    assertThat(ship.owner().transform().x()).isGreaterThan(2);
    assertThat(ship.flame).isActive();
    assertThat(sparks.count()).isGreaterThan(30);

    world.resource(Input.class).releaseAll();
    game.stepFor(1);
    assertThat(ship.flame).isInactive();
    assertThat(sparks.count()).isZero();
  }

  @Test
  void theShipWrapsRoundTheEdge(TestWorld game) {
    ship.owner().transform().setPosition(32, 0);
    ship.owner().require(Drift.class).vx = 20;

    game.step(6);

    assertThat(ship.owner().transform().x()).isBetween(-33f, -31f);
  }

  @Test
  void aShotSplitsALargeRockInTwoAndScores(TestWorld game, World world) {
    GameObject rock = place(world, "rock-large", 15, 0);

    tap(game, KeyCode.SPACE);
    game.stepUntil(() -> !rock.isAlive(), 1);
    game.step();

    assertThat(all(world, Target.class))
        .filteredOn(t -> t.owner().name().equals("medium rock"))
        .hasSize(2);
    assertThat(all(world, Shot.class)).isEmpty();
    assertThat(world.resource(Match.class).score).isEqualTo(20);
  }

  @Test
  void anIronRockTakesSeveralHits(TestWorld game, World world) {
    GameObject rock = place(world, "rock-iron", 15, 0);
    MessageRecorder heard = rock.add(MessageRecorder.class);

    world.resource(Input.class).press(KeyCode.SPACE);
    game.stepUntil(() -> heard.messages(Hit.class).size() == 5, 3);
    assertThat(rock).isAlive();

    game.stepUntil(() -> !rock.isAlive(), 0.5);
  }

  @Test
  void theTurretRidesOnTheShipAndShootsWhatIsBehindIt(TestWorld game, World world) {
    Turret turret = all(world, Turret.class).get(0);
    turret.setEnabled(true);
    GameObject rock = place(world, "rock-small", -5, 0);

    game.stepUntil(() -> !rock.isAlive(), 2);

    assertThat(turret.owner()).hasParent(ship.owner());
    assertThat(ship.owner().transform().rotationZ()).isZero();
  }

  @Test
  void theShieldSavesANewShipAndThenSleeps(TestWorld game, World world) {
    GameObject rock = place(world, "rock-small", 0, 0);
    game.step(2);
    assertThat(rock).isDestroyed();
    assertThat(ship).isAlive();

    game.stepFor(3);
    assertThat(ship.shield.owner().require(Shape.class)).isInactive();
    place(world, "rock-small", 0, 0);
    game.step(2);
    assertThat(ship).isDestroyed();
  }

  @Test
  void aSaucerShootsDownAShipThatSitsStill(TestWorld game, World world) {
    game.stepFor(3);
    GameObject saucer = place(world, "saucer", -15, 8);
    saucer.require(Weave.class).speed = 0;
    saucer.require(Drift.class).vx = 0;

    game.stepUntil(() -> !ship.isAlive(), 8);

    assertThat(saucer).isAlive();
  }

  @Test
  void pickupsImproveTheShip(TestWorld game, World world) {
    game.stepFor(4);
    float reload = ship.owner().require(Gun.class).reloadSeconds;
    for (Pickup.Kind kind : Pickup.Kind.values()) {
      place(world, "pickup", 1, 0).require(Pickup.class).kind = kind;
    }

    game.step();

    assertThat(all(world, Pickup.class)).isEmpty();
    assertThat(ship.owner().require(Gun.class).barrels).isEqualTo(3);
    assertThat(ship.owner().require(Gun.class).reloadSeconds).isLessThan(reload);
    assertThat(ship.shield.isUp()).isTrue();
    assertThat(all(world, Shot.class)).hasSize(40);
  }

  @Test
  void aSecondPickupProlongsABoostButDoesNotStack(TestWorld game, World world) {
    Gun gun = ship.owner().require(Gun.class);
    for (int pickups = 0; pickups < 2; pickups++) {
      place(world, "pickup", 1, 0);
      game.stepFor(8);
      assertThat(gun.barrels).isEqualTo(3);
    }

    game.stepFor(5);

    assertThat(gun.barrels).isOne();
  }
}
