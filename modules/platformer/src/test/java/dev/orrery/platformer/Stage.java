package dev.orrery.platformer;

import dev.orrery.draw.input.Actions;
import dev.orrery.physics.Collider;
import dev.orrery.platformer.controls.Recording;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.score.Score;
import dev.orrery.scene.Scenes;
import dev.orrery.testkit.TestWorld;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.List;

/** A level with the hero in it, and a way to play it. */
public final class Stage {
  public final Hero hero;
  public final Score score;

  private final TestWorld game;

  /** Loads one of the game's levels. */
  public Stage(TestWorld game, AssetPath level) {
    this.game = game;
    score = game.world().resource(Score.class);
    game.world().module(Scenes.class).load(level);
    game.step(5);
    hero = Hero.in(game.world());
  }

  /** Builds only a floor, whose top is at 0 from x = -20 to 20, with the hero on it at 0. */
  public Stage(TestWorld game) {
    this.game = game;
    score = game.world().resource(Score.class);
    place("level", 0, 0).children().forEach(part -> part.setEnabled(false));
    GameObject floor = game.world().createObject("floor");
    floor.add(Collider.class).setBox(40, 1);
    floor.transform().setPosition(0, -0.5f);
    hero = place("hero", 0, 0.5f).require(Hero.class);
    game.step(5);
  }

  /** Adds a prefab. What stands on the ground has its origin half a unit above it. */
  public GameObject place(String prefab, float x, float y) {
    AssetPath path = new AssetPath("prefabs/" + prefab + ".prefab.json");
    GameObject object = game.world().module(Scenes.class).prefab(path).instantiate();
    object.transform().setPosition(x, y);
    return object;
  }

  public void moveHeroTo(float x, float y) {
    hero.ownerTransform().setPosition(x, y);
  }

  /** Takes some steps with these held, and returns the greatest height of the hero's feet. */
  public float hold(int steps, String... held) {
    float highest = feet();
    for (int i = 0; i < steps; i++) {
      game.world().resource(Actions.class).feed(0, Recording.input(List.of(held)));
      game.step();
      highest = Math.max(highest, feet());
    }
    return highest;
  }

  public float x() {
    return hero.ownerTransform().x();
  }

  public float feet() {
    return hero.ownerTransform().y() - 0.5f;
  }
}
