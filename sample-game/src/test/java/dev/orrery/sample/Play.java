package dev.orrery.sample;

import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.managers.Entities;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.combat.Target;
import dev.orrery.sample.combat.Turret;
import dev.orrery.sample.ship.Ship;
import dev.orrery.scene.Scenes;
import dev.orrery.testkit.TestWorld;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.List;

/** Sets up situations for tests, and looks into the world. */
final class Play {
  private Play() {}

  /** Starts a match with the level's rules and ship, and one rock parked out of the way. */
  static void aQuietMatch(TestWorld game) {
    World world = game.world();
    world.module(Scenes.class).load(Asteroids.LEVEL);
    all(world, Target.class).forEach(rock -> rock.owner().destroy());
    all(world, Turret.class).forEach(turret -> turret.setEnabled(false));
    place(world, "rock-small", -30, 16);
    world.module(RulesManager.class).require().pickupChance = 0;
    ship(world).owner().transform().setPosition(0, 0).setRotationZ(0);
    tap(game, KeyCode.LEFT);
    ship(world).owner().transform().setRotationZ(0);
  }

  static GameObject place(World world, String prefab, float x, float y) {
    AssetPath path = new AssetPath("prefabs/" + prefab + ".prefab.json");
    GameObject object = world.module(Scenes.class).prefab(path).instantiate();
    object.transform().setPosition(x, y);
    return object;
  }

  static void tap(TestWorld game, KeyCode key) {
    Input input = game.world().resource(Input.class);
    input.press(key);
    input.release(key);
    game.step();
  }

  static Ship ship(World world) {
    return all(world, Ship.class).get(0);
  }

  static <C extends Component> List<C> all(World world, Class<C> type) {
    return world.module(Entities.class).manager(type).all();
  }
}
