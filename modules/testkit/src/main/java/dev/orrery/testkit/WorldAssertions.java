package dev.orrery.testkit;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import org.jspecify.annotations.Nullable;

/**
 * AssertJ assertions for objects and components. Import {@code assertThat} statically, beside
 * AssertJ's own.
 *
 * <pre>{@code
 * assertThat(ship).isActive().hasTag(PLAYER).isAt(3, 4).hasComponent(Gun.class);
 * assertThat(gun).isEnabled().hasOwner(ship).returns(2, Gun::ammo);
 * }</pre>
 */
public final class WorldAssertions {
  private WorldAssertions() {}

  /** Starts assertions about an object. */
  public static GameObjectAssert assertThat(@Nullable GameObject object) {
    return new GameObjectAssert(object);
  }

  /** Starts assertions about a component. */
  public static <C extends Component> ComponentAssert<C> assertThat(@Nullable C component) {
    return new ComponentAssert<>(component);
  }
}
