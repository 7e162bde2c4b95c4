package dev.orrery.testkit;

import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import org.assertj.core.api.AbstractObjectAssert;
import org.jspecify.annotations.Nullable;

/**
 * Assertions about a {@link Component}; see {@link WorldAssertions}. AssertJ's {@code returns} and
 * {@code satisfies} check its own fields.
 *
 * <pre>{@code
 * assertThat(gun).isActive().returns(2, Gun::ammo);
 * }</pre>
 *
 * <p>Each check throws {@link AssertionError} if it fails. A destroyed component fails all but
 * {@link #isDestroyed}.
 *
 * @param <C> the component's class
 */
public final class ComponentAssert<C extends Component>
    extends AbstractObjectAssert<ComponentAssert<C>, C> {
  @SuppressWarnings("NullAway") // AssertJ reports a null subject itself.
  ComponentAssert(@Nullable C actual) {
    super(actual, ComponentAssert.class);
  }

  /** Checks that it has not been destroyed. */
  public ComponentAssert<C> isAlive() {
    isNotNull();
    return check(actual.isAlive(), "be alive", "it is destroyed");
  }

  /** Checks that it has been destroyed, alone or with its owner. */
  public ComponentAssert<C> isDestroyed() {
    isNotNull();
    return check(!actual.isAlive(), "be destroyed", "it is alive");
  }

  /** Checks that it is enabled, whatever its owner's state. */
  public ComponentAssert<C> isEnabled() {
    isAlive();
    return check(actual.isEnabled(), "be enabled", "it is disabled");
  }

  /** Checks that it is disabled itself. */
  public ComponentAssert<C> isDisabled() {
    isAlive();
    return check(!actual.isEnabled(), "be disabled", "it is enabled");
  }

  /** Checks that it is enabled, on an active owner. */
  public ComponentAssert<C> isActive() {
    isEnabled();
    return check(actual.isActive(), "be active", GameObjectAssert.whyInactive(actual.owner()));
  }

  /** Checks that it is alive, but that it, its owner or an ancestor is disabled. */
  public ComponentAssert<C> isInactive() {
    isAlive();
    return check(!actual.isActive(), "be inactive", "it is active");
  }

  /** Checks which object it is on. */
  public ComponentAssert<C> hasOwner(GameObject owner) {
    isAlive();
    return check(actual.owner() == owner, "be on object " + owner, "it is not");
  }

  /**
   * Returns the name of the class that the user wrote. A component whose own class has no manager
   * is an instance of the subclass that Guice generated to intercept it.
   */
  static String nameOf(Component component) {
    Class<?> type = component.getClass();
    boolean managed =
        component.world().modules().stream()
            .anyMatch(
                each -> each instanceof ComponentManager<?> manager && manager.type() == type);
    return (managed ? type : type.getSuperclass()).getSimpleName();
  }

  private ComponentAssert<C> check(boolean holds, String expected, String found) {
    // Asked first, since it throws for a component that was never added.
    GameObject owner = actual.owner();
    if (!holds) {
      failWithMessage(
          "Expected the %s of object %s to %s, but %s.", nameOf(actual), owner, expected, found);
    }
    return this;
  }
}
