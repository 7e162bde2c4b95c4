package dev.orrery.platformer.enemy;

import dev.orrery.platformer.hero.Hero;
import dev.orrery.world.Component;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Lets an enemy look for the hero. */
final class Sight {
  private Sight() {}

  /** Returns the way to the hero if it is unhurt and within reach to each side, or else null. */
  static @Nullable Vector2f toHero(Component enemy, float reachX, float reachY) {
    Hero hero = Hero.in(enemy.world());
    if (hero == null || hero.isHurt()) {
      return null;
    }
    float x = hero.ownerTransform().globalX() - enemy.ownerTransform().globalX();
    float y = hero.ownerTransform().globalY() - enemy.ownerTransform().globalY();
    return Math.abs(x) <= reachX && Math.abs(y) <= reachY ? new Vector2f(x, y) : null;
  }
}
