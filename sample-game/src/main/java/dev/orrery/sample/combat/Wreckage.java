package dev.orrery.sample.combat;

import com.google.inject.Inject;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.sample.art.Explosions;
import dev.orrery.sample.state.Scored;
import dev.orrery.world.AssetPath;
import dev.orrery.world.EventChannel;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;
import java.util.random.RandomGenerator;

/** Turns a destroyed {@link Target} into points, fragments, an explosion and perhaps a pickup. */
@WorldScoped
final class Wreckage {
  private static final AssetPath PICKUP = new AssetPath("prefabs/pickup.prefab.json");

  private final Spawner spawner;
  private final Rocks rocks;
  private final Explosions explosions;
  private final RulesManager rules;
  private final EventChannel<Scored> scores;

  @Inject
  Wreckage(
      Spawner spawner,
      Rocks rocks,
      Explosions explosions,
      RulesManager rules,
      EventChannel<Scored> scores) {
    this.spawner = spawner;
    this.rocks = rocks;
    this.explosions = explosions;
    this.rules = rules;
    this.scores = scores;
  }

  void breakUp(Target target, float direction) {
    RandomGenerator random = target.world().random();
    GameObject object = target.owner();
    float x = object.transform().globalX();
    float y = object.transform().globalY();
    scores.send(new Scored(target.points, x, y));
    AssetPath fragment = target.fragment;
    for (int i = 0; fragment != null && i < target.fragments; i++) {
      // Spread evenly around the line of the shot, so that none flies straight at the shooter.
      float heading = direction + 3.6f * ((i + random.nextFloat()) / target.fragments - 0.5f);
      rocks.launch(fragment, x, y, heading, target.fragmentSpeed);
    }
    Rules level = rules.get();
    if (target.carriesPickup || (level != null && random.nextFloat() < level.pickupChance)) {
      GameObject pickup = spawner.spawn(PICKUP, object);
      Pickup.Kind[] kinds = Pickup.Kind.values();
      pickup.require(Pickup.class).kind = kinds[random.nextInt(kinds.length)];
      pickup.require(Drift.class).push(Angles.of(-x, -y), 1.5f);
    }
    explosions.explode(object, target.blast);
  }
}
